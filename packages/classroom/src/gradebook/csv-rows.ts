// Reads the rows of a CSV file that an LMS wrote, or that a spreadsheet has saved since.
import { userError } from "@gridbook/common";
import { decodeText } from "@gridbook/common/decode";
import { shownPath } from "@gridbook/course";
import { parse } from "csv-parse/sync";
import { existsSync, readFileSync, statSync } from "node:fs";
import { conflictError, DIVIDER, refuseConflicts } from "./conflicts";

export interface Limits {
  megabytes: number;
  rows: number;
}

export type HeaderTest = (cells: string[]) => boolean;

export interface CsvRows {
  rows: string[][];
  /** The line of the file on which each row ends. */
  lines: Map<string[], number>;
  delimiter: string;
  hasBom: boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** The first bytes of an .xlsx and of an .xls file. */
const WORKBOOKS = ["504b03", "d0cf11"];

export function readRows(file: string, limits: Limits, isHeader?: HeaderTest): CsvRows {
  const name = shownPath(file);
  const bytes = readBytes(file, limits);
  // Excel's "sep=;" line stays, empty, so that later ones keep their numbers.
  const text = decodeText(bytes).replace(/^(\s*)"?sep=."?(?=[\r\n])/i, "$1");
  refuseConflicts(name, text);
  const delimiter = delimiterOf(text, isHeader);
  const lines = parseRows(name, text, delimiter, limits.rows + 1);
  if (lines.size > limits.rows) throw tooLarge(name, `${limits.rows.toLocaleString("en")} rows`);
  for (const [cells, line] of lines) if (cells[0] === DIVIDER) throw conflictError(name, line);
  return { rows: [...lines.keys()], lines, delimiter, hasBom: bytes[0] === 0xef };
}

function readBytes(file: string, { megabytes }: Limits): Buffer {
  const name = shownPath(file);
  if (!existsSync(file))
    throw userError`There is no file ${name}. Check the path after --gradebook.`;
  const stats = statSync(file);
  if (stats.isDirectory()) throw userError`${name} is a folder. Name the CSV file.`;
  if (stats.size > megabytes * 1e6) throw tooLarge(name, `${megabytes} MB`);
  const bytes = readFileSync(file);
  if (WORKBOOKS.includes(bytes.toString("hex", 0, 3)))
    throw userError`${name} is a workbook. Save it as CSV, and use that.`;
  return bytes;
}

function tooLarge(name: string, limit: string): Error {
  return userError`${name} has more than ${limit}, which is the most that is read. Check that it is the right file. From an LMS, export one section or only this assignment.`;
}

/** The one that gives the widest header. Names and numbers may hold any of the others. */
function delimiterOf(text: string, isHeader?: HeaderTest): string {
  const firstLines = text
    .trimStart()
    .split(/[\r\n]+/, 10)
    .map((line) => line.replace(/"[^"]*"|\d,\d/g, ""));
  const [first] = firstLines;
  const widthBy = (mark: string): number =>
    Math.max(...firstLines.map((line) => line.split(mark).length));
  const givingHeader = DELIMITERS.filter(
    (mark) => first.includes(mark) && isHeader?.(first.split(mark)),
  );
  const candidates = givingHeader.length > 0 ? givingHeader : DELIMITERS;
  return candidates.toSorted((a, b) => widthBy(b) - widthBy(a))[0];
}

function parseRows(name: string, text: string, delimiter: string, to: number): CsvRows["lines"] {
  const lines: CsvRows["lines"] = new Map();
  try {
    parse(text, {
      delimiter,
      to,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      record_delimiter: ["\r\n", "\n", "\r"],
      on_record: (cells, context) => {
        lines.set(cells, context.lines);
        return cells;
      },
    });
  } catch (error) {
    throw userError`${name} cannot be read as CSV. ${(error as Error).message}. Look for a quote that is never closed, or export it again.`;
  }
  return lines;
}
