// The CSV files in marks/. Each marker writes only their own, so a shared folder or git merges them.
import { clip, nearest, printable, UserError, userError } from "@gridbook/common";
import { shownPath, writeByRename } from "@gridbook/course";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { unmarked } from "../adjustments/read";
import { Sheet } from "../gradebook/sheet";
import { bare } from "../names";
import { csvOf } from "../results/csv";
import type { Cells } from "./mark";

const VERSION = 1;
/** A person writes the first six. The marking page adds the rest. */
const COLUMNS = [
  "id",
  "item",
  "points",
  "file",
  "line",
  "comment",
  "was",
  "work",
  "time",
  "version",
];

export interface MarksFile {
  marker: string;
  /** As a message names it. */
  name: string;
  rows: { cells: Cells; line: number }[];
}

export const marksFileOf = (out: string, marker: string): string =>
  path.join(out, "marks", `${marker}.csv`);

/** Throws for a file that holds marks and would be passed over. */
export function marksFilesIn(out: string): string[] {
  const folder = path.join(out, "marks");
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => !/^[.~]/.test(name))
    .sort()
    .map((name) => path.join(folder, name));
  const stray = files.find((file) => /\.(xlsx?|ods|numbers|tsv|csv\.txt)$/i.test(file));
  if (stray)
    throw userError`${shownPath(stray)} is not read. Save it as CSV, with a name that ends in .csv, and move that one away.`;
  return files.filter((file) => /\.csv$/i.test(file));
}

export function readMarksFile(file: string): MarksFile {
  const sheet = new Sheet(file, (cells) => cells.some((cell) => bare(cell) === "id"));
  const refuse = (why: string): never => {
    throw new UserError(`${sheet.name} ${why}`);
  };
  if (sheet.header.length > 0 && sheet.at("id") < 0)
    refuse(`has no id column. Start it with the line ${COLUMNS.slice(0, 6)}.`);
  const names = sheet.header.map((name, at) => {
    if (COLUMNS.includes(bare(name)))
      return sheet.at(name) === at
        ? bare(name)
        : refuse(`has two ${bare(name)} columns. Keep one.`);
    const filled = sheet.body.map((cells) => unmarked(cells[at])).filter(Boolean);
    const guess = bare(name) !== "name" && nearest(name, COLUMNS.slice(1, 6));
    if (filled.length > 0 && (guess || filled.every((cell) => sheet.number(cell) >= 0)))
      refuse(
        `has a column "${printable(clip(name, 40))}", which would be ignored. ${guess ? `Did you mean ${guess}?` : "Give each mark a row of its own, with its item and its points."}`,
      );
    return name;
  });
  const rows = sheet.body.map((row) => {
    const line = sheet.lineOf(row);
    if (row.slice(names.length).some((cell) => cell.trim()))
      refuse(
        `has more cells on line ${line} than in its header. Put quotes round a cell with a comma in it.`,
      );
    const cells = Object.fromEntries(
      names.map((name, at) => [name, unmarked(row[at]) || undefined]),
    );
    if (Number(cells.version ?? VERSION) !== VERSION)
      refuse("is from a later Gridbook. Update this one.");
    return { cells, line };
  });
  return { marker: path.parse(file).name, name: sheet.name, rows };
}

/** Whole or not at all, even if the process is killed. */
export function writeMarksFile(file: string, rows: Cells[]): void {
  const header = [...new Set([...COLUMNS, ...rows.flatMap(Object.keys)])].filter(Boolean);
  const records = rows.map((cells) =>
    header.map((name) => (name === "version" ? VERSION : cells[name])),
  );
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}`);
  writeByRename(file, csvOf(header, records), draft);
}
