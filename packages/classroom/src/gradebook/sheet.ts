// A gradebook's CSV file, written back in the style that it came in.
import { decodeText, userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { existsSync, readFileSync, statSync } from "node:fs";
import { bare } from "../names";
import { conflictError, DIVIDER, refuseConflicts } from "./conflicts";

/** It may be a thousand, or one to three decimal places. */
const UNCLEAR = /^[1-9]\d{0,2}[.,]\d{3}$/;
const DECIMAL = /^(?:\d+|\d{1,3}(?:[., ]\d{3})+(?=.\d\d?$))([.,])\d+$/;
const DELIMITERS = [",", ";", "\t", "|"];
/** Far beyond any class. They bound the time and the memory that a wrong file can take. */
const LIMITS = { megabytes: 20, rows: 100_000 };

export class Sheet {
  readonly name: string;
  readonly header: string[];
  readonly body: string[][];
  /** Empty if the file does not show it. */
  private readonly knownDecimal: string;
  private readonly style: { delimiter: string; bom: boolean; decimal: string };

  private readonly lines = new Map<string[], number>();
  private readonly columns = new Map<string, number>();

  /** `isHeader` is for a file whose header is known. */
  constructor(file: string, isHeader?: (cells: string[]) => boolean, limits = LIMITS) {
    this.name = shownPath(file);
    if (!existsSync(file))
      throw userError`There is no file ${this.name}. Check the path after --gradebook.`;
    if (statSync(file).isDirectory()) throw userError`${this.name} is a folder. Name the CSV file.`;
    if (statSync(file).size > limits.megabytes * 1e6) throw this.tooLarge(`${limits.megabytes} MB`);
    const bytes = readFileSync(file);
    if (["504b03", "d0cf11"].includes(bytes.toString("hex", 0, 3)))
      throw userError`${this.name} is a workbook. Save it as CSV, and use that.`;
    // The line stays, empty, so that later ones keep their numbers.
    const text = decodeText(bytes).replace(/^(\s*)"?sep=."?(?=[\r\n])/i, "$1");
    refuseConflicts(this.name, text);
    const { delimiter, rows } = this.split(text, limits.rows + 1, isHeader);
    const divider = rows.find((cells) => cells[0] === DIVIDER);
    if (divider) throw conflictError(this.name, this.lineOf(divider));
    if (rows.length > limits.rows) throw this.tooLarge(`${limits.rows.toLocaleString("en")} rows`);
    // A title may stand above the header, which is the first row to be about as full as any.
    const widths = rows.map((cells) => cells.filter((cell) => cell.trim()).length);
    const widest = widths.reduce((a, b) => Math.max(a, b), 0);
    const start = rows.findIndex(isHeader ?? ((_, at) => widths[at] * 2 > widest));
    [this.header = [], ...this.body] = rows.slice(Math.max(0, start));

    const hasDecimal = (mark: string): boolean =>
      this.body.some((cells) =>
        cells.some(
          (cell) =>
            cell.includes(mark) &&
            !UNCLEAR.test(cell.trim()) &&
            DECIMAL.exec(cell.trim())?.[1] === mark,
        ),
      );
    this.knownDecimal = [",", "."].find(hasDecimal) ?? (delimiter === "," ? "." : "");
    this.style = {
      delimiter: delimiter === ";" ? ";" : ",",
      bom: bytes[0] === 0xef,
      decimal: this.knownDecimal || (delimiter === ";" ? "," : "."),
    };
  }

  private tooLarge(limit: string): Error {
    return userError`${this.name} has more than ${limit}, which is the most that is read. Check that it is the right file. From an LMS, export one section or only this assignment.`;
  }

  /** By the delimiter that gives the widest header. Names and numbers may hold any of the others. */
  private split(
    text: string,
    to: number,
    isHeader?: (cells: string[]) => boolean,
  ): { delimiter: string; rows: string[][] } {
    const start = text
      .trimStart()
      .split(/[\r\n]+/, 10)
      .map((line) => line.replace(/"[^"]*"|\d,\d/g, ""));
    const widthBy = (mark: string): number =>
      Math.max(...start.map((line) => line.split(mark).length));
    const headers = DELIMITERS.filter(
      (mark) => start[0].includes(mark) && isHeader?.(start[0].split(mark)),
    );
    const [delimiter] = (headers.length > 0 ? headers : [...DELIMITERS]).sort(
      (a, b) => widthBy(b) - widthBy(a),
    );
    try {
      const rows = parse(text, {
        delimiter,
        to,
        relax_column_count: true,
        relax_quotes: true,
        skip_records_with_empty_values: true,
        record_delimiter: ["\r\n", "\n", "\r"],
        on_record: (cells, { lines }) => (this.lines.set(cells, lines), cells),
      });
      return { delimiter, rows };
    } catch (error) {
      throw userError`${this.name} cannot be read as CSV. ${(error as Error).message}. Look for a quote that is never closed, or export it again.`;
    }
  }

  /** NaN for text, and for a number such as 1.000 when nothing shows which mark is the decimal. */
  number(cell = ""): number {
    const text = cell.replace(/[\s'’]/g, "");
    if (UNCLEAR.test(text) && !this.knownDecimal) return Number.NaN;
    if (UNCLEAR.test(text) && !text.includes(this.knownDecimal))
      return Number(text.replace(/[.,]/, ""));
    return Number(text.replace(/[.,](?=.*[.,])/g, "").replace(",", ".") || Number.NaN);
  }

  /** The line of the file on which a row ends. */
  lineOf(cells: string[]): number {
    return this.lines.get(cells)!;
  }

  /** The index of the column with this name, or -1. */
  at(name: string): number {
    // It is asked for every row, and a gradebook may have hundreds of columns.
    if (!this.columns.has(name))
      this.columns.set(
        name,
        this.header.findIndex((each) => bare(each) === bare(name)),
      );
    return this.columns.get(name)!;
  }

  format(points: number): string {
    return String(points).replace(".", this.style.decimal);
  }

  /** Without the column at the index `leftOut`. */
  toCsv(leftOut?: number): string {
    const { delimiter, bom } = this.style;
    // The LMS expects every row to be as wide as the header.
    const padded = (cells: string[]): string[] =>
      Object.assign(
        this.header.map(() => ""),
        cells,
      );
    const rows = [this.header, ...this.body].map(padded);
    const kept = rows.map((cells) => cells.filter((_, at) => at !== leftOut));
    return stringify(kept, { delimiter, bom });
  }
}
