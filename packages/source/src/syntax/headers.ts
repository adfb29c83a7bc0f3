// What the first line of a declaration says, even when the rest cannot be read.
import type { Line } from "../layout";
import { ANONYMOUS } from "../survey";

export interface Header {
  name: string;
  kind: "function" | "class" | "value";
  /** "export", "export default" or nothing. */
  prefix: string;
  /** Set if it is a member of CommonJS's `exports`. */
  isAssigned?: boolean;
}

const STATEMENT = /^(?:if|else|for|while|do|switch|case|catch|return|throw|new|await|super)\b/;
const FUNCTION = /^(?:\w+\s+){0,3}function\b[\s*]*([\w$]*)\s*(?:[(<){]|$|[\w$]+\s*[:,)])/;
/** Java's signature, or one whose `function` is misspelt or left out. */
const SIGNATURE = /^(?:[\w<>[\]]+\s+)+([\w$]+)\s*\((?:.*\{.*|[^;]*)$/;
const CLASS = /^(?:(?:export|default|abstract|public)\s+)*class\b\s*(?!extends\b)([\w$]*)/;
const VARIABLE = /^(?:export\s+)?(?:const|let|var|enum|namespace)\s+([\w$]+|[{[][^=]*)/;
const JAVA_FIELD = /^(?:[\w<>[\]]+\s+)+([\w$]+)\s*=/;
const METHOD =
  /^((?:(?:public|private|protected|override|static|async|get|set)\s+)*)(?:[\w<>[\]]+\s+)?(#?[\w$]+)\s*(?:<.*>)?\(/;

/** `exports.sum = ...`, unless the value is only a name that is declared elsewhere. */
const COMMON_JS = /^(?:module\.)?exports\.([\w$]+)\s*=(?!\s*[\w$]+;?$)/;

export const isModuleLine = ({ head }: Line): boolean =>
  /^(?:export\b|import\b|(?:module\.)?exports\b.*=)/.test(head);

/** The function or class that starts on a line. */
export function blockOn({ head }: Line): Omit<Header, "prefix"> | undefined {
  if (STATEMENT.test(head)) return undefined;
  const type = CLASS.exec(head);
  const found = type ?? FUNCTION.exec(head) ?? SIGNATURE.exec(head);
  if (!found) return undefined;
  return { name: found[1] || ANONYMOUS, kind: type ? "class" : "function" };
}

export const isDeclaration = (line: Line): boolean =>
  isModuleLine(line) || /^(?:interface|type)\s+\w/.test(line.head) || declaredOn([line]).length > 0;

/** The names that these lines seem to declare. */
export function declaredOn(lines: Line[]): Header[] {
  const { head } = lines[0];
  if (STATEMENT.test(head) || /^(?:export\s+)?(?:interface|type)\b/.test(head)) return [];
  const prefix = /^export(?:\s+default)?\b/.exec(head)?.[0].replace(/\s+/, " ") ?? "";
  const [, member] = COMMON_JS.exec(head) ?? [];
  if (member) return [{ name: member, kind: "function", prefix: "export", isAssigned: true }];
  const block = blockOn(lines[0]);
  if (block) return [{ ...block, prefix }];
  const names = namesTextOf(lines).match(/[A-Za-z_$][\w$]*/g) ?? [];
  return names.map((name) => ({ name, kind: "value", prefix }));
}

/** The part of an import, or of a variable's declaration, that has the new names in it. */
function namesTextOf(lines: Line[]): string {
  const { head } = lines[0];
  const isImport = /^import\b(?!\s+java\.)/.test(head);
  if (!isImport) return (VARIABLE.exec(head) ?? JAVA_FIELD.exec(head))?.[1] ?? "";
  const statement = lines.map((line) => line.head).join(" ");
  const [clause] = statement.split(/\bfrom\b|["']/, 1);
  return clause.replace(/\b(?:import|type)\b|[\w$*]{1,80}\s+as\b/g, "");
}

/** The method that starts on a line, with the words that say how it is called. */
export function methodOn({ head }: Line): { name: string; modifiers: string } | undefined {
  const found = !STATEMENT.test(head) && !/^[^{]*;$/.test(head) && METHOD.exec(head);
  if (!found) return undefined;
  return { name: found[2], modifiers: found[1].match(/\b(?:static|get|set)\b/g)?.join(" ") ?? "" };
}
