// A notebook's cells, and the one file that they make.

/** The cell for the top of the file. No function can have this name. */
export const HELPERS = "your helpers";

export interface CellData {
  name: string;
  starter: string;
  /** The starter file's doc comment, which the page shows outside the cell. */
  comment: string;
  points: number;
}

export interface NotebookData {
  slug: string;
  /** Where the worker gets the assignment. */
  checksUrl: string;
  /** The helpers' cell, then one per graded export in the starter file's order. */
  cells: CellData[];
}

export const totalOf = (cells: CellData[]): number =>
  cells.reduce((sum, { points }) => sum + points, 0);

/** Whether a text begins with the declaration that the cell's doc comment belongs on. */
export function beginsAsStarter({ starter }: CellData, text: string): boolean {
  const openingOf = (code: string): string =>
    code.split(/[(<{=:]| extends | implements /, 1)[0].trim();
  return openingOf(text) === openingOf(starter);
}

const countLines = (text: string): number => text.split("\n").length;

function withComment(cell: CellData, text: string): string {
  return cell.comment && beginsAsStarter(cell, text) ? `${cell.comment}\n${text}` : text;
}

/** The file that is graded and handed in. It has the doc comments, for whoever goes on in an editor. */
export function fileOf(cells: CellData[], texts: string[]): string {
  const parts = cells.map((cell, index) => withComment(cell, texts[index]));
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** How many lines of that file come before a cell's own text. */
export function linesBefore(cells: CellData[], texts: string[], index: number): number {
  const upToIt = fileOf(cells.slice(0, index + 1), texts.with(index, texts[index] || " "));
  return countLines(upToIt) - 1 - countLines(texts[index]);
}

/** Whether a line of that file is in a cell. */
export function holds(cells: CellData[], texts: string[], index: number, line: number): boolean {
  const own = line - linesBefore(cells, texts, index);
  return texts[index] !== "" && own >= 1 && own <= countLines(texts[index]);
}
