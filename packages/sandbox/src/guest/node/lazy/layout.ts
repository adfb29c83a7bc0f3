// Where Node breaks and pads the lines of a value.
export const LINE = 80;
export const MAX_ITEMS = 100;

const WIDE = /[\p{Emoji_Presentation}\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/gu;

/** The columns that a text takes in a terminal. */
export const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text)
    ? text.length
    : [...text.replace(/[\p{Mn}\p{Cc}\u200b-\u200f]/gu, "").replace(WIDE, "..")].length;

/** Puts a long list's items in columns, if they are short and alike enough. */
export function inColumns(items: string[], indent: number, isNumeric: boolean): string[] {
  const cells = items.length > MAX_ITEMS ? items.slice(0, -1) : items;
  const widths = cells.map(widthOf);
  const widest = Math.max(...widths) + 2;
  const total = widths.reduce((sum, width) => sum + width + 2, 0);
  if (widest * 3 + indent >= LINE || (total / widest <= 5 && widest > 8)) return items;
  // Aims at a square block, with a character 2.5 times as high as it is wide.
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / items.length), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * cells.length) / typical);
  const count = Math.min(square, Math.floor((LINE - indent) / widest), 12);
  if (count <= 1) return items;

  const columns: number[] = Array(count).fill(0);
  widths.forEach((width, i) => (columns[i % count] = Math.max(columns[i % count], width)));
  const lines: string[] = [];
  for (let start = 0; start < cells.length; start += count) {
    const row = cells.slice(start, start + count).map((cell, i, { length }) => {
      const gap = " ".repeat(columns[i] - widths[start + i]);
      const comma = i < length - 1 ? ", " : "";
      return isNumeric ? gap + cell + comma : cell + comma + (comma && gap);
    });
    lines.push(row.join(""));
  }
  return [...lines, ...items.slice(cells.length)];
}
