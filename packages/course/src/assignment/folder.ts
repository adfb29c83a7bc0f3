// Reads an assignment's folder into a value. Loading, grading, auditing and publishing all take
// that value in place of a path. roles.ts adds each file's role to it.
import { userError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { existsSync } from "node:fs";
import path from "node:path";
import { readJson, readText } from "../disk/files";
import { shownPath } from "../disk/invocation";
import {
  hiddenFileIn,
  jestConfigIn,
  lessonFilesIn,
  MEASURED,
  referenceFilesAt,
  referencePlaceIn,
  SETTINGS,
  starterCopyOf,
  testFileIn,
  variantsFileIn,
} from "./layout";
import { listFolder, type Listing } from "./listing";

/**
 * A folder as it was when it was read. After changing its files, read it again.
 * Each path says where a file belongs, whether or not it is there.
 * The methods cost more than a student's grade should pay, so each does its work on first use.
 */
export interface AssignmentFolder {
  readonly path: string;
  /** The folder's name, which is also the assignment's name on the command line. */
  readonly slug: string;

  readonly testFile: string;
  readonly hiddenFile: string;
  readonly hasHiddenFile: boolean;
  /** The Jest config, if the folder has one. */
  readonly jestConfig?: string;

  /** The reference solution's one file, or its folder. */
  readonly referencePlace: string;
  /** The path of each file of the reference, by the name of the student's file. */
  readonly referenceFiles: Record<string, string>;
  /** The reference's text. A handout and the installed package have none. */
  readonly reference?: Submission;

  readonly lessonFile: string;
  /** The lesson's text. A handout and the installed package have none. */
  readonly lesson?: string;
  readonly settingsFile: string;
  /** The text of assignment.yaml, if there is one. */
  readonly settings?: string;

  /** Where the measurements of the public tests, and of all the tests, are kept. */
  readonly measuredFile: string;
  readonly hiddenMeasuredFile: string;
  /** The known mistakes and other right answers that `verify` tries. */
  readonly variantsFile: string;
  /** Where `verify` records what a student is told about each variant. */
  readonly transcriptFile: string;

  /** The names of the files that the student writes. */
  studentFiles(): string[];
  /** The starter that came with a handout or the package, for use where there is no reference. */
  shippedStarter(): Submission;
  /** Every file in the folder, whatever it is for. */
  listing(): Listing;
}

export function readAssignmentFolder(place: string): AssignmentFolder {
  const slug = path.basename(place);
  const hiddenFile = hiddenFileIn(place);
  const referencePlace = referencePlaceIn(place);
  const referenceFiles = referenceFilesAt(referencePlace, slug);
  const hasReference = Object.keys(referenceFiles).length > 0;
  const lessonFile = findLesson(place);
  const settingsFile = path.join(place, SETTINGS);

  const folder: AssignmentFolder = {
    path: place,
    slug,
    testFile: testFileIn(place),
    hiddenFile,
    hasHiddenFile: existsSync(hiddenFile),
    jestConfig: jestConfigIn(place),
    referencePlace,
    referenceFiles,
    reference: hasReference ? readEach(referenceFiles) : undefined,
    lessonFile,
    lesson: existsSync(lessonFile) ? readText(lessonFile) : undefined,
    settingsFile,
    settings: existsSync(settingsFile) ? readText(settingsFile) : undefined,
    measuredFile: path.join(place, MEASURED),
    hiddenMeasuredFile: path.join(place, "staff", MEASURED),
    variantsFile: variantsFileIn(place),
    transcriptFile: path.join(place, "staff", "feedback.txt"),
    studentFiles: once(() => findStudentFiles(folder)),
    shippedStarter: once(() => readShippedStarter(folder)),
    listing: once(() => listFolder(place)),
  };
  return folder;
}

/** The full path of a file that is named from the folder. */
export const pathIn = (folder: AssignmentFolder, name: string): string =>
  path.join(folder.path, name);

function once<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

function readEach(paths: Record<string, string>): Submission {
  const texts = Object.entries(paths).map(([name, file]) => [name, readText(file)]);
  return Object.fromEntries(texts);
}

function findLesson(place: string): string {
  const candidates = lessonFilesIn(place);
  const [file = candidates[0], second] = candidates.filter(existsSync);
  if (second)
    throw userError`${shownPath(place)} has both spec.md and spec.mdx. Keep the lesson in one, and delete the other.`;
  return file;
}

/** The student writes the files that the reference has. Without it, measured.json has their names. */
function findStudentFiles({ reference, measuredFile, slug }: AssignmentFolder): string[] {
  if (reference) return Object.keys(reference);
  const measured = readJson<{ assignment?: Partial<Assignment> }>(measuredFile);
  return measured?.assignment?.files ?? [`${slug}.ts`];
}

/** Students edit a handout's starter files, so it has copies. Nobody edits the package's. */
function readShippedStarter(folder: AssignmentFolder): Submission {
  const starter: Submission = {};
  for (const name of folder.studentFiles()) {
    const copy = pathIn(folder, starterCopyOf(folder.slug, name));
    starter[name] = readText(existsSync(copy) ? copy : pathIn(folder, name));
  }
  return starter;
}
