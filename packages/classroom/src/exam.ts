// What a whole class is graded by.
import { userError } from "@gridbook/common";
import {
  ASSIGNMENTS,
  filesOf,
  folderOf,
  loadAssignment,
  loadHidden,
  referencePlaceOf,
  referenceOf,
  shownPath,
  totalOf,
  warnOfUnmetChecks,
} from "@gridbook/course";
import { readCourse } from "@gridbook/course/calendar";
import type { LateRule } from "@gridbook/course/late";
import { WORKER } from "@gridbook/course/pool";
import { starterOf } from "@gridbook/course/starter";
import { officialFunctions, type Assignment, type FunctionSpec } from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { readFileSync } from "node:fs";
import { runHashOf } from "./results/output";
import type { Basis } from "./results/remembered";

export interface Exam {
  folder: string;
  assignment: Assignment;
  /** With the hidden checks. The total has the rubric too. */
  functions: FunctionSpec[];
  total: number;
  starter: Submission;
  due?: number;
  lateRule?: LateRule;
  basis: Basis;
}

export async function examOf(slug: string, seed: number, due?: number): Promise<Exam> {
  const folder = folderOf(slug);
  const assignment = await loadAssignment(folder);
  const reference = referenceOf(folder);
  if (reference === undefined)
    throw userError`Official grades need ${shownPath(referencePlaceOf(folder))}, or one mistake would cost many times. Run this in the instructors' repository.`;
  const hidden = await loadHidden(folder, assignment);
  warnOfUnmetChecks(hidden ?? assignment);
  const files = filesOf(folder, hidden ?? assignment).map((file) => readFileSync(file));
  const { dates, lateRules } = readCourse(ASSIGNMENTS);
  return {
    folder,
    assignment,
    functions: officialFunctions(assignment, hidden),
    starter: starterOf(folder, assignment),
    total: totalOf(assignment),
    due: due ?? dates.get(assignment.slug)?.due?.ms,
    lateRule: lateRules.get(assignment.slug),
    basis: {
      checks: runHashOf(
        `${seed}`,
        ...Object.values(reference),
        ...files,
        ...Object.values((hidden ?? assignment).data ?? {}),
      ),
      grader: runHashOf(readFileSync(WORKER)),
      total: totalOf(assignment),
      rubric: assignment.rubric,
    },
  };
}
