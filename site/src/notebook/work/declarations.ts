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

export function declarationsIn(text: string): Declaration[] {
  const lines = layoutOf(text);
  return lines.flatMap((line, at) => {
    // A missing } leaves later lines too deep, and then their indentation tells.
    const isOutermost =
      line.depth <= 0 || /^export\b/.test(line.head) || (line.indent === 0 && blockOn(line));
    if (!isOutermost) return [];
    const type = /^(?:export\s+)?(?:interface|type)\s+([\w$]+)/.exec(line.head)?.[1];
    const names = type ? [type] : declaredOn(lines.slice(at, at + 20)).map(({ name }) => name);
    const isPlainBlock = line.depth === 0 && Boolean(blockOn(line));
    const isExportList =
      /^export\s*\{|^export\s+default\s+[\w$]+;?$|^module\.exports\s*=\s*\{/.test(line.head);
    if (names.length === 0 && !isExportList) return [];
    return [{ names, start: commentAbove(lines, at), isPlainBlock, isExportList }];
  });
}

function commentAbove(lines: Line[], start: number): number {
  for (let isInComment = false; start > 0; start--) {
    const { head, text } = lines[start - 1];
    if (head || !(isInComment || text.trim())) break;
    isInComment = (isInComment || text.includes("*/")) && !text.includes("/*");
  }
  return start;
}

const patternOf = (name: string): string => `(?<![\\w$.])${name.replaceAll("$", "\\$")}(?![\\w$])`;

/** Whether a file may declare a name, even in a way that `declarationsIn` does not find. */
export function mayDeclare(source: string, name: string): boolean {
  const word = patternOf(name);
  const ways = [
    `\\b(?:function|class|const|let|var|enum|as)[\\s*]+${word}`,
    `\\b(?:const|let|var|import)\\s*[{[][^=;]*${word}`,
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
