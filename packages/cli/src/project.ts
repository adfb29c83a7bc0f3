// Finds assignments. Their folders are the registry.
import { nearest, UserError } from "@gridbook/grader/engine";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { commandLine, shownPath, userPath } from "./invocation";
import { referenceFileOf, studentFileOf } from "./job";
import { PACKAGE_ROOT } from "./package-root";

export const ASSIGNMENTS = path.join(PACKAGE_ROOT, "assignments");

export function allSlugs(): string[] {
  return readdirSync(ASSIGNMENTS)
    .filter((name) => existsSync(path.join(ASSIGNMENTS, name, "checks.ts")))
    .sort();
}

/** Also takes what tab completion leaves, such as `assignments/lights-out/`. */
export function folderOf(typed: string): string {
  const slugs = allSlugs();
  const slug = path.basename(typed);
  if (slugs.includes(slug)) return path.join(ASSIGNMENTS, slug);
  const guess = nearest(path.parse(slug).name, slugs);
  const advice = guess ? `Did you mean ${guess}?` : `Choose one of: ${slugs.join(", ")}.`;
  throw new UserError(`There is no assignment named "${typed}". ${advice}`);
}

/** The named assignment's folder, or every assignment's. */
export function foldersOf(slug?: string): string[] {
  return (slug === undefined ? allSlugs() : [slug]).map(folderOf);
}

export interface FileChoice {
  file?: string;
  solution?: boolean;
}

/** The file that `--file` or `--solution` picks, or else the student's own. */
export function chosenFile(folder: string, { file, solution }: FileChoice): string {
  if (file !== undefined) return userPath(file);
  if (solution) {
    if (existsSync(referenceFileOf(folder))) return referenceFileOf(folder);
    throw new UserError(
      "This copy has no reference solution. Leave out --solution to use your own file.",
    );
  }
  const own = studentFileOf(folder);
  if (existsSync(own)) return own;
  throw new UserError(
    `There is no ${shownPath(own)}. If your work is in another file, name it with --file. For a new starter file, run:\n\n  ${commandLine("stub", path.basename(folder))}`,
  );
}
