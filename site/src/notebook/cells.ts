// A notebook's cells, and the one file that they make.

/** The cell for the top of the file. No function can have this name. */
export const HELPERS = "your helpers";

export interface CellData {
  name: string;
  starter: string;
  /** The starter file's doc comment, which the page shows outside the cell. */
  comment: string;
  points: number;
  isProgram?: boolean;
  /** What its scratch cell starts with. The helpers' cell has none. */
  example?: string;
}

export interface NotebookData {
  slug: string;
  title: string;
  /** The lesson's path on its host. */
  href: string;
  /** Where the workers get the assignment. It changes whenever the checks do. */
  checksUrl: string;
  languageUrl: string;
  /** The helpers' cell, then one per graded export in the starter file's order. */
  cells: CellData[];
}

/** How an opened file had its cells: in which order, how far apart, and which had no doc comment. */
export type Layout = { name: string; gap?: string; isBare?: boolean }[];

/** Where a cell's own text starts: how many characters and lines come before it. */
export interface Place {
  offset: number;
  line: number;
}

export interface Joined {
  /** The file that is graded and handed in. */
  source: string;
  texts: string[];
  places: Place[];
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

/** The file has the doc comments, for whoever goes on in an editor. */
export function join(cells: CellData[], texts: string[], layout: Layout = []): Joined {
  const places: Place[] = [];
  let source = "";
  for (const { name, gap = "", isBare } of [...layout, ...cells] as Layout) {
    const index = cells.findIndex((cell) => cell.name === name);
    if (index < 0 || places[index]) continue;
    const [cell, text] = [cells[index], texts[index]];
    const comment = cell.comment && !isBare && beginsAsStarter(cell, text) && `${cell.comment}\n`;
    const lead = source + (gap || (source && "\n\n")) + (comment || "");
    places[index] = { offset: lead.length, line: countLines(lead) - 1 };
    if (text) source = lead + text;
  }
  return { source: `${source}\n`, texts, places };
}

/** Whether a line of the file is in a cell. */
export function holds({ texts, places }: Joined, index: number, line: number): boolean {
  const own = line - places[index].line;
  return texts[index] !== "" && own >= 1 && own <= countLines(texts[index]);
}
