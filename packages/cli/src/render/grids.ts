import type { CellView, GridView } from "@gridbook/grader/report";
import { arranged, INDENT, type Block } from "./blocks";
import { spaced, type Style } from "./style";

const SYMBOLS: Record<CellView, string> = { on: "@", off: ".", other: "?", none: " " };

/** Grids side by side, with brackets round the cells that differ. */
export function gridLines(views: GridView[], style: Style): string[] {
  const blocks = views.map((view) => draw(view, style));
  return spaced(arranged(blocks), views.length > 0 && [style.dim(INDENT + legend(views))]);
}

function legend(views: GridView[]): string {
  const isFocused = ({ focus, cells, marks }: GridView): boolean =>
    Boolean(focus && marks.length === 0 && cells[focus[0]]?.[focus[1]]);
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
  const width = Math.max(label.length, 3 + 3 * cells[0].length);
  const pad = (used: number): string => " ".repeat(width - used);
  const paint = label === "expected" ? style.green : style.red;
  const header = `   ${cells[0].map((_, index) => `${index + firstColumn} `.padStart(3)).join("")}`;
  const rows = cells.map((row, r) => {
    const drawn = row.map((cell, index) => {
      const isHere = ([atRow, atCol]: number[]): boolean =>
        atRow === r && atCol === index + firstColumn;
      if (marks.some(isHere)) return style.bold(paint(`[${SYMBOLS[cell]}]`));
      return focus && isHere(focus) ? style.cyan(`(${SYMBOLS[cell]})`) : ` ${SYMBOLS[cell]} `;
    });
    return style.dim(`${r} `.padStart(3)) + drawn.join("") + pad(header.length);
  });
  return {
    width,
    lines: [style.bold(label) + pad(label.length), style.dim(header) + pad(header.length), ...rows],
  };
}
