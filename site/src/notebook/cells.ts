// A notebook's cells, and the files that they make.
import type { Location } from "@gridbook/common";
import type { Submission } from "@gridbook/source";

/** The cell for the top of the file. No function can have this name. */
export const HELPERS = "your helpers";

/** Of several files, each has one. */
export const topOf = (file: string): string => `the top of ${file}`;
export const isTop = ({ name }: CellData): boolean =>
  name === HELPERS || name.startsWith(topOf(""));

export interface CellData {
  name: string;
  /** The student's file that it is a part of. */
  file: string;
  /** Set if it is a whole script. */
  isScript?: boolean;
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
  /** For each file, the cell for its top, and then one per graded export in the starter's order. */
  cells: CellData[];
}

/** How an opened file had its cells: in which order, how far apart, and which had no doc comment. */
export type Layout = { name: string; gap?: string; isBare?: boolean }[];

/** Where a cell's own text starts: how many characters and lines of its file come before it. */
export interface Place {
  file: string;
  offset: number;
  line: number;
}

export interface Joined {
  /** All the files that are graded and handed in, as one text that `unpacked` reads. */
  source: string;
  texts: string[];
  places: Place[];
}

/** No code starts with this. One file is its own text, which is what stored checksums are of. */
const SEVERAL = "\0";

export const unpacked = (source: string, onlyFile: string): Submission =>
  source.startsWith(SEVERAL) ? JSON.parse(source.slice(1)) : { [onlyFile]: source };

export const textOfFile = (source: string, file: string): string =>
  unpacked(source, file)[file] ?? "";

export const totalOf = (cells: CellData[]): number =>
  cells.reduce((sum, { points }) => sum + points, 0);

/** Whether a text begins with the declaration that the cell's doc comment belongs on. */
export function beginsAsStarter({ starter }: CellData, text: string): boolean {
  const openingOf = (code: string): string =>
    code.split(/[(<{=:]| extends | implements /, 1)[0].trim();
  return openingOf(text) === openingOf(starter);
}

export const countLines = (text: string): number => text.split("\n").length;

/** The files have the doc comments, for whoever goes on in an editor. `added` are the student's own, which have no cells. */
export function join(
  cells: CellData[],
  texts: string[],
  layout: Layout = [],
  added: Submission = {},
): Joined {
  const places: Place[] = [];
  const files = new Map(cells.map(({ file }) => [file, ""]));
  for (const { name, gap = "", isBare } of [...layout, ...cells] as Layout) {
    const index = cells.findIndex((cell) => cell.name === name);
    if (index < 0 || places[index]) continue;
    const [cell, text] = [cells[index], texts[index]];
    const above = files.get(cell.file)!;
    const comment =
      cell.comment &&
      !isBare &&
      (cell.isScript || beginsAsStarter(cell, text)) &&
      `${cell.comment}\n`;
    const lead = above + (gap || (above && "\n\n")) + (comment || "");
    places[index] = { file: cell.file, offset: lead.length, line: countLines(lead) - 1 };
    if (text) files.set(cell.file, lead + text);
  }
  const all = [...[...files].map(([name, text]) => [name, `${text}\n`]), ...Object.entries(added)];
  return {
    source: all.length > 1 ? SEVERAL + JSON.stringify(Object.fromEntries(all)) : all[0][1],
    texts,
    places,
  };
}

/** Whether a line is in a cell. */
export function holds({ texts, places }: Joined, index: number, { file, line }: Location): boolean {
  const own = line - places[index].line;
  return (
    places[index].file === file &&
    texts[index] !== "" &&
    own >= 1 &&
    own <= countLines(texts[index])
  );
}
