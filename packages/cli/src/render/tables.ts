import type { TableView } from "@gridbook/feedback/report";
import { arranged, blockOf, INDENT, type Block } from "./blocks";
import { spaced, type Style } from "./style";

/** Tables side by side, with brackets round the cells that differ. */
export function tableLines(views: TableView[], style: Style): string[] {
  const isMarked = views.some(({ marks }) => marks.length > 0);
  return spaced(
    arranged(views.map((view) => draw(view, style))),
    isMarked && [style.dim(`${INDENT}[ ] differs`)],
  );
}

function draw(
  { label, cells, firstRow, firstColumn, marks, headings, isExpected }: TableView,
  style: Style,
): Block {
  const paint = isExpected ? style.green : style.red;
  const columns = Array.from({ length: Math.max(...cells.map((row) => row.length)) }, (_, at) => {
    const heading = headings?.[at] ?? `${at + firstColumn}`;
    return ` ${heading.padStart(Math.max(...cells.map((row) => row[at]?.length ?? 0)))} `;
  });
  const rows = cells.map((row, down) =>
    columns.map((heading, across) => {
      const text = row[across] ?? "";
      const isMarked = marks.some(([r, c]) => r === down + firstRow && c === across + firstColumn);
      const pad = " ".repeat(heading.length - ` ${text} `.length);
      return pad + (isMarked ? style.bold(paint(`[${text}]`)) : ` ${text} `);
    }),
  );
  const numbering = { first: firstRow, width: `${firstRow + cells.length} `.length + 1 };
  return blockOf(label, columns, rows, numbering, style);
}
