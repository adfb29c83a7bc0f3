// Reads adjustments.csv, which is the instructor's, and is never written.
import { groupBy, clip, nearest, printable, UserError, userError } from "@gridbook/common";
import { TIME_EXAMPLE, type Moment } from "@gridbook/course/time";
import type { Student } from "../download/students";
import { Sheet } from "../gradebook/sheet";
import { bare, idKey, isSameName } from "../names";
import type { Adjustment } from "./adjustment";
import { findAdjustments } from "./copies";
import { readingsOf } from "./dates";

const COLUMNS = ["id", "points", "score", "due", "comment"];
/** Three decimal places could be a thousand, unless a spreadsheet's exponent follows them. */
const NUMBER = /^[+-]?(?:\d{1,6}(?:[.,](?:\d\d?|\d{4,}))?|[.,]\d\d?|\d(?:[.,]\d+)?E[+-]?0*[0-5])$/i;
const MAX_LISTED = 10;

/** A spreadsheet's mark for "this is text" is not part of the text. */
export const unmarked = (cell = ""): string => cell.trim().replace(/^'(?=[-+=@\d])/, "");

export interface Decisions {
  byStudent: Map<Student, Adjustment[]>;
  /** On the file as a whole. */
  notes: string[];
}

/** Throws with every fault in the file, so that one round of mending is enough. */
export function readAdjustments(out: string, students: Student[], timeZone?: string): Decisions {
  const byStudent = new Map<Student, Adjustment[]>();
  const { file, notes } = findAdjustments(out);
  const sheet = file && new Sheet(file, (cells) => cells.some((cell) => bare(cell) === "id"));
  if (!sheet || sheet.header.length === 0) return { byStudent, notes };
  notes.push(...checkColumns(sheet));

  const byId = groupBy(students, ({ id }) => idKey(id));
  const faults: string[] = [];
  for (const cells of sheet.body) {
    try {
      const adjustment = adjustmentIn(sheet, cells, timeZone);
      if (Object.values(adjustment).every((value) => value === undefined)) continue;
      const id = unmarked(cells[sheet.at("id")]);
      const student = whose(id, byId.get(idKey(id)) ?? [], students);
      const earlier = byStudent.get(student) ?? [];
      refuseRepeat(student, adjustment, earlier);
      byStudent.set(student, [...earlier, adjustment]);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      faults.push(`Line ${sheet.lineOf(cells)}: ${printable(error.message)}`);
    }
  }
  if (faults.length === 0) return { byStudent, notes };
  throw refusalOf(`${sheet.name} cannot be used as it is`, faults);
}

export function refusalOf(lead: string, faults: string[]): UserError {
  const rest = faults.length > MAX_LISTED ? [`And ${faults.length - MAX_LISTED} more.`] : [];
  const lines = [...faults.slice(0, MAX_LISTED), ...rest].map((line) => `  ${line}`);
  return userError`${lead}, so no result was changed.\n\n${lines.join("\n")}`;
}

/** A column of the instructor's own is allowed, unless it may be a misspelt one of these. */
function checkColumns(sheet: Sheet): string[] {
  const refuse = (why: string): never => {
    throw userError`${sheet.name} ${why} No result was changed.`;
  };
  if (sheet.at("id") < 0) refuse(`has no id column. Start it with the line ${COLUMNS.join(",")}.`);
  return sheet.header.flatMap((name, at) => {
    const filled = sheet.body.map((cells) => unmarked(cells[at])).filter(Boolean);
    const isKnown = COLUMNS.includes(bare(name));
    if (isKnown && sheet.at(name) !== at) refuse(`has two ${bare(name)} columns. Keep one.`);
    if (isKnown || filled.length === 0 || bare(name) === "name") return [];
    const shown = printable(clip(name, 40));
    const guess = nearest(name, COLUMNS.slice(1));
    if (guess || filled.some((cell) => NUMBER.test(cell) || readingsOf(cell, "UTC").length > 0))
      refuse(
        `has a column "${shown}", which would be ignored. ${guess ? `Did you mean ${guess}?` : `Name it one of ${COLUMNS.slice(1).join(", ")}, or delete it.`}`,
      );
    return `The column "${shown}" is not used. Students see only the column "comment".`;
  });
}

/** `examples` are of what the column takes. */
export function numberIn(column: string, cell: string, examples: string): number | undefined {
  const text = cell.replace(/^[−–]/, "-").replace(/^([+-])\s+/, "$1");
  if (!text) return undefined;
  if (NUMBER.test(text) && (column === "points" || text[0] !== "-"))
    return Number(text.replace(",", "."));
  throw userError`The ${column} "${clip(cell, 40)}" cannot be read. Write a plain number, such as ${examples}.`;
}

function adjustmentIn(sheet: Sheet, cells: string[], timeZone?: string): Adjustment {
  if (cells.slice(sheet.header.length).some((each) => each.trim()))
    throw userError`It has more cells than the header. Put quotes round a cell with a comma in it.`;
  const cell = (name: string): string => unmarked(cells[sheet.at(name)]);
  return {
    points: numberIn("points", cell("points"), "5 or -2.5"),
    score: numberIn("score", cell("score"), "85 or 92.5"),
    due: cell("due") ? dueIn(cell("due"), timeZone) : undefined,
    comment: printable(cell("comment").replace(/\r\n?/g, "\n")) || undefined,
  };
}

function dueIn(text: string, timeZone?: string): Moment {
  const [first, second] = readingsOf(text, timeZone);
  if (first && !second) return first;
  const doubt = first ? `could be ${first.text} or ${second.text}` : "is not a date";
  throw userError`The due date "${clip(text, 40)}" ${doubt}. Write it as ${TIME_EXAMPLE}, which spreadsheets leave alone.`;
}

/** Points add up, but two scores or two due dates contradict each other. */
function refuseRepeat({ id }: Student, adjustment: Adjustment, earlier: Adjustment[]): void {
  for (const key of ["score", "due"] as const)
    if (adjustment[key] !== undefined && earlier.some((each) => each[key] !== undefined))
      throw userError`${id} has a ${key} on an earlier line too. Keep one.`;
}

export function whose<T extends { id: string; name: string }>(
  id: string,
  fitting: T[],
  students: T[],
): T {
  const exact = fitting.filter((each) => each.id === id);
  const found = exact.length > 0 ? exact : fitting;
  if (found.length === 1) return found[0];
  if (!id) throw userError`It has no id. Copy the student's from grades.csv.`;
  if (found.length > 1)
    throw userError`The id "${id}" fits ${found.map((each) => each.name || each.id).join(" and ")}. Give each an id of their own in the download.`;
  const named = students.find(({ name }) => isSameName(name, id));
  throw userError`No student has the id "${clip(id, 60)}". ${named ? `The id of ${named.name} is ${named.id}.` : "Copy it from grades.csv. Someone who handed in nothing has an id only with --gradebook."}`;
}
