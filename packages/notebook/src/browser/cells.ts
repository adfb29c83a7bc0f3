// A notebook's cells, and the files that they make.
import type { Location } from "@gridbook/common";
import type { Submission } from "@gridbook/source";

/** The cell for the top of the file. No function can have this name. */
export const HELPERS = "your helpers";

/** In a lesson of several files, each file has such a cell. */
export const topOf = (file: string): string => `the top of ${file}`;
export const isTop = ({ name }: CellData): boolean =>
  name === HELPERS || name.startsWith(topOf(""));

export const hasChecks = (cell: CellData): boolean => !isTop(cell) && !cell.isUngraded;

export const filesOf = (cells: CellData[]): string[] => [...new Set(cells.map(({ file }) => file))];

export interface CellData {
  name: string;
  /** The student's file that it is a part of. */
  file: string;
  /** Set if it is a whole script. */
  isScript?: boolean;
  /** Set if it is a whole file of the author's own starter. Its name is the file's, and that has no other cell. */
  isFile?: boolean;
  /** Set if that file is not code, or if no test is about it. */
  isText?: boolean;
  isUngraded?: boolean;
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
  workerUrl: string;
  languageUrl: string;
  /** For each file, the cell for its top, and then one per graded export in the starter's order. Or one for all of it. */
  cells: CellData[];
  /** The HTML files that a preview can show, if there are any. */
  pages?: string[];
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

/**
 * Several files are packed as JSON after this character, with which no code starts. One file is its
 * own text, because that is what the stored checksums are of.
 */
const SEVERAL = "\0";

function packed(files: Submission): string {
  const texts = Object.values(files);
  return texts.length === 1 ? texts[0] : SEVERAL + JSON.stringify(files);
}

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

/**
 * Makes the files of the cells' texts. They get the doc comments, for whoever goes on in an editor.
 * `added` are files of the student's own, which have no cells.
 */
export function join(
  cells: CellData[],
  texts: string[],
  layout: Layout = [],
  added: Submission = {},
): Joined {
  const places: Place[] = [];
  const files: Submission = Object.fromEntries(cells.map(({ file }) => [file, ""]));
  // Cells that the layout does not mention come after those that it does.
  const order: Layout = [...layout, ...cells];
  for (const { name, gap, isBare } of order) {
    const index = cells.findIndex((cell) => cell.name === name);
    if (index < 0 || places[index]) continue;
    const cell = cells[index];
    const text = texts[index];
    const above = files[cell.file];
    const separator = gap || (above ? "\n\n" : "");
    const comment = isBare ? "" : commentFor(cell, text);
    const lead = above + separator + comment;
    places[index] = { file: cell.file, offset: lead.length, line: countLines(lead) - 1 };
    if (text) files[cell.file] = lead + text;
  }
  for (const { file } of cells.filter(isTop)) files[file] += "\n";
  return { source: packed({ ...files, ...added }), texts, places };
}

/** A doc comment is left out if the student has put something else where it would stand. */
function commentFor(cell: CellData, text: string): string {
  const fits = cell.isScript || beginsAsStarter(cell, text);
  return cell.comment && fits ? `${cell.comment}\n` : "";
}

/** Whether a line is in the cell with this index. */
export function holds({ texts, places }: Joined, index: number, { file, line }: Location): boolean {
  const place = places[index];
  const text = texts[index];
  if (place.file !== file || text === "") return false;
  const lineInCell = line - place.line;
  return lineInCell >= 1 && lineInCell <= countLines(text);
}
