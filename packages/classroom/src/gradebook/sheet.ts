// A table in a CSV file, written back in the style that it came in.
import { shownPath } from "@gridbook/course";
import { stringify } from "csv-stringify/sync";
import { bare } from "../names";
import { type HeaderTest, type Limits, readRows } from "./csv-rows";

/** It may be a thousand, or one to three decimal places. */
const UNCLEAR = /^[1-9]\d{0,2}[.,]\d{3}$/;
const DECIMAL = /^(?:\d+|\d{1,3}(?:[., ]\d{3})+(?=.\d\d?$))([.,])\d+$/;
/** Far beyond any class. They bound the time and the memory that a wrong file can take. */
const LIMITS: Limits = { megabytes: 20, rows: 100_000 };

export class Sheet {
  readonly name: string;
  readonly header: string[];
  readonly body: string[][];
  /** Empty if the file does not show it. */
  private readonly knownDecimal: string;
  private readonly style: { delimiter: string; bom: boolean; decimal: string };
  private readonly lines: Map<string[], number>;
  private readonly columns = new Map<string, number>();

  /** `isHeader` is for a file whose header is known. */
  constructor(file: string, isHeader?: HeaderTest, limits = LIMITS) {
    const { rows, lines, delimiter, hasBom } = readRows(file, limits, isHeader);
    const start = Math.max(0, isHeader ? rows.findIndex(isHeader) : headerIndexIn(rows));
    this.name = shownPath(file);
    this.lines = lines;
    this.header = rows[start] ?? [];
    this.body = rows.slice(start + 1);
    this.knownDecimal = decimalMarkIn(this.body) ?? (delimiter === "," ? "." : "");
    this.style = {
      delimiter: delimiter === ";" ? ";" : ",",
      bom: hasBom,
      decimal: this.knownDecimal || (delimiter === ";" ? "," : "."),
    };
  }

  /** NaN for text, and for a number such as 1.000 when nothing shows which mark is the decimal. */
  number(cell = ""): number {
    const text = cell.replace(/[\s'’]/g, "");
    if (UNCLEAR.test(text) && !this.knownDecimal) return Number.NaN;
    if (UNCLEAR.test(text) && !text.includes(this.knownDecimal))
      return Number(text.replace(/[.,]/, ""));
    // Only the last mark is a decimal one.
    const plain = text.replace(/[.,](?=.*[.,])/g, "").replace(",", ".");
    return plain ? Number(plain) : Number.NaN;
  }

  /** The line of the file on which a row ends. */
  lineOf(cells: string[]): number {
    return this.lines.get(cells) ?? 0;
  }

  /** The index of the column with this name, or -1. */
  at(name: string): number {
    // It is asked for every row, and a gradebook may have hundreds of columns.
    const index =
      this.columns.get(name) ?? this.header.findIndex((each) => bare(each) === bare(name));
    this.columns.set(name, index);
    return index;
  }

  format(points: number): string {
    return String(points).replace(".", this.style.decimal);
  }

  /** Without the column at the index `leftOut`. */
  toCsv(leftOut?: number): string {
    const { delimiter, bom } = this.style;
    const rows = [this.header, ...this.body].map((cells) => {
      // The LMS expects every row to be as wide as the header.
      const length = Math.max(cells.length, this.header.length);
      const padded = Array.from({ length }, (_, at) => cells[at] ?? "");
      return padded.filter((_, at) => at !== leftOut);
    });
    return stringify(rows, { delimiter, bom });
  }
}

/** A title may stand above the header, which is the first row to be about as full as any. */
function headerIndexIn(rows: string[][]): number {
  const widths = rows.map((cells) => cells.filter((cell) => cell.trim()).length);
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  return widths.findIndex((width) => width * 2 > widest);
}

function decimalMarkIn(rows: string[][]): string | undefined {
  const shows = (mark: string, cell: string): boolean =>
    cell.includes(mark) && !UNCLEAR.test(cell.trim()) && DECIMAL.exec(cell.trim())?.[1] === mark;
  return [",", "."].find((mark) => rows.some((cells) => cells.some((cell) => shows(mark, cell))));
}
