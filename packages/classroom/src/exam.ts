// What a whole class is graded by.
import { userError } from "@gridbook/common";
import {
  type AssignmentFolder,
  ASSIGNMENTS,
  filesOf,
  folderOf,
  loadAssignment,
  loadHidden,
  shownPath,
  totalOf,
  warnOfUnmetChecks,
} from "@gridbook/course";
import { readCourse } from "@gridbook/course/calendar";
import type { LateRule } from "@gridbook/course/late";
import { WORKER } from "@gridbook/course/pool";
import { parseTime, TIME_EXAMPLE } from "@gridbook/course/time";
import { officialFunctions, type Assignment, type FunctionSpec } from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { readFileSync } from "node:fs";
import path from "node:path";
import { contentKeyOf } from "./download/attachments";
import { runHashOf } from "./results/output";
import type { Basis } from "./results/remembered";

export interface Exam {
  folder: AssignmentFolder;
  assignment: Assignment;
  /** With the hidden checks. The total has the rubric too. */
  functions: FunctionSpec[];
  total: number;
  starter: Submission;
  /** The content keys of the files in the assignment's folder. */
  handedOut: Set<string>;
  due?: number;
  lateRule?: LateRule;
  timeZone?: string;
  basis: Basis;
}

export async function examOf(slug: string, seed: number, due?: string): Promise<Exam> {
  const folder = folderOf(slug);
  const assignment = await loadAssignment(folder);
  const { model } = folder;
  if (model === undefined)
    throw userError`Official grades need ${shownPath(folder.referencePlace)}, or one mistake would cost many times. Run this in the instructors' repository.`;
  const hidden = await loadHidden(folder, assignment);
  warnOfUnmetChecks(hidden ?? assignment);
  const files = filesOf(folder, hidden ?? assignment).map((file) => readFileSync(file));
  const { dates, lateRules, timeZone } = readCourse(ASSIGNMENTS);
  return {
    folder,
    assignment,
    functions: officialFunctions(assignment, hidden),
    starter: await starterIn(folder, assignment),
    handedOut: contentKeysOf(folder),
    total: totalOf(assignment),
    due: due === undefined ? dates.get(assignment.slug)?.due?.ms : parseDueFlag(due, timeZone),
    timeZone,
    lateRule: lateRules.get(assignment.slug),
    basis: {
      checks: runHashOf(
        `${seed}`,
        ...Object.values(model),
        ...(folder.hasOwnStarter ? [JSON.stringify([folder.settings, assignment.packages])] : []),
        ...files,
        ...Object.values((hidden ?? assignment).data ?? {}),
      ),
      grader: runHashOf(readFileSync(WORKER)),
      total: totalOf(assignment),
      rubric: assignment.rubric,
    },
  };
}

/** To generate a starter takes TypeScript's parser, which is slow to load. */
async function starterIn(folder: AssignmentFolder, assignment: Assignment): Promise<Submission> {
  if (folder.hasOwnStarter) return folder.shippedStarter();
  const { starterOf } = await import("@gridbook/course/starter");
  return starterOf(folder, assignment);
}

function contentKeysOf(folder: AssignmentFolder): Set<string> {
  const names = folder.listing().files.filter((name) => !name.startsWith("staff/"));
  return new Set(names.map((name) => contentKeyOf(readFileSync(path.join(folder.path, name)))));
}

function parseDueFlag(text: string, timeZone: string | undefined): number {
  const due = parseTime(text, "end", timeZone);
  if (due) return due.ms;
  throw userError`"${text}" after --due is not a date. Give a real date and a time, such as ${TIME_EXAMPLE}.`;
}
