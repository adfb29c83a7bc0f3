// Cuts out the few lines of code that are shown under a message.
import { clip, printable, type Excerpt } from "@gridbook/common";

const WIDTH = 66;
/** A column this near the right edge is scrolled to the middle. */
const MARGIN = 6;
const LINES_EACH_SIDE = 2;

/** The given line with two on each side, cut so that the column stays in view. */
export function excerptOf(source: string, line: number, column?: number): Excerpt {
  const above = Math.min(LINES_EACH_SIDE, line - 1);
  const shift = column && column > WIDTH - MARGIN ? column - WIDTH / 2 : 0;
  const lines = source
    .trimEnd()
    .split("\n")
    .slice(line - 1 - above, line + LINES_EACH_SIDE)
    .map((text) => clip(printable(text.slice(shift).replaceAll("\t", " ")), WIDTH));
  return { lines, above, column: column && column - shift };
}
