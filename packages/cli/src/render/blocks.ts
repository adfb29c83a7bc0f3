// Lays pictures out side by side, as far as they fit.
import { spaced, WIDTH, type Style } from "./style";

export const INDENT = "  ";
const GAP = "    ";

export interface Block {
  width: number;
  lines: string[];
}

/** Rows under a label and headings. A cell may be coloured, and must look as wide as its heading. */
export function blockOf(
  label: string,
  headings: string[],
  rows: string[][],
  numbering: { first: number; width: number },
  style: Style,
): Block {
  const header = " ".repeat(numbering.width) + headings.join("");
  const width = Math.max(label.length, header.length);
  const body = rows.map(
    (cells, rowIndex) =>
      style.dim(`${numbering.first + rowIndex} `.padStart(numbering.width)) + cells.join(""),
  );
  const padded = [style.dim(header), ...body].map(
    (line) => line + " ".repeat(width - header.length),
  );
  return { width, lines: [style.bold(label) + " ".repeat(width - label.length), ...padded] };
}

export function arranged(blocks: Block[]): string[] {
  const fits = (row: Block[]): boolean =>
    (INDENT + row.map(({ width }) => " ".repeat(width)).join(GAP)).length <= WIDTH;
  if (fits(blocks)) return spaced(sideBySide(blocks));
  // The last two are the pair to compare, so they stay together for as long as they fit.
  const inputs = blocks.slice(0, -2);
  const pair = blocks.slice(-2);
  const rows = [inputs, pair].flatMap((row) => (fits(row) ? [row] : row.map((block) => [block])));
  return spaced(...rows.map(sideBySide));
}

function sideBySide(blocks: Block[]): string[] {
  const height = Math.max(0, ...blocks.map(({ lines }) => lines.length));
  const partsOf = (index: number): string[] =>
    blocks.map(({ lines, width }) => lines[index] ?? " ".repeat(width));
  return Array.from({ length: height }, (_, at) => (INDENT + partsOf(at).join(GAP)).trimEnd());
}
