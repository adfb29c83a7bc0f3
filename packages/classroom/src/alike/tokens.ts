// Reduces a file to what survives renaming, reformatting and the removal of comments and types.
import { isFunction, normalise, readFile, tokensOf, walk, type AnyNode } from "@gridbook/source";

interface Shape {
  text: string;
  /** Counted from 1. */
  line: number;
}

/** One top-level statement or one method. No match spans two, so their order makes no difference. */
export type Passage = Shape[];

/** These come and go with a taste in braces, semicolons, keywords and exports. */
const SILENT =
  /^(Program|(Block|Empty|Expression)Statement|VariableDeclaration|TemplateLiteral|(Export|Import).*)$/;
const KEYWORD = /^(if|else|for|while|do|return|break|continue|function|new|true|false)$/;

/** Of several files that are `joined`, each is read by itself. */
export function passagesOf(source: string): Passage[] {
  let above = 0;
  return source.split(/^(?=\/\/ ==== .* ====$)/m).flatMap((file) => {
    const passages = passagesIn("\n".repeat(above) + file);
    above += file.split("\n").length - 1;
    return passages;
  });
}

function passagesIn(source: string): Passage[] {
  const reading = readFile({ name: "", text: normalise(source) });
  if (!("tree" in reading)) return unparsedPassages(source, new Set());
  const passages = parsedPassages(reading.tree);
  if (reading.errors.length === 0) return passages;
  const parsedLines = new Set(passages.flat().map(({ line }) => line));
  return [...passages, ...unparsedPassages(source, parsedLines)];
}

function parsedPassages(tree: AnyNode): Passage[] {
  const passages: Passage[] = [];
  const ownProperties = new Set<string>();
  const passageOf = new Map<AnyNode | undefined, Passage>();
  walk(tree, (node, parent) => {
    const isApart =
      parent === tree || parent?.type === "ClassBody" || ("method" in node && node.method);
    const passage = isApart ? [] : (passageOf.get(parent) ?? []);
    if (isApart) passages.push(passage);
    passageOf.set(node, passage);
    const isProperty =
      parent?.type === "MemberExpression" && parent.property === node && !parent.computed;
    const text = isProperty ? `.${Reflect.get(node, "name")}` : shapeOf(node);
    if (text) passage.push({ text, line: node.loc!.start.line });
    const isOwn = isProperty
      ? parent.object.type === "ThisExpression"
      : parent && Reflect.get(parent, "key") === node;
    if (isOwn) ownProperties.add(`.${Reflect.get(node, "name")}`);
  });
  // A student can rename these, and cannot rename `.length`.
  for (const passage of passages)
    for (const token of passage) if (ownProperties.has(token.text)) token.text = ".name";
  return passages;
}

function shapeOf(node: AnyNode): string | undefined {
  if (SILENT.test(node.type)) return undefined;
  if (node.type === "Literal") return `=${node.value}`;
  if (node.type === "TemplateElement") return `=${node.value.cooked}`;
  if (isFunction(node)) return "Function";
  return "operator" in node ? node.operator.replace(/([=!]=)=/, "$1") : node.type;
}

/** Code with a syntax error has no tree, but is copied like any other. */
function unparsedPassages(source: string, skippedLines: Set<number>): Passage[] {
  let current: Passage = [];
  const passages = [current];
  for (const { kind, text, line } of tokensOf(source, true)) {
    if (kind === "comment" || /^[{};]$/.test(text)) continue;
    if (text === "function" || text === "export" || skippedLines.has(line)) {
      if (current.length === 0) continue;
      current = [];
      passages.push(current);
    } else {
      const isName = /^[\p{L}_$]/u.test(text) && !KEYWORD.test(text);
      current.push({ text: isName ? "name" : text.replaceAll("'", '"'), line });
    }
  }
  return passages;
}
