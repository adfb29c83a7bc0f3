// A notebook's cells, and the one file that they make.

/** The cell for the top of the file. No function can have this name. */
export const HELPERS = "your helpers";

export interface CellData {
  name: string;
  starter: string;
  /** The starter on one line, which stands in for a cell that does not parse. */
  fallback: string;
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

export const countLines = (text: string): number => text.split("\n").length;

/** With no blank lines between, so that the editors' line numbers run on without a gap. */
export const joinCells = (texts: string[]): string => texts.join("\n");

/** How many lines of the joined file come before a cell. */
export function linesBefore(texts: string[], index: number): number {
  return texts.slice(0, index).reduce((sum, text) => sum + countLines(text), 0);
}

/** The file to hand in. It has the doc comments, for whoever goes on in an editor. */
export function fileOf(cells: CellData[], texts: string[]): string {
  const parts = cells.map((cell, index) =>
    cell.comment && beginsAsStarter(cell, texts[index])
      ? `${cell.comment}\n${texts[index]}`
      : texts[index],
  );
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
