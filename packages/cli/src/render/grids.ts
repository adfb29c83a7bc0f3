import type { CellView, GridView } from "@gridbook/feedback/report";
import { arranged, blockOf, INDENT, type Block } from "./blocks";
import { spaced, type Style } from "./style";

const SYMBOLS: Record<CellView, string> = { on: "@", off: ".", other: "?", none: " " };

/** Grids side by side, with brackets round the marked cells. */
export function gridLines(views: GridView[], style: Style): string[] {
  const blocks = views.map((view) => draw(view, style));
  return spaced(arranged(blocks), views.length > 0 && [style.dim(INDENT + legend(views))]);
}

function legend(views: GridView[]): string {
  const isFocused = ({ focus, cells, marks }: GridView): boolean =>
    Boolean(focus && !marks.map(String).includes(String(focus)) && cells[focus[0]]?.[focus[1]]);
  return [
    "@ true",
    ". false",
    views.some(({ cells }) => cells.flat().includes("other")) && "? neither",
    views.some(({ marks }) => marks.length > 0) && "[ ] differs",
    views.some(isFocused) && "( ) the cell in the call",
  ]
    .filter(Boolean)
    .join("   ");
}

function draw({ label, cells, firstColumn, marks, focus }: GridView, style: Style): Block {
  const paint = label === "expected" ? style.green : style.red;
  const headings = cells[0].map((_, index) => `${index + firstColumn} `.padStart(3));
  const rows = cells.map((row, r) =>
    row.map((cell, index) => {
      const isHere = ([atRow, atCol]: number[]): boolean =>
        atRow === r && atCol === index + firstColumn;
      if (marks.some(isHere)) return style.bold(paint(`[${SYMBOLS[cell]}]`));
      return focus && isHere(focus) ? style.cyan(`(${SYMBOLS[cell]})`) : ` ${SYMBOLS[cell]} `;
    }),
  );
  return blockOf(label, headings, rows, { first: 0, width: 3 }, style);
}
