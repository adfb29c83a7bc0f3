import { clip, printable, type Excerpt } from "@gridbook/common";

const WIDTH = 66;

/** The given line with two on each side, cut so that the column stays in view. */
export function excerptOf(source: string, line: number, column?: number): Excerpt {
  const above = Math.min(2, line - 1);
  const shift = column && column > WIDTH - 6 ? column - WIDTH / 2 : 0;
  const lines = source
    .trimEnd()
    .split("\n")
    .slice(line - 1 - above, line + 2)
    .map((text) => clip(printable(text.slice(shift).replaceAll("\t", " ")), WIDTH));
  return { lines, above, column: column && column - shift };
}
