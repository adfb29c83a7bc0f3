// Fills in the instructor's own Canvas export or Moodle worksheet, and leaves its other cells alone.
import { shownPath } from "@gridbook/course";
import { decodeText, UserError } from "@gridbook/sandbox";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { existsSync, readFileSync } from "node:fs";
import type { Student } from "../download/students";

export interface Person {
  id: string;
  name: string;
  cells: string[];
}

const bare = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
/** A spreadsheet turns the id 0011 into 11, or 11.0. */
const idKey = (id: string): string =>
  id
    .trim()
    .toLowerCase()
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");
const TOTALS = /(current|final|override) (score|points|grade)$/i;

/** The last "." or "," is the decimal mark. */
function numberIn(text = ""): number {
  return Number(
    text
      .trim()
      .replace(/[.,\s](?=.*[.,])/g, "")
      .replace(",", ".") || Number.NaN,
  );
}

export class Gradebook {
  readonly people: Person[];
  /** What the instructor should know before importing. */
  readonly notes: string[] = [];
  private readonly name: string;
  private readonly lms: "Canvas" | "Moodle";
  private readonly rows: string[][];
  private readonly header: string[];
  private readonly style: { delimiter: string; bom: boolean; decimal: string };
  private readonly column: number;
  private readonly pointsRow?: string[];
  private readonly indexes = new Map<string, Map<string, Person[]>>();
  private replaced = 0;

  constructor(file: string, title: string, wanted?: string) {
    this.name = shownPath(file);
    if (!existsSync(file))
      throw new UserError(`There is no file ${this.name}. Check the path after --gradebook.`);
    const bytes = readFileSync(file);
    if (["504b03", "d0cf11"].includes(bytes.toString("hex", 0, 3)))
      throw new UserError(`${this.name} is a workbook. Save it as CSV, and use that.`);
    const text = decodeText(bytes).replace(/^\s*(sep=.[\r\n]+)?/i, "");
    const start = /^"?(Student|Identifier|LastName)"?\s*[,;\t]/im.exec(text)?.index ?? 0;
    const delimiter = /[,;\t]/.exec(text.slice(start))?.[0] ?? ",";
    try {
      this.rows = parse(text.slice(start), {
        delimiter,
        relax_column_count: true,
        relax_quotes: true,
        skip_records_with_empty_values: true,
        record_delimiter: ["\r\n", "\n", "\r"],
      });
    } catch (error) {
      throw new UserError(
        `${this.name} cannot be read as CSV. ${(error as Error).message}. Export it again.`,
      );
    }
    const [header = [], ...body] = this.rows;
    this.header = header;
    this.pointsRow = body.find(([first]) => bare(first) === "pointspossible");
    const uses = (mark: string): boolean =>
      body.flat().some((cell) => new RegExp(`^\\d+\\${mark}\\d+$`).test(cell));
    this.style = {
      delimiter: delimiter === "\t" ? "," : delimiter,
      bom: bytes[0] === 0xef,
      decimal: uses(",") || (delimiter === ";" && !uses(".")) ? "," : ".",
    };

    // A worksheet in another language shows itself by a first column such as "Teilnehmer/in 12".
    const isWorksheet =
      this.at("Identifier") >= 0 ||
      (body.length > 0 && body.every(([first]) => /^\D{6,}\d+$/.test(first)));
    this.lms = this.at("ID") >= 0 && this.at("Section") >= 0 ? "Canvas" : "Moodle";
    if (this.lms === "Moodle" && !isWorksheet)
      throw new UserError(
        `${this.name} is neither a Canvas gradebook export (with ID and Section columns) nor a Moodle grading worksheet (with an Identifier column). Download one of those.`,
      );

    this.people = body.flatMap((cells) => {
      const id =
        this.lms === "Canvas"
          ? cells[this.at("ID")]?.trim()
          : /\d+(?=\s*$)/.exec(cells[Math.max(0, this.at("Identifier"))])?.[0];
      const name = this.lms === "Canvas" ? cells[0] : cells[this.at("Full name")];
      return id ? [{ id, name: name?.trim() ?? "", cells }] : [];
    });
    this.column =
      this.lms === "Canvas" ? this.canvasColumn(title, wanted) : this.moodleColumn(wanted);
    this.people.forEach((person) => this.maximumFor(person));
    if (this.lms === "Canvas" && !this.pointsRow)
      this.notes.push('It has no "Points Possible" row, so the scores are out of 100.');
  }

  /** The people whom a submission is for: one, a Moodle group's members, or none. */
  find(student: Student, layout: string): Person[] {
    const person = this.findById(student, layout);
    if (layout !== "Moodle" || this.lms !== "Moodle") return person ? [person] : [];
    // A group's id looks just like a participant's, so here the name must agree too.
    const letters = (name: string): string =>
      name
        .normalize()
        .toLowerCase()
        .replace(/[^a-z]/g, "");
    if (person && (!person.name || letters(person.name) === letters(student.name))) return [person];
    return this.people.filter(
      ({ cells }) =>
        bare(cells[this.at("Group")] ?? "?") === bare(student.name) && bare(student.name),
    );
  }

  /** Never by name, because names are not unique. `layout` says which kind of id it is. */
  private findById({ id, email }: Student, layout: string): Person | undefined {
    const otherIds =
      layout === "Canvas" || layout === "Moodle"
        ? []
        : ["SIS User ID", "SIS Login ID", "Email address", "ID number"];
    const columns = layout === this.lms || layout.includes("folder") ? ["", ...otherIds] : otherIds;
    const matches = new Set(
      columns.flatMap((name) =>
        [id, email].flatMap((key) => (key && this.index(name).get(idKey(key))) || []),
      ),
    );
    return matches.size === 1 ? [...matches][0] : undefined;
  }

  enter(person: Person, percent: number): void {
    const before = person.cells[this.column]?.trim() ?? "";
    if (/^EX$/i.test(before))
      return void this.notes.push(`${person.name} is excused, and stays so.`);
    const points = Math.round(percent * this.maximumFor(person)) / 100;
    if (/\d/.test(before) && numberIn(before) !== points) this.replaced++;
    person.cells[this.column] = String(points).replace(".", this.style.decimal);
  }

  summary(): string {
    const replaced =
      this.replaced > 0 ? ` It changes ${this.replaced} of the grades that were there.` : "";
    return `Import it into ${this.lms}. The scores are under "${this.header[this.column]}".${replaced}`;
  }

  toCsv(): string {
    const { delimiter, bom } = this.style;
    return stringify(
      this.rows.map((cells) =>
        Array.from(
          { length: Math.max(cells.length, this.header.length) },
          (_, at) => cells[at] ?? "",
        ),
      ),
      { delimiter, bom },
    );
  }

  private at(name: string): number {
    return this.header.findIndex((each) => bare(each) === bare(name));
  }

  /** People by the value in one column, or by their own id for "". */
  private index(column: string): Map<string, Person[]> {
    if (!this.indexes.has(column)) {
      const index = new Map<string, Person[]>();
      for (const person of this.people) {
        const key = idKey((column ? person.cells[this.at(column)] : person.id) ?? "");
        if (key) index.set(key, [...(index.get(key) ?? []), person]);
      }
      this.indexes.set(column, index);
    }
    return this.indexes.get(column)!;
  }

  private canvasColumn(title: string, named?: string): number {
    const wanted = named ?? title;
    const assignments = this.header.filter(
      (name, at) => at > this.at("Section") && !TOTALS.test(name),
    );
    const exact = assignments.filter((name) =>
      [name, name.replace(/ \(\d+\)\s*$/, "")].some((each) => bare(each) === bare(wanted)),
    );
    const matches =
      exact.length > 0 ? exact : assignments.filter((name) => bare(name).includes(bare(wanted)));
    const column = this.header.indexOf(matches[0]);
    const isGuess = exact.length === 0 && named === undefined;
    if (
      matches.length === 1 &&
      isGuess &&
      this.people.some(({ cells }) => /\d/.test(cells[column] ?? ""))
    )
      throw new UserError(
        `The nearest column in ${this.name} is "${matches[0]}", and it has grades already. If it is the right one, add --column "${matches[0]}".`,
      );
    if (matches.length === 1) return column;
    if (matches.length > 1 || named !== undefined)
      throw new UserError(
        `${this.name} has ${matches.length > 1 ? "several columns" : "no column"} for "${wanted}". Choose one with --column: ${(matches.length > 1 ? matches : assignments).map((name) => `"${name}"`).join(", ")}.`,
      );
    this.notes.push(
      `The gradebook has no column for ${title}, so one was added, and Canvas will offer to create that assignment. To use an existing one, name it with --column.`,
    );
    if (this.pointsRow) this.pointsRow[this.header.length] = "100";
    return this.header.push(title) - 1;
  }

  private moodleColumn(wanted = "Grade"): number {
    if (this.at(wanted) >= 0) return this.at(wanted);
    throw new UserError(
      `${this.name} has no column "${wanted}". Name the grade column with --column: ${this.header.map((name) => `"${name}"`).join(", ")}.`,
    );
  }

  private maximumFor({ cells }: Person): number {
    // In a worksheet in another language, the maximum follows the grade.
    const column = this.at("Identifier") >= 0 ? this.at("Maximum grade") : this.column + 1;
    const text = this.lms === "Canvas" ? this.pointsRow?.[this.column] : cells[column];
    if (!text?.trim()) return 100;
    if (numberIn(text) > 0) return numberIn(text);
    throw new UserError(
      `In ${this.name} the most points for "${this.header[this.column]}" is "${text}". Give the assignment a number of points in ${this.lms}, and export again.`,
    );
  }
}
