// Finds course.yaml, which may lie at the top of the course or in its assignments folder.
import { userError } from "@gridbook/common";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathsIn } from "../disk/files";
import { shownPath } from "../disk/invocation";

export const COURSE_FILE = "course.yaml";

/** Both places where it may be, whether or not it is there. */
export const courseFilePlaces = (assignmentsFolder: string): string[] =>
  [path.dirname(assignmentsFolder), assignmentsFolder].map((each) => path.join(each, COURSE_FILE));

/** Undefined if the course has none. */
export function findCourseFile(assignmentsFolder: string): string | undefined {
  const [file, second] = courseFilePlaces(assignmentsFolder).filter(existsSync);
  if (second)
    throw userError`There are two files of settings, ${shownPath(file)} and ${shownPath(second)}. Put all the settings into one, and delete the other.`;
  return file;
}

/** To pass over a misnamed file would publish every lesson. */
export function refuseMisnamedCourseFile(assignmentsFolder: string): void {
  const folders = [assignmentsFolder, path.dirname(assignmentsFolder)].filter(existsSync);
  const nearby = folders.flatMap(pathsIn);
  const stray = nearby.find((each) => /^course\.ya?ml(\.txt)?$/i.test(path.basename(each)));
  if (stray) throw userError`${shownPath(stray)} is not read. Rename it to ${COURSE_FILE}.`;
}
