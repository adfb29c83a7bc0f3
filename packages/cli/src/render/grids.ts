import type { CellView, GridView } from "@gridbook/grader/report";
import { arranged, blockOf, INDENT, type Block } from "./blocks";
import { spaced, type Style } from "./style";

const SYMBOLS: Record<CellView, string> = { on: "@", off: ".", other: "?", none: " " };

const BRACKETS = { differs: "[]", "never looked at": "<>" };
type Meaning = keyof typeof BRACKETS;

/** Grids side by side, with brackets round the marked cells. */
export function gridLines(views: GridView[], style: Style, meaning: Meaning = "differs"): string[] {
  const blocks = views.map((view) => draw(view, style, meaning));
  return spaced(arranged(blocks), views.length > 0 && [style.dim(INDENT + legend(views, meaning))]);
}

function legend(views: GridView[], meaning: Meaning): string {
  const isFocused = ({ focus, cells, marks }: GridView): boolean =>
    Boolean(focus && !marks.map(String).includes(String(focus)) && cells[focus[0]]?.[focus[1]]);
  return [
    "@ true",
    ". false",
    views.some(({ cells }) => cells.flat().includes("other")) && "? neither",
    views.some(({ marks }) => marks.length > 0) && `${[...BRACKETS[meaning]].join(" ")} ${meaning}`,
    views.some(isFocused) && "( ) the cell in the call",
  ]
    .filter(Boolean)
    .join("   ");
}

function draw(
  { label, cells, firstColumn, marks, focus }: GridView,
  style: Style,
  meaning: Meaning,
): Block {
  const [open, close] = BRACKETS[meaning];
  const paint = label === "expected" ? style.green : style.red;
  const headings = cells[0].map((_, index) => `${index + firstColumn} `.padStart(3));
  const rows = cells.map((row, r) =>
    row.map((cell, index) => {
      const isHere = ([atRow, atCol]: number[]): boolean =>
        atRow === r && atCol === index + firstColumn;
      if (marks.some(isHere)) return style.bold(paint(open + SYMBOLS[cell] + close));
      return focus && isHere(focus) ? style.cyan(`(${SYMBOLS[cell]})`) : ` ${SYMBOLS[cell]} `;
    }),
  );
  return blockOf(label, headings, rows, { first: 0, width: 3 }, style);
}
