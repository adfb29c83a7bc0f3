// Fills in the instructor's own gradebook, and leaves its other cells alone.
import { UserError } from "@gridbook/sandbox";
import type { IdKind } from "../download/layouts";
import type { Student } from "../download/students";
import { canvas } from "./canvas";
import type { Lms, Person, Wanted } from "./lms";
import { moodle } from "./moodle";
import { numberIn, Sheet } from "./sheet";

const SCHOOL_IDS = ["SIS User ID", "SIS Login ID", "Email address", "ID number"];

/** A spreadsheet turns the id 0011 into 11, or 11.0. */
const idKey = (id: string): string =>
  id
    .trim()
    .toLowerCase()
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");

export class Gradebook {
  readonly people: Person[];
  /** What the instructor should know before importing. */
  readonly notes: string[];
  private readonly sheet: Sheet;
  private readonly lms: Lms;
  private readonly indexes = new Map<string, Map<string, Person[]>>();
  private replaced = 0;

  constructor(
    file: string,
    private readonly wanted: Wanted,
  ) {
    const sheet = new Sheet(file);
    const lms = canvas(sheet, wanted) ?? moodle(sheet, wanted);
    if (!lms)
      throw new UserError(
        `${sheet.name} is neither a Canvas gradebook export (with ID and Section columns) nor a Moodle grading worksheet (with an Identifier column). Download one of those.`,
      );
    this.sheet = sheet;
    this.lms = lms;
    this.people = lms.people;
    this.notes = lms.notes;
    // An unusable maximum is refused now, before any grading.
    this.people.forEach((person) => this.maximumFor(person));
  }

  /** The people whom a submission is for, each with the id to list them under. */
  find(student: Student, ids: IdKind): { person: Person; id: string }[] {
    const match = this.findById(student, ids);
    if (ids === this.lms.ids && this.lms.membersOf)
      return this.lms.membersOf(student, match).map((person) => ({ person, id: person.id }));
    return match ? [{ person: match, id: student.id }] : [];
  }

  /** Never by name, because names are not unique. */
  private findById({ id, email }: Student, ids: IdKind): Person | undefined {
    const columns = [
      ...(ids === "unknown" || ids === this.lms.ids ? [""] : []),
      ...(ids === "unknown" || ids === "school" ? SCHOOL_IDS : []),
    ];
    const matches = new Set(
      columns.flatMap((name) =>
        [id, email].flatMap((key) => (key && this.index(name).get(idKey(key))) || []),
      ),
    );
    return matches.size === 1 ? [...matches][0] : undefined;
  }

  enter(person: Person, score: number): void {
    const before = person.cells[this.lms.column]?.trim() ?? "";
    if (/^EX$/i.test(before))
      return void this.notes.push(`${person.name} is excused, and stays so.`);
    const points = Math.round(score * this.maximumFor(person) * (100 / this.wanted.total)) / 100;
    if (/\d/.test(before) && numberIn(before) !== points) this.replaced++;
    person.cells[this.lms.column] = this.sheet.format(points);
  }

  summary(): string {
    const replaced =
      this.replaced > 0 ? ` It changes ${this.replaced} of the grades that were there.` : "";
    return `Import it into ${this.lms.name}. The scores are under "${this.sheet.header[this.lms.column]}".${replaced}`;
  }

  toCsv(): string {
    return this.sheet.toCsv();
  }

  /** People by the value in one column, or by their own id for "". */
  private index(column: string): Map<string, Person[]> {
    if (!this.indexes.has(column)) {
      const index = new Map<string, Person[]>();
      for (const person of this.people) {
        const key = idKey((column ? person.cells[this.sheet.at(column)] : person.id) ?? "");
        if (key) index.set(key, [...(index.get(key) ?? []), person]);
      }
      this.indexes.set(column, index);
    }
    return this.indexes.get(column)!;
  }

  private maximumFor(person: Person): number {
    const text = this.lms.maximumOf(person);
    if (!text?.trim()) return this.wanted.total;
    if (numberIn(text) > 0) return numberIn(text);
    throw new UserError(
      `In ${this.sheet.name} the most points for "${this.sheet.header[this.lms.column]}" is "${text}". Give the assignment a number of points in ${this.lms.name}, and export again.`,
    );
  }
}
