// Finds a solution among a project's files, so that it is never given out, and may serve as the reference.
import { userError } from "@gridbook/common";
import { Program } from "@gridbook/source";
import path from "node:path";
import { relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { isCode, type Project } from "./project";

const WORD =
  "solutions?|solved|answer[-_ ]?keys?|model[-_ ]?answers?|exemplar|instructors?|teachers?";
const FOLDER = new RegExp(`(^|[/._-])(${WORD}|answers?|staff)([._-][^/]*)?/`, "i");
const FILE = new RegExp(`(^|[/._-])(${WORD})([._-][^/]*)?$`, "i");
const CAMEL_CASE_FILE = /Solution\.\w+$/;

/** By its name alone. A starter may be named so too, which shows if the tests use it. */
export const isNamedAsSolution = (name: string): boolean =>
  [FOLDER, FILE, CAMEL_CASE_FILE].some((pattern) => pattern.test(name));

/** The names of the functions and classes that a file declares at its top level. */
function definitionsIn(project: Project, file: string): string[] {
  const [parsed] = new Program({ [path.basename(file)]: project.textOf(file) }).files;
  const bindings = [...(parsed?.bindings.values() ?? [])];
  return bindings
    .filter(({ value }) => /Function|Class/.test(value?.type ?? ""))
    .map(({ local }) => local);
}

/** How many of the graded names a file defines. Any file but the student's that does may be an answer. */
export function answersIn(project: Project, file: string, graded: string[]): number {
  return isCode(file)
    ? definitionsIn(project, file).filter((name) => graded.includes(name)).length
    : 0;
}

export interface StudentFile {
  /** Its path in the assignment's folder. */
  name: string;
  /** The rows of the report that are about it. */
  graded: string[];
}

/** For each of the student's files, the text of its version among the `candidates`, if there is one. */
export function matchSolution(
  project: Project,
  candidates: string[],
  files: StudentFile[],
): Record<string, string> {
  const solution: Record<string, string> = {};
  for (const { name, graded } of files) {
    const scoreOf = (file: string): number =>
      sharedEnding(relativeName(project.folder, file), name) * 1000 +
      answersIn(project, file, graded);
    const [best] = candidates
      .filter((file) => isCode(file) === isCode(name) && scoreOf(file) > 0)
      .sort((a, b) => scoreOf(b) - scoreOf(a) || a.length - b.length);
    if (best) solution[name] = project.textOf(best);
  }
  return solution;
}

/** How many of their last parts two paths have in common. */
function sharedEnding(one: string, other: string): number {
  const [ones, others] = [one, other].map((name) => name.split("/").reverse());
  const index = ones.findIndex((part, at) => part !== others[at]);
  return index < 0 ? ones.length : index;
}

export function refuseUnmatched(place: string, files: StudentFile[]): never {
  const names = files.map(({ name }) => name).join(", ");
  throw userError`${shownPath(place)} has no version of ${names}. Give --solution the folder of a finished copy, whose files have the same names.`;
}
