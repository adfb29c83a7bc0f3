// Reduces a file to what survives renaming, reformatting and the removal of comments and types.
import { readText } from "@gridbook/source";

export interface Token {
  text: string;
  /** Counted from 1. */
  line: number;
}

/** One top-level statement or one method. No match spans two, so their order makes no difference. */
export type Passage = Token[];

interface Node {
  type: string;
  loc: { start: { line: number } };
  [field: string]: unknown;
}

/** These come and go with a taste in braces, semicolons, keywords and exports. */
const SILENT =
  /^(Program|(Block|Empty|Expression)Statement|VariableDeclaration|TemplateLiteral|(Export|Import).*)$/;
const LEXEME = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|[\p{L}\p{N}_$]+|\n|[^\s{};]/gu;
const KEYWORD = /^(if|else|for|while|do|return|break|continue|function|new|true|false)$/;

const isNode = (value: unknown): value is Node => typeof (value as Node)?.type === "string";

export function passagesOf(source: string): Passage[] {
  const reading = readText(source);
  if (!("tree" in reading)) return unparsedPassages(source, new Set());
  const passages = parsedPassages(reading.tree as unknown as Node);
  if (reading.errors.length === 0) return passages;
  const parsedLines = new Set(passages.flat().map(({ line }) => line));
  return [...passages, ...unparsedPassages(source, parsedLines)];
}

function parsedPassages(tree: Node): Passage[] {
  const passages: Passage[] = [];
  const ownProperties = new Set<string>();
  // A stack of our own, since a long chain of operators parses deeper than we could recurse.
  const stack: [Node, Passage, isProperty: boolean][] = [[tree, [], false]];
  while (stack.length > 0) {
    const [node, passage, isProperty] = stack.pop()!;
    const text = isProperty ? `.${node.name}` : textOf(node);
    if (text) passage.push({ text, line: node.loc.start.line });
    const own = node.key ?? ((node.object as Node)?.type === "ThisExpression" && node.property);
    if (isNode(own)) ownProperties.add(`.${own.name}`);
    for (const child of childrenOf(node).reverse()) {
      const isApart = node === tree || node.type === "ClassBody" || child.method === true;
      if (isApart) passages.push([]);
      stack.push([
        child,
        isApart ? passages.at(-1)! : passage,
        child === node.property && !node.computed,
      ]);
    }
  }
  // A student can rename these, and cannot rename `.length`.
  for (const passage of passages)
    for (const token of passage) if (ownProperties.has(token.text)) token.text = ".name";
  return passages;
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

function textOf({ type, value, operator }: Node): string | undefined {
  if (SILENT.test(type)) return undefined;
  if (type === "Literal") return `=${value}`;
  if (type === "TemplateElement") return `=${(value as { cooked: string }).cooked}`;
  if (type.includes("Function")) return "Function";
  return typeof operator === "string" ? operator.replace(/([=!]=)=/, "$1") : type;
}

/** Code with a syntax error has no tree, but is copied like any other. */
function unparsedPassages(source: string, skippedLines: Set<number>): Passage[] {
  const passages: Passage[] = [[]];
  let line = 1;
  for (const [text] of source.matchAll(LEXEME)) {
    if (/^(\n|\/[/*])/.test(text)) line += text.split("\n").length - 1;
    else if (text === "function" || text === "export" || skippedLines.has(line)) {
      if (passages.at(-1)!.length > 0) passages.push([]);
    } else {
      const isName = /^[\p{L}_$]/u.test(text) && !KEYWORD.test(text);
      passages.at(-1)!.push({ text: isName ? "name" : text.replaceAll("'", '"'), line });
    }
  }
  return passages;
}
