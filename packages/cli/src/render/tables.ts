import type { TableView } from "@gridbook/grader/report";
import { arranged, INDENT, type Block } from "./blocks";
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
  { label, cells, firstRow, firstColumn, marks, headings }: TableView,
  style: Style,
): Block {
  const paint = label.startsWith("expected") ? style.green : style.red;
  const columns = Array.from(
    { length: Math.max(...cells.map((row) => row.length)) },
    (_, index) => {
      const heading = headings?.[index] ?? `${index + firstColumn}`;
      return {
        heading,
        width: Math.max(heading.length, ...cells.map((row) => row[index]?.length ?? 0)),
      };
    },
  );
  const gutter = `${firstRow + cells.length} `.length + 1;
  const header =
    " ".repeat(gutter) +
    columns.map(({ heading, width }) => ` ${heading.padStart(width)} `).join("");
  const width = Math.max(label.length, header.length);
  const rows = cells.map((row, down) => {
    const drawn = columns.map((column, across) => {
      const text = row[across] ?? "";
      const isMarked = marks.some(([r, c]) => r === down + firstRow && c === across + firstColumn);
      const pad = " ".repeat(column.width - text.length);
      return pad + (isMarked ? style.bold(paint(`[${text}]`)) : ` ${text} `);
    });
    return (
      style.dim(`${down + firstRow} `.padStart(gutter)) +
      drawn.join("") +
      " ".repeat(width - header.length)
    );
  });
  return {
    width,
    lines: [style.bold(label.padEnd(width)), style.dim(header.padEnd(width)), ...rows],
  };
}
