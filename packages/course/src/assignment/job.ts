// The files of an assignment's folder, and the grading job that they make.
import { submissionOf, type Assignment, type Job } from "@gridbook/grader/front-end";
import { DEFAULT_SEED } from "@gridbook/sandbox";
import { isOwnTests, type Submission } from "@gridbook/source";
import { existsSync } from "node:fs";
import path from "node:path";
import { filesIn, readJson, readText, relativeName } from "../disk/files";

export const MEASURED = "measured.json";

/** The TypeScript file, unless there is only a JavaScript one. */
const inEither = (stem: string): string =>
  !existsSync(`${stem}.ts`) && existsSync(`${stem}.js`) ? `${stem}.js` : `${stem}.ts`;

export const suiteFileOf = (folder: string): string =>
  inEither(path.join(folder, `${path.basename(folder)}.test`));
export const hiddenFileOf = (folder: string): string =>
  inEither(path.join(folder, "staff", "hidden.test"));
/** What a student is told about each variant. `verify` writes it. */
export const transcriptFileOf = (folder: string): string =>
  path.join(folder, "staff", "feedback.txt");
export const isSuiteFile = (file: string): boolean => file === suiteFileOf(path.dirname(file));

/** One file, or a folder with a file for each of the student's. */
export function referencePlaceOf(folder: string): string {
  const place = path.join(folder, "staff", "solution");
  return existsSync(place) ? place : inEither(place);
}

/** By the name of each of the student's files, the reference's. Empty where there is no reference. */
export function referenceFilesOf(folder: string): Record<string, string> {
  const place = referencePlaceOf(folder);
  if (!existsSync(place)) return {};
  if (path.extname(place)) return { [path.basename(folder) + path.extname(place)]: place };
  const files = filesIn(place)
    .filter((file) => /\.[jt]s$/.test(file))
    .sort((a, b) => Number(isOwnTests(a)) - Number(isOwnTests(b)));
  return Object.fromEntries(files.map((file) => [relativeName(place, file), file]));
}

/** The names of the student's files, known without loading the assignment. */
export function fileNamesOf(folder: string): string[] {
  const names = Object.keys(referenceFilesOf(folder));
  if (names.length > 0) return names;
  const measured = readJson<{ assignment?: Partial<Assignment> }>(path.join(folder, MEASURED));
  return measured?.assignment?.files ?? [`${path.basename(folder)}.ts`];
}

/** The name of a handout's untouched copy of a starter file. */
export const starterCopyOf = (slug: string, name: string): string =>
  name === `${slug}.ts` ? "starter.txt" : `${name}.starter.txt`;

const readAll = (paths: [name: string, file: string][]): Submission =>
  Object.fromEntries(paths.map(([name, file]) => [name, readText(file)]));

export function referenceOf(folder: string): Submission | undefined {
  const files = Object.entries(referenceFilesOf(folder));
  return files.length > 0 ? readAll(files) : undefined;
}

/** The starter where there is no reference: a handout's copies, or the installed package's own. */
export function givenStarterOf(folder: string): Submission {
  return readAll(
    fileNamesOf(folder).map((name) => {
      const copy = path.join(folder, starterCopyOf(path.basename(folder), name));
      return [name, existsSync(copy) ? copy : path.join(folder, name)];
    }),
  );
}

export const jobFor = (
  assignment: Assignment,
  folder: string,
  work: string | Submission,
  seed = DEFAULT_SEED,
): Job => ({
  ...{ assignment, seed },
  submission: submissionOf(assignment, work),
  reference: referenceOf(folder),
});
