// What is kept of each report. It is small, so that memory does not grow with the class.
import type { Report } from "@gridbook/feedback/report";
import type { Adjustment } from "../adjustments/adjustment";
import type { Lateness } from "../late/lateness";
import type { Timing } from "../late/timing";
import type { Marked } from "../marks/marked";

export interface Row extends Lateness {
  id: string;
  name: string;
  /** When the graded work came. */
  timing?: Timing;
  /** The points that the late rule takes off. */
  deduction?: number;
  /** The feedback page, from the output folder. */
  page: string;
  /** Set if that page is not written. */
  hasNoPage?: boolean;
  /** Why there is no grade. */
  reason?: string;
  /** Why a person should look at the grade. */
  remark?: string;
  /** The units whose mistake no stand-in could keep to their own checks. */
  misfits?: string[];
  /** Why this row is not tied to one person, and so has no grade in the gradebook. */
  doubt?: string;
  /** What the checks gave, and a hash of the file that they ran on. */
  grade?: Grade;
  fileHash?: string;
  /** The name of its saved report. */
  saved?: string;
  marked?: Marked;
  adjustments: Adjustment[];
  /** The score that counts, after the marks, the adjustments and the late rule. */
  score?: number;
}

type Named = Pick<Row, "id" | "name">;

export const who = ({ id, name }: Named): string => (name && name !== id ? `${name} (${id})` : id);

export interface Grade {
  score: number;
  functions: number[];
  /** One entry per check, in the assignment's order. */
  passes: boolean[];
  couldRun: boolean;
}

export function gradeOf({ score, functions, problem }: Report): Grade {
  return {
    score,
    functions: functions.map((each) => each.score),
    passes: functions.flatMap(({ checks }) => checks.map(({ status }) => status === "passed")),
    couldRun: !problem,
  };
}

/** Those too that are the cause of several checks of others, since their own missed the mistake. */
export function misfitsOf({ functions }: Report): string[] {
  const checks = functions.flatMap((each) => each.checks);
  const causes = checks.flatMap(({ causes = [] }) => (causes.length === 1 ? causes[0].name : []));
  const repeated = causes.filter((name, index) => causes.indexOf(name) < index);
  return [...new Set([...checks.flatMap(({ misfits = [] }) => misfits), ...repeated])];
}

const collator = new Intl.Collator("en");

export const byName = (a: Named, b: Named): number =>
  collator.compare(a.name, b.name) || collator.compare(a.id, b.id);
