// What is kept of each report. It is small, so that memory does not grow with the class.
import { totalOf } from "@gridbook/course";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import { stringify } from "csv-stringify/sync";

export interface Row {
  id: string;
  name: string;
  isLate?: boolean;
  /** The feedback page, from the output folder. */
  page: string;
  /** Why there is no grade. */
  reason?: string;
  /** Why a person should look at the grade. */
  remark?: string;
  /** Why this row is not tied to one person, and so has no grade in the gradebook. */
  doubt?: string;
  grade?: Marks;
}

export const who = ({ id, name }: Row): string => (name && name !== id ? `${name} (${id})` : id);

export interface Marks {
  score: number;
  functions: number[];
  /** One entry per check, in the assignment's order. */
  passes: boolean[];
  /** "function id" for each diagnosed mistake, or else for the first check that fails. */
  mistakes: string[];
  couldRun: boolean;
}

export function marksOf({ score, functions, problem }: Report, hints: Map<string, string>): Marks {
  const mistakes = new Set<string>();
  for (const { name, checks } of functions) {
    for (const { mistake, hint } of checks.filter((check) => check.mistake)) {
      mistakes.add(`${name} ${mistake}`);
      hints.set(`${name} ${mistake}`, hint!);
    }
    const first = checks.find(({ status }) => status === "failed");
    if (first && !checks.some(({ mistake }) => mistake)) {
      mistakes.add(`${name} ${first.id}`);
      hints.set(`${name} ${first.id}`, `The first check that fails is "${first.title}".`);
    }
  }
  return {
    score,
    functions: functions.map((each) => each.score),
    passes: functions.flatMap(({ checks }) => checks.map(({ status }) => status === "passed")),
    mistakes: [...mistakes],
    couldRun: !problem,
  };
}

export function gradesCsv(assignment: Assignment, rows: Row[]): string {
  const { functions } = assignment;
  const records = rows.map(({ id, name, isLate, reason, grade }) => [
    id,
    name,
    grade ? "graded" : `could not grade: ${reason}`,
    grade?.score,
    totalOf(assignment),
    isLate === undefined ? "" : isLate ? "yes" : "no",
    ...functions.map((_, index) => grade?.functions[index]),
  ]);
  const header = [
    "id",
    "name",
    "status",
    "score",
    "max_score",
    "late",
    ...functions.map(({ name }) => name),
  ];
  // Excel needs the byte order mark for accents, and other programs are better off without it.
  const bom = /\P{ASCII}/u.test(records.join());
  // A semicolon is quoted because in some countries Excel would start a new cell there.
  return stringify([header, ...records], { escape_formulas: true, bom, quoted_match: /[;\t]/ });
}
