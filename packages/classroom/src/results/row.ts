// What is kept of each report. It is small, so that memory does not grow with the class.
import type { Report } from "@gridbook/grader/report";
import type { Adjustment } from "../adjustments/adjustment";

export interface Row {
  id: string;
  name: string;
  isLate?: boolean;
  /** Set if there is an extension, and no way to tell whether it was met. */
  isTimeUnknown?: boolean;
  /** The feedback page, from the output folder. */
  page: string;
  /** Set if that page is not written. */
  hasNoPage?: boolean;
  /** Why there is no grade. */
  reason?: string;
  /** Why a person should look at the grade. */
  remark?: string;
  /** The units that lose points together, where no stand-in could tell which is at fault. */
  misfits?: string[];
  /** Why this row is not tied to one person, and so has no grade in the gradebook. */
  doubt?: string;
  /** What the checks gave, and a hash of the file that they ran on. */
  grade?: Marks;
  fileHash?: string;
  adjustments: Adjustment[];
  /** The score that counts, after the adjustments. */
  score?: number;
}

export const who = ({ id, name }: Pick<Row, "id" | "name">): string =>
  name && name !== id ? `${name} (${id})` : id;

export interface Marks {
  score: number;
  functions: number[];
  /** One entry per check, in the assignment's order. */
  passes: boolean[];
  couldRun: boolean;
}

export function marksOf({ score, functions, problem }: Report): Marks {
  return {
    score,
    functions: functions.map((each) => each.score),
    passes: functions.flatMap(({ checks }) => checks.map(({ status }) => status === "passed")),
    couldRun: !problem,
  };
}

export const misfitsOf = ({ functions }: Report): string[] => [
  ...new Set(functions.flatMap(({ checks }) => checks.flatMap(({ misfits }) => misfits ?? []))),
];

const collator = new Intl.Collator("en");

export const byName = (a: Row, b: Row): number =>
  collator.compare(a.name, b.name) || collator.compare(a.id, b.id);
