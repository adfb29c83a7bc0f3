// Fills in the instructor's own gradebook, and leaves its other cells alone.
import { UserError } from "@gridbook/sandbox";
import { ADAPTERS } from "../lms";
import type { Book, Person, Wanted } from "../lms/lms";
import { Sheet } from "./sheet";

export class Gradebook {
  readonly book: Book;
  /** What the instructor should know before importing. */
  readonly notes: string[];
  private readonly sheet: Sheet;
  private replaced = 0;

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

  enter({ id, name, rows }: Person, score: number): void {
    const { column } = this.book;
    const before = rows.map((cells) => cells[column]?.trim() ?? "");
    // A word such as EX or N/A is someone's decision, which a score must not undo.
    const word = before.find((cell) => /\p{L}/u.test(cell));
    if (word) return void this.notes.push(`${name || id} is marked "${word}", and stays so.`);
    const points = Math.round(score * this.maximumIn(rows[0]) * (100 / this.wanted.total)) / 100;
    if (before.some((cell) => /\d/.test(cell) && this.sheet.number(cell) !== points))
      this.replaced++;
    for (const cells of rows) cells[column] = this.sheet.format(points);
  }

  summary(): string {
    const replaced =
      this.replaced > 0 ? ` It changes ${this.replaced} of the grades that were there.` : "";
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
    throw new UserError(
      `In ${this.sheet.name} the most points for "${this.sheet.header[column]}" is "${text}". Write it as a plain number, such as 1000, or give the assignment points in ${lms.name} and export again.`,
    );
  }
}

function bookIn(sheet: Sheet, wanted: Wanted): Book {
  // Canvas goes first, since its names might pass for Moodle's identifiers: "Student 1".
  for (const lms of [...ADAPTERS].reverse()) {
    const book = lms.readBook?.(sheet, wanted);
    if (book) return { ...book, lms };
  }
  throw new UserError(
    `${sheet.name} is neither a Canvas gradebook export (with ID and Section columns) nor a Moodle grading worksheet (with an Identifier column). Download one of those, and keep its columns in order.`,
  );
}
