// Fills in the instructor's own gradebook, and leaves its other cells alone.
import { userError } from "@gridbook/common";
import { ADAPTERS } from "../lms";
import type { Book, Person, Wanted } from "../lms/lms";
import { Sheet } from "./sheet";

/** A gradebook keeps two decimal places. */
const ROUNDING = 0.006;

/** What earlier runs know of one student's cell. */
export interface Past {
  /** The scores that they gave, as shares of full marks. */
  shares: number[];
  /** The numbers that runs have replaced there. This run adds to it. */
  replaced: number[];
  /** Whether any other number is to be taken for the instructor's own, and kept. */
  keepsOthers: boolean;
}

export class Gradebook {
  readonly book: Book;
  /** What the instructor should know before importing. */
  readonly notes: string[];
  private readonly sheet: Sheet;
  /** A sentence for each grade that the import will change. */
  readonly changes: string[] = [];

  constructor(
    file: string,
    private readonly wanted: Wanted,
  ) {
    this.sheet = new Sheet(file);
    this.book = bookIn(this.sheet, wanted);
    this.notes = this.book.notes;
    // An unusable maximum is refused now, before any grading.
    for (const { rows } of this.book.people) rows.forEach((cells) => this.maximumIn(cells));
  }

  enter({ id, name, rows }: Person, score: number, reasons: string[] = [], past?: Past): void {
    const { column, explain } = this.book;
    const before = rows.map((cells) => cells[column]?.trim() ?? "");
    // A word such as EX or N/A is someone's decision, which a score must not undo.
    const word = before.find((cell) => /\p{L}/u.test(cell));
    if (word) return void this.notes.push(`${name || id} is marked "${word}", and stays so.`);
    const maximum = this.maximumIn(rows[0]);
    const points = Math.round(score * maximum * (100 / this.wanted.total)) / 100;
    const other = before.find((cell) => /\d/.test(cell) && this.sheet.number(cell) !== points);
    if (other) {
      const there = this.sheet.number(other);
      const known = past ? [...past.shares.map((share) => share * maximum), ...past.replaced] : [];
      const isKnown = known.some((each) => Math.abs(each - there) < ROUNDING);
      if (past?.keepsOthers && !isKnown)
        return void this.notes.push(
          `${name || id} has ${other}, which no run gave, so it stays in place of ${points}. To show it in their feedback too, put it in adjustments.csv. To replace it, empty the cell.`,
        );
      if (!isKnown) past?.replaced.push(there);
      this.changes.push(`${name || id}: ${other} → ${points}`);
    }
    for (const cells of rows) {
      cells[column] = this.sheet.format(points);
      explain?.(cells, reasons);
    }
  }

  summary(): string {
    const replaced =
      this.changes.length > 0
        ? ` It changes ${this.changes.length} of the grades that were there.`
        : "";
    return `Import it into ${this.book.lms.name}. The scores are under "${this.sheet.header[this.book.column]}".${replaced}`;
  }

  toCsv(): string {
    return this.sheet.toCsv();
  }

  private maximumIn(cells: string[]): number {
    const { lms, column, maximumOf } = this.book;
    const text = maximumOf(cells);
    if (text === undefined) return this.wanted.total;
    if (this.sheet.number(text) > 0) return this.sheet.number(text);
    throw userError`In ${this.sheet.name} the most points for "${this.sheet.header[column]}" is "${text}". Write it as a plain number, such as 1000, or give the assignment points in ${lms.name} and export again.`;
  }
}

function bookIn(sheet: Sheet, wanted: Wanted): Book {
  // Canvas goes first, since its names might pass for Moodle's identifiers: "Student 1".
  for (const lms of [...ADAPTERS].reverse()) {
    const book = lms.readBook?.(sheet, wanted);
    if (book) return { ...book, lms };
  }
  throw userError`${sheet.name} is neither a Canvas gradebook export (with ID and Section columns) nor a Moodle grading worksheet (with an Identifier column). Download one of those, and keep its columns in order.`;
}
