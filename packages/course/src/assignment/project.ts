// Finds assignments. Their folders are the registry.
import { nearest, userError } from "@gridbook/common";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { findUp } from "../disk/find-up";
import { USER_FOLDER } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";
import { type AssignmentFolder, readAssignmentFolder } from "./folder";
import { checksFileIn, testFileIn } from "./layout";

const hasAssignments = (folder: string): boolean => existsSync(path.join(folder, "assignments"));

/** A checkout and the package have their own assignments. A handout's are above its package. */
export const ASSIGNMENTS = path.join(
  findUp(PACKAGE_ROOT, hasAssignments) ?? findUp(USER_FOLDER, hasAssignments) ?? PACKAGE_ROOT,
  "assignments",
);
export const IS_INSTALLED = ASSIGNMENTS.split(path.sep).includes("node_modules");
export const IS_CHECKOUT = existsSync(path.join(PACKAGE_ROOT, "scripts"));

/** Where the student's files for an assignment belong. */
export const ownFolderOf = (folder: AssignmentFolder): string =>
  IS_INSTALLED ? USER_FOLDER : folder.path;

export function allSlugs(): string[] {
  return readdirSync(ASSIGNMENTS)
    .filter((name) =>
      [testFileIn, checksFileIn].some((fileOf) => existsSync(fileOf(path.join(ASSIGNMENTS, name)))),
    )
    .sort();
}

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
