// Reads an earlier run's grades.csv, which someone may have edited. An edit to a score is a
// decision, so whatever cannot be understood stops the run.
import { clip, groupBy, printable, UserError, userError } from "@gridbook/common";
import { numberIn, refusalOf, unmarked } from "../adjustments/read";
import { Sheet } from "../gradebook/sheet";
import { idKey } from "../names";
import type { Remembered, StudentRecord } from "./remembered";
import { who } from "./row";

/** A run may write more than it would read of a gradebook. */
const OWN_LIMITS = { megabytes: 500, rows: 1_000_000 };
/** Each column is rounded by itself. */
const ROUNDING = 0.021;

export interface GradesRow {
  id: string;
  name: string;
  score?: number;
  total: number;
  /** What the other columns add up to, if the file has them. */
  sum?: number;
}

/** Each student whose score was changed, with the new one. An emptied cell is undefined. */
export type Edits = Map<StudentRecord, number | undefined>;

/** Hands each row to `take`, and then throws with every fault that it or the file had. */
export function forEachGrade(file: string, take: (row: GradesRow) => void): void {
  const sheet = new Sheet(file, (cells) => cells.includes("max_score"), OWN_LIMITS);
  if (sheet.header.length === 0) return;
  const missing = ["id", "score", "max_score"].find((name) => sheet.at(name) < 0);
  if (missing)
    throw userError`${sheet.name} has lost its column "${missing}", so no result was changed. Put it back. If you changed no score there, you can delete the file.`;

  const faults: string[] = [];
  for (const cells of sheet.body) {
    try {
      take(rowIn(sheet, cells));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      faults.push(`Line ${sheet.lineOf(cells)}: ${printable(error.message)}`);
    }
  }
  if (faults.length > 0)
    throw refusalOf(`${sheet.name} has been edited in a way that is not clear`, faults);
}

function rowIn(sheet: Sheet, cells: string[]): GradesRow {
  // Only a reason has line breaks, and none of its lines has a row's status in it.
  if (cells.some((cell) => /[\r\n].*[,;\t]"?(graded|could not grade|not fully marked)/.test(cell)))
    throw userError`A quote that was opened above has taken in the rows down to here. Close it, or delete it.`;
  const text = (name: string): string => unmarked(cells[sheet.at(name)]);
  // The last of that name, since a function may be called "adjustment".
  const points = (name: string): number =>
    sheet.number(unmarked(cells[sheet.header.lastIndexOf(name)])) || 0;
  const sum =
    points("checks_score") +
    points("adjustment") +
    points("rubric_score") -
    points("late_deduction");
  return {
    id: text("id"),
    name: text("name"),
    score: numberIn("score", text("score"), "85 or 92.5"),
    total: sheet.number(text("max_score")),
    sum: sheet.header.includes("checks_score") ? sum : undefined,
  };
}

export function readEdits(file: string, last: Remembered): Edits {
  const present = Object.values(last.students).filter(({ isGone }) => !isGone);
  const byId = groupBy(present, ({ id }) => idKey(id));
  const byName = groupBy(present, ({ name }) => name);
  const seen = new Map<StudentRecord, number | undefined>();

  forEachGrade(file, (row) => {
    // A spreadsheet may turn an id into a date, so a name is tried next.
    const fitting = byId.get(idKey(row.id)) ?? (row.name ? byName.get(row.name) : undefined);
    const student = studentOf(row, fitting ?? []);
    if (!student) return;
    if (seen.has(student) && seen.get(student) !== row.score)
      throw userError`${who(student)} has another score on an earlier line. Keep one.`;
    seen.set(student, row.score);
    refuseUnclear(row, student, last.total);
  });
  return new Map([...seen].filter(([student, score]) => score !== student.score));
}

/** Undefined for a row that holds no decision. */
function studentOf(row: GradesRow, fitting: StudentRecord[]): StudentRecord | undefined {
  const named = fitting.length > 1 ? fitting.filter(({ name }) => name === row.name) : fitting;
  if (named.length === 1) return named[0];
  if (row.score === undefined || fitting.some(({ score }) => score === row.score)) return undefined;
  const whose = fitting.length > 0 ? "Several students have" : "No student of the last run has";
  throw userError`${whose} the id "${clip(row.id, 60)}", so the score ${row.score} cannot be placed. Correct the id, or delete the row.`;
}

function refuseUnclear(row: GradesRow, student: StudentRecord, total = row.total): void {
  const { score, sum } = row;
  const name = who(student);
  const addsUp = sum === undefined || Math.abs(sum - (score ?? 0)) < ROUNDING;
  if (score === undefined) {
    if (student.score === undefined || student.byHand !== undefined) return;
    throw userError`The score of ${name} is empty, and was ${student.score}. Type a score there.`;
  }
  if (row.total !== total)
    throw userError`The max_score of ${name} is not ${total}. Put that back. If a score has a decimal comma, write it with a point.`;
  if (score === student.score) {
    if (addsUp) return;
    throw userError`The columns of ${name} no longer add up to the score, which is the only one that counts. Change the score too, or undo the edit.`;
  }
  const wasGiven = student.shares.some((share) => Math.abs(share * total - score) < ROUNDING);
  if (wasGiven && addsUp)
    throw userError`${name} has ${score}, just as an earlier run wrote, but the last run gave ${student.score ?? "no score"}. If this file is an old copy, move it out of the folder. If you decided on ${score}, put that in adjustments.csv, and then move this file out.`;
}
