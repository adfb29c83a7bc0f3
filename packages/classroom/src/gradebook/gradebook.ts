// Fills in the instructor's own gradebook, and leaves its other cells alone.
import { groupBy, plural, userError } from "@gridbook/common";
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
  /** The number that a run last found there and left alone. This run sets it. */
  kept: number[];
  /** Whether an earlier run had no work of theirs, so that the LMS may have scored it as missing. */
  wasMissing?: boolean;
  /** Whether the LMS has the work as late. */
  isLate?: boolean;
}

type Author = "run" | "instructor" | "late policy" | "missing policy";

const nameOf = ({ name, id }: Person): string => name || id;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < ROUNDING;

export class Gradebook {
  readonly book: Book;
  /** What the instructor should know before importing. */
  readonly notes: string[];
  /** A sentence for each grade that the import will change. */
  readonly changes: string[] = [];
  /** A sentence for each number that is left in place of a score. */
  readonly kept: string[] = [];
  private readonly sheet: Sheet;
  /** The numbers that the LMS may have given for missing work. */
  private readonly forMissing = new Set([0]);
  private readonly advised = new Set<string>();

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

  /** Takes those of whom no earlier run had any work. A policy for missing work gives them all one number. */
  learnMissing(people: Person[]): void {
    const byNumber = groupBy(people, ({ rows }) => this.sheet.number(rows[0][this.book.column]));
    for (const [number, { length }] of byNumber) if (length > 1) this.forMissing.add(number);
  }

  enter(
    person: Person,
    score: number,
    reasons: string[] = [],
    past: Past = { shares: [], replaced: [], kept: [], keepsOthers: false },
  ): void {
    const { lms, column, comments, isCapped } = this.book;
    const name = nameOf(person);
    const maximum = this.maximumIn(person.rows[0]);
    const earned = Math.round(score * maximum * (100 / this.wanted.total)) / 100;
    const points = isCapped ? Math.min(earned, maximum) : earned;

    const cells = person.rows.map((row) => row[column]?.trim() ?? "");
    const obstacle = this.obstacleTo(points, person, cells);
    if (obstacle) {
      this.notes.push(`${name} ${obstacle}`);
      return;
    }
    const other = cells.find((cell) => /\d/.test(cell) && this.sheet.number(cell) !== points);
    if (!this.mayReplace(person, other ?? cells[0], points, past)) return;

    for (const row of person.rows) {
      row[column] = this.sheet.format(points);
      if (comments)
        row[comments.column] = comments.withReasons(row[comments.column] ?? "", reasons);
    }
    if (points < earned)
      this.notes.push(
        `${name} earned ${earned}, and gets ${points}, since ${lms.name} skips a grade above the maximum.`,
      );
    if (person.isDraft)
      this.notes.push(
        `${name} has only a draft in ${lms.name}, which was never submitted. Its score was entered.`,
      );
    this.adviseOn(points / maximum, reasons, past);
  }

  /** Why these cells cannot take a score, if they cannot. */
  private obstacleTo(points: number, { isLocked }: Person, cells: string[]): string | undefined {
    // A word such as EX or N/A is someone's decision, which a score must not undo.
    const word = cells.find((cell) => /\p{L}/u.test(cell) && Number.isNaN(this.sheet.number(cell)));
    if (word) return `is marked "${word}", and stays so.`;
    if (!isLocked || isNear(this.sheet.number(cells[0]), points)) return undefined;
    return `has a grade that ${this.book.lms.name} does not let an import change, so ${points} was not entered. Unlock it there, or take off its override, and export again.`;
  }

  /** `share` is of the column's maximum. */
  private adviseOn(share: number, reasons: string[], past: Past): void {
    const { advice, comments } = this.book;
    const isRegrade = past.shares.length > 0;
    if (isRegrade) this.advise(advice.regrade);
    if (share === 0) this.advise(advice.zero);
    if (share > 0 && share < 1 && !isRegrade) this.advise(advice.partial);
    if (reasons.length > 0 && !comments)
      this.advise(
        "It carries no comments, so the reasons for adjustments are only in the feedback.",
      );
  }

  /** Says what comes of a number that is in the cell already. */
  private mayReplace(person: Person, cell: string, points: number, past: Past): boolean {
    if (!/\d/.test(cell)) return true;
    const lms = this.book.lms.name;
    const name = nameOf(person);
    const there = this.sheet.number(cell);
    const given = this.pointsGiven(person, past);
    const author = this.authorOf(there, given, past);
    if (there === points) {
      if (author === "late policy")
        this.notes.push(
          `${name} has ${cell} already, perhaps after ${lms}'s late deduction, so the import will not change it. Enter ${points} there by hand.`,
        );
      return true;
    }
    // The cell is right whoever took the points off. A 0 may still be the one for missing work.
    const isSameScore = given.every((each) => isNear(each, points));
    if (author === "late policy" && there > 0 && past.keepsOthers && isSameScore) {
      this.notes.push(`${name} keeps ${cell}, which is taken for ${points} less a late deduction.`);
      return false;
    }
    if (author === "instructor" && past.keepsOthers) {
      past.kept.splice(0, Infinity, there);
      this.kept.push(`${name} has ${cell}, which no run gave, so it stays in place of ${points}.`);
      return false;
    }
    if (author !== "run" && author !== "late policy") past.replaced.push(there);
    const why =
      author === "late policy"
        ? `. The work is late, so that is taken for a score after ${lms}'s own deduction, which it will make again. If you took the points off, put them in adjustments.csv.`
        : "";
    this.changes.push(`${name}: ${cell} → ${points}${why}`);
    return true;
  }

  /** The scores of earlier runs, in the gradebook's points. */
  private pointsGiven(person: Person, { shares }: Past): number[] {
    const maximum = this.maximumIn(person.rows[0]);
    return shares.map((share) => (this.book.isCapped ? Math.min(share, 1) : share) * maximum);
  }

  /** Who can have put a number there. An export does not say. */
  private authorOf(there: number, given: number[], past: Past): Author {
    const isAmong = (numbers: number[]): boolean => numbers.some((each) => isNear(each, there));
    if (isAmong(past.replaced)) return "run";
    if (isAmong(past.kept)) return "instructor";
    if (isAmong(given)) return "run";
    if (!this.book.hasPolicies) return "instructor";
    if (past.isLate && given.some((each) => each > there)) return "late policy";
    return past.wasMissing && this.forMissing.has(there) ? "missing policy" : "instructor";
  }

  /** Says it once. */
  private advise(text: string | undefined): void {
    if (!text || this.advised.has(text)) return;
    this.advised.add(text);
    // First, since the terminal shows only the start of a long list.
    this.notes.unshift(text);
  }

  summary(): string {
    const replaced =
      this.changes.length > 0
        ? ` It changes ${this.changes.length} of the grades that were there.`
        : "";
    const kept =
      this.kept.length > 0
        ? ` It keeps ${plural(this.kept.length, "number")} that no run gave. To replace them all, add --overwrite. To replace one, empty its cell in your export, or set a score in adjustments.csv, which the student then sees.`
        : "";
    return `Import it into ${this.book.lms.name}. The scores are under "${this.sheet.header[this.book.column]}".${replaced}${kept}`;
  }

  toCsv(): string {
    return this.sheet.toCsv(this.book.leftOut);
  }

  private maximumIn(cells: string[]): number {
    const { lms, column, maximumOf } = this.book;
    const text = maximumOf(cells);
    if (text === undefined) return this.wanted.total;
    if (this.sheet.number(text) > 0) return this.sheet.number(text);
    throw userError`In ${this.sheet.name} the most points for "${this.sheet.header[column]}" is "${text}". Write it as a plain number, such as 1000, or give the assignment points in ${lms.name}, and not a scale or complete/incomplete, and export again.`;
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
