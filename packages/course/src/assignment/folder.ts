// Reads an assignment's folder into a value. Loading, grading, auditing and publishing all take
// that value in place of a path. roles.ts adds each file's role to it.
import { userError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import { isCodeFile, type Submission } from "@gridbook/source";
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
  settingsFileIn,
  starterCopyOf,
  testFileIn,
  variantsFileIn,
} from "./layout";
import { listFolder, type Listing } from "./listing";
import type { Settings } from "./settings-file";

/**
 * A folder as it was when it was read. After changing its files, read it again.
 * Each path says where a file belongs, whether or not it is there.
 * The methods cost more than a student's grade should pay, so each does its work on first use.
 */
export interface AssignmentFolder {
  readonly path: string;
  /** The folder's name, which is also the assignment's name on the command line. */
  readonly slug: string;

  /** An assignment that only markers grade has none. */
  readonly testFiles: string[];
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
  /** Set if the student's files in the folder are the author's own starter, and not generated. */
  readonly hasOwnStarter: boolean;
  /** What the tests are measured on: the reference, or else the author's starter. Only the staff's copy has it. */
  readonly model?: Submission;

  readonly lessonFile: string;
  /** The lesson's text. A handout and the installed package have none. */
  readonly lesson?: string;
  readonly settingsFile: string;
  /** What assignment.yaml says. It is empty if there is no such file. */
  readonly settings: Settings;

  /** Where the measurements of the public tests, and of all the tests, are kept. */
  readonly measuredFile: string;
  readonly hiddenMeasuredFile: string;
  /** The known mistakes and other right answers that `verify` tries. */
  readonly variantsFile: string;
  /** Where `verify` records what a student is told about each variant. */
  readonly transcriptFile: string;

  /** The names of the files that the student writes. */
  studentFiles(): string[];
  /** The starter that lies in the folder: the author's own, or one that came with a handout or the package. */
  shippedStarter(): Submission;
  /** Every file in the folder, whatever it is for. */
  listing(): Listing;
}

export function readAssignmentFolder(place: string): AssignmentFolder {
  const slug = path.basename(place);
  const hiddenFile = hiddenFileIn(place);
  const referencePlace = referencePlaceIn(place);
  const settingsFile = settingsFileIn(place);
  const settings = settingsIn(settingsFile);
  const { student, tests } = settings;
  const referenceFiles = referenceFilesAt(referencePlace, slug, student);
  const solution = Object.keys(referenceFiles).length > 0 ? readEach(referenceFiles) : undefined;
  const ownStarter = student && readOwnStarter(place, settingsFile, student);
  // A solution need not have the files that it leaves as they are.
  const reference = solution && { ...ownStarter, ...solution };
  const lessonFile = findLesson(place);

  const folder: AssignmentFolder = {
    path: place,
    slug,
    testFiles: tests?.map((name) => path.join(place, name)) ?? [testFileIn(place)],
    hiddenFile,
    hasHiddenFile: existsSync(hiddenFile),
    jestConfig: jestConfigIn(place),
    referencePlace,
    referenceFiles,
    reference,
    hasOwnStarter: student !== undefined,
    model: reference ?? ownStarter,
    lessonFile,
    lesson: existsSync(lessonFile) ? readText(lessonFile) : undefined,
    settingsFile,
    settings,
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

function settingsIn(file: string): Settings {
  if (!existsSync(file)) return {};
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most grades are spared the YAML parser
  const { readSettings } = require("./settings-file") as typeof import("./settings-file");
  const settings = readSettings(file);
  if (settings.student?.length === 0)
    throw userError`${shownPath(file)} lists no file under student. Name what students hand in, such as student: [answers.md].`;
  if (!settings.student && (settings.scripts || settings.tests?.length === 0))
    throw userError`${shownPath(file)} must also say which files students write, such as student: [src/cart.js].`;
  return settings;
}

/** Undefined in a handout, where those files are the student's work and the starter is in copies. */
function readOwnStarter(
  place: string,
  settingsFile: string,
  names: string[],
): Submission | undefined {
  const hasCopy = (name: string): boolean =>
    existsSync(path.join(place, starterCopyOf(path.basename(place), name)));
  if (names.some(hasCopy)) return undefined;
  const absent = names.find((name) => !existsSync(path.join(place, name)));
  if (absent)
    throw userError`${shownPath(settingsFile)} has ${absent} under student, and there is no such file. Correct the name, or create the file. It may be empty.`;
  return readEach(Object.fromEntries(names.map((name) => [name, path.join(place, name)])));
}

function findLesson(place: string): string {
  const candidates = lessonFilesIn(place);
  const [file = candidates[0], second] = candidates.filter(existsSync);
  if (second)
    throw userError`${shownPath(place)} has both spec.md and spec.mdx. Keep the lesson in one, and delete the other.`;
  return file;
}

/** The student writes the files that the reference has. Without it, measured.json has their names. */
function findStudentFiles({ settings, reference, measuredFile, slug }: AssignmentFolder): string[] {
  // The first file is taken as the main one.
  if (settings.student)
    return settings.student.toSorted((a, b) => Number(isCodeFile(b)) - Number(isCodeFile(a)));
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
