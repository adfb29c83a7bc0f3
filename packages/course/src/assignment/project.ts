// Finds assignments. Their folders are the registry.
import { nearest, userError } from "@gridbook/common";
import { existsSync } from "node:fs";
import path from "node:path";
import { courseFilePlaces } from "../calendar/course-file";
import { findUp } from "../disk/find-up";
import { commandLine, USER_FOLDER } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";
import { type AssignmentFolder, readAssignmentFolder } from "./folder";
import { slugsIn } from "./slugs";

const hasAssignments = (folder: string): boolean => existsSync(path.join(folder, "assignments"));

const isCourse = (folder: string): boolean =>
  courseFilePlaces(path.join(folder, "assignments")).some(existsSync) ||
  (hasAssignments(folder) && existsSync(path.join(folder, "pages")));

const isInstalled = (place: string): boolean => place.split(path.sep).includes("node_modules");

/**
 * A course that has installed Gridbook comes first. Otherwise a checkout and the package have their
 * own assignments, and a handout's are above its package.
 */
function findCourse(): string {
  const own = isInstalled(PACKAGE_ROOT) ? findUp(USER_FOLDER, isCourse) : undefined;
  return (
    own ??
    findUp(PACKAGE_ROOT, hasAssignments) ??
    findUp(USER_FOLDER, hasAssignments) ??
    PACKAGE_ROOT
  );
}

export const COURSE = findCourse();
export const ASSIGNMENTS = path.join(COURSE, "assignments");
/** Set if the assignments are those that came in the package. */
export const IS_INSTALLED = isInstalled(ASSIGNMENTS);
export const IS_CHECKOUT = existsSync(path.join(PACKAGE_ROOT, "scripts"));

/** Stops a command that works only for instructors, in a handout or beside the package alone. */
export function requireCourse(): void {
  if (IS_CHECKOUT || (!IS_INSTALLED && isCourse(COURSE))) return;
  throw userError`This works in a course's folder, which has a course.yaml. Go there, or start a course with:\n\n  ${commandLine("init", "my-course")}`;
}

/** Where the student's files for an assignment belong. */
export const ownFolderOf = (folder: AssignmentFolder): string =>
  IS_INSTALLED ? USER_FOLDER : folder.path;

export const allSlugs = (): string[] => slugsIn(ASSIGNMENTS);

/** Also takes what tab completion leaves, such as `assignments/lights-out/`. */
export function folderOf(typed: string): AssignmentFolder {
  const slugs = allSlugs();
  const slug = path.basename(typed);
  if (slugs.includes(slug)) return readAssignmentFolder(path.join(ASSIGNMENTS, slug));
  const guess = nearest(path.parse(slug).name, slugs);
  const advice = guess ? `Did you mean ${guess}?` : `Choose one of: ${slugs.join(", ")}.`;
  throw userError`There is no assignment named "${typed}". ${advice}`;
}

/** The named assignment's folder, or every assignment's. */
export function foldersOf(slug?: string): AssignmentFolder[] {
  return (slug === undefined ? allSlugs() : [slug]).map(folderOf);
}
