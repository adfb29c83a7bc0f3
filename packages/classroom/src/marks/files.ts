// Reads and writes one marker's CSV file. Each marker writes only their own, so that a shared
// folder or git can bring them together. docs/formats.md describes the format.
import { clip, nearest, userError } from "@gridbook/common";
import { writeByRename } from "@gridbook/course";
import path from "node:path";
import { Sheet } from "../gradebook/sheet";
import { bare } from "../names";
import { csvOf } from "../results/csv";
import { escapeCell, unescapeCell, unescapeTypedCell } from "./escape";
import { markerOfFile } from "./folder";
import type { Cells } from "./mark";

const VERSION = 2;
/** The columns that a person writes, apart from `id`. */
const TYPED_COLUMNS = ["item", "points", "file", "line", "comment"];
/** The columns that the marking page adds. */
const PAGE_COLUMNS = [
  "on_function",
  "copied_from",
  "opened_at",
  "was",
  "work",
  "confirmed_work",
  "time",
  "version",
];
const COLUMNS = ["id", ...TYPED_COLUMNS, ...PAGE_COLUMNS];

export interface MarksFile {
  marker: string;
  /** Its path, as a message shows it. */
  name: string;
  rows: { cells: Cells; line: number }[];
}

export function readMarksFile(file: string): MarksFile {
  const sheet = new Sheet(file, (cells) => cells.some((cell) => bare(cell) === "id"));
  const columns = columnsOf(sheet);
  const rows = sheet.body.map((row) => ({
    cells: cellsOf(row, columns, sheet),
    line: sheet.lineOf(row),
  }));
  return { marker: markerOfFile(file), name: sheet.name, rows };
}

/** The file is replaced whole or not at all, even if the process is killed. */
export function writeMarksFile(file: string, rows: Cells[]): void {
  const header = [...new Set([...COLUMNS, ...rows.flatMap(filledColumnsOf)])];
  const records = rows.map((cells) =>
    header.map((column) => (column === "version" ? VERSION : escapeCell(cells[column] ?? ""))),
  );
  // The leading dot keeps a draft from being read as another marker's file.
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}`);
  writeByRename(file, csvOf(header, records), draft);
}

const filledColumnsOf = (cells: Cells): string[] =>
  Object.keys(cells).filter((column) => cells[column] !== undefined);

/** A distinct name for each column, so that none is lost when the file is written again. */
function columnsOf(sheet: Sheet): string[] {
  if (sheet.header.length > 0 && sheet.at("id") < 0)
    throw userError`${sheet.name} has no id column. Start it with the line id,${TYPED_COLUMNS.join(",")}.`;

  return sheet.header.map((heading, index) => {
    const known = COLUMNS.find((column) => bare(column) === bare(heading));
    const isRepeated = sheet.at(heading) !== index;
    if (known && isRepeated) throw userError`${sheet.name} has two ${known} columns. Keep one.`;
    if (known) return known;

    refuseIfMeantAsMarks(sheet, index);
    return isRepeated || !heading.trim() ? `${heading} column ${index + 1}`.trim() : heading;
  });
}

/** A marker may keep notes in a column of their own, but not points or a misspelt column of ours. */
function refuseIfMeantAsMarks(sheet: Sheet, index: number): void {
  const filled = sheet.body
    .map((row) => unescapeTypedCell(row[index]?.trim() ?? ""))
    .filter(Boolean);
  if (filled.length === 0) return;

  const heading = sheet.header[index];
  const problem = `${sheet.name} has a column "${clip(heading, 40)}", which would be ignored.`;
  const guess = bare(heading) === "name" ? undefined : nearest(heading, TYPED_COLUMNS);
  if (guess) throw userError`${problem} Did you mean ${guess}?`;
  if (filled.every((cell) => sheet.number(cell) >= 0))
    throw userError`${problem} Give each mark a row of its own, with its item and its points.`;
}

function cellsOf(row: string[], columns: string[], sheet: Sheet): Cells {
  if (row.slice(columns.length).some((cell) => cell.trim()))
    throw userError`${sheet.name} has more cells on line ${sheet.lineOf(row)} than in its header. Put quotes round a cell with a comma in it.`;

  const unescape = versionOf(row, sheet) === VERSION ? unescapeCell : unescapeTypedCell;
  const entries = columns.map((column, index) => {
    const cell = (row[index] ?? "").trim().replace(/\r\n?/g, "\n");
    return [column, unescape(cell) || undefined];
  });
  return Object.fromEntries(entries);
}

/** A row that a person typed has no version, and is read as format 1 is. */
function versionOf(row: string[], sheet: Sheet): number {
  const cell = row[sheet.at("version")]?.trim();
  const version = cell ? sheet.number(cell) : 1;
  if (version === 1 || version === VERSION) return version;
  throw userError`${sheet.name} has the version "${clip(cell, 20)}" on line ${sheet.lineOf(row)}, and this Gridbook reads 1 and ${VERSION}. If a later Gridbook wrote the file, update this one.`;
}
