// Finds a text's outermost declarations as the grader does in a file that does not parse: by layout.
import { blockOn, codeOnly, declaredOn, layoutOf, type Line } from "@gridbook/source";
import type { CellData } from "../cells";

export interface Declaration {
  names: string[];
  /** The index of its first line, which may be a comment. It runs up to the next declaration. */
  start: number;
  /** Whether it is a function or a class with every earlier brace closed. */
  isPlainBlock: boolean;
  /** Whether it declares nothing, but exports what is declared elsewhere: `export { a, b }`. */
  isExportList: boolean;
}

const TYPE_NAME = /^(?:export\s+)?(?:interface|type)\s+([\w$]+)/;
const EXPORT_LIST = /^export\s*\{|^export\s+default\s+[\w$]+;?$|^module\.exports\s*=\s*\{/;
/** How many lines a declaration may take to give its names. */
const MAX_HEADER_LINES = 20;

export function declarationsIn(text: string): Declaration[] {
  const lines = layoutOf(text);
  const declarations: Declaration[] = [];
  for (const [index, line] of lines.entries()) {
    if (!isOutermost(line)) continue;
    const names = namesDeclaredAt(lines, index);
    const isExportList = EXPORT_LIST.test(line.head);
    if (names.length === 0 && !isExportList) continue;
    const isPlainBlock = line.depth === 0 && Boolean(blockOn(line));
    declarations.push({
      names,
      start: startOfCommentAbove(lines, index),
      isPlainBlock,
      isExportList,
    });
  }
  return declarations;
}

/** A missing } leaves later lines too deep, and then `export` or their indentation tells. */
function isOutermost(line: Line): boolean {
  if (line.depth <= 0 || /^export\b/.test(line.head)) return true;
  return line.indent === 0 && Boolean(blockOn(line));
}

function namesDeclaredAt(lines: Line[], index: number): string[] {
  const typeName = TYPE_NAME.exec(lines[index].head)?.[1];
  if (typeName) return [typeName];
  return declaredOn(lines.slice(index, index + MAX_HEADER_LINES)).map(({ name }) => name);
}

/** Walks up until code, or a blank line that is outside any comment. */
function startOfCommentAbove(lines: Line[], index: number): number {
  let start = index;
  let isInComment = false;
  while (start > 0) {
    const { head: code, text } = lines[start - 1];
    if (code || (!isInComment && !text.trim())) break;
    isInComment = (isInComment || text.includes("*/")) && !text.includes("/*");
    start--;
  }
  return start;
}

/** A pattern for a name where it stands alone, and not as a part of another or after a dot. */
const patternOf = (name: string): string => `(?<![\\w$.])${name.replaceAll("$", "\\$")}(?![\\w$])`;

/** Whether a file may declare a name, even in a way that `declarationsIn` does not find. */
export function mayDeclare(source: string, name: string): boolean {
  const word = patternOf(name);
  const ways = [
    // function name, const name, export { other as name }
    `\\b(?:function|class|const|let|var|enum|as)[\\s*]+${word}`,
    // const { name } = ..., import { name }
    `\\b(?:const|let|var|import)\\s*[{[][^=;]*${word}`,
    // const first = 1, name = ...
    `${word}\\s*(?::|=(?!=))`,
  ];
  const isHeader = (line: Line): boolean => declaredOn([line]).some((each) => each.name === name);
  return RegExp(ways.join("|")).test(codeOnly(source)) || layoutOf(source).some(isHeader);
}

/** A cell's starter, to go in `source`. To export a name twice would be a syntax error. */
export function starterFor({ name, starter }: CellData, source: string): string {
  const lists = codeOnly(source).match(/(?<=\bexport\s*\{)[^}]*/g) ?? [];
  const listed = lists.flatMap((list) =>
    list.split(",").map((each) => each.trim().split(/\s/).at(-1)),
  );
  const exported = RegExp(`^export (?=(?:\\w+ )+${patternOf(name)})`, "gm");
  return listed.includes(name) ? starter.replace(exported, "") : starter;
}

export function mentions(text: string, { names }: Declaration): boolean {
  const words = new Set(text.match(/[\p{L}\p{N}_$]+/gu));
  return names.some((name) => words.has(name));
}
