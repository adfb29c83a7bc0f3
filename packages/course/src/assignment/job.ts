// The files of an assignment's folder, and the grading job that they make.
import { submissionOf, type Assignment, type Job } from "@gridbook/grader/front-end";
import { DEFAULT_SEED } from "@gridbook/sandbox";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

export const studentFileOf = (folder: string): string =>
  path.join(folder, `${path.basename(folder)}.ts`);

export const suiteFileOf = (folder: string): string =>
  path.join(folder, `${path.basename(folder)}.test.ts`);

export const referenceFileOf = (folder: string): string =>
  path.join(folder, "staff", "solution.ts");

export const hiddenFileOf = (folder: string): string =>
  path.join(folder, "staff", "hidden.test.ts");

/** What a student is told about each variant. `verify` writes it. */
export const transcriptFileOf = (folder: string): string =>
  path.join(folder, "staff", "feedback.txt");

export const isSuiteFile = (file: string): boolean => file === suiteFileOf(path.dirname(file));

/** A handout's untouched copy of the starter file. */
export const STARTER_COPY = "starter.txt";

const read = (file: string): string => readFileSync(file, "utf8").replaceAll("\r\n", "\n");

export function referenceOf(folder: string): string | undefined {
  return existsSync(referenceFileOf(folder)) ? read(referenceFileOf(folder)) : undefined;
}

/** The starter where there is no reference: a handout's copy, or the installed package's own. */
export function givenStarterOf(folder: string): string {
  const copy = path.join(folder, STARTER_COPY);
  return read(existsSync(copy) ? copy : studentFileOf(folder));
}

export function jobFor(
  assignment: Assignment,
  folder: string,
  source: string,
  seed = DEFAULT_SEED,
): Job {
  const solution = referenceOf(folder);
  const reference = solution === undefined ? undefined : submissionOf(assignment, solution);
  return { assignment, submission: submissionOf(assignment, source), seed, reference };
}
