// The allowlists from which a handout and a Gradescope zip are made.
import { userError } from "@gridbook/common";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { pathIn } from "../assignment/folder";
import { filesWithRole, type FolderWithRoles } from "../assignment/roles";
import { MEASURED } from "../assignment/layout";
import { measuredText } from "../assignment/load";
import { warnOfUnmetChecks } from "../assignment/points";
import { allSlugs, ASSIGNMENTS } from "../assignment/project";
import { readCourse, unreleasedIn } from "../calendar/course";
import { filesIn, readAll, readText, relativeName, type Files } from "../disk/files";
import { PACKAGE_ROOT } from "../disk/package-root";

/** It names each assignment that is left out. */
export function releasedSlugs(): string[] {
  const course = readCourse(ASSIGNMENTS);
  const unreleased = unreleasedIn(course);
  for (const slug of unreleased)
    console.log(`${slug} is not released until ${course.dates.get(slug)!.release!.text}.`);
  return allSlugs().filter((slug) => !unreleased.includes(slug));
}

/** What grading needs of an assignment's folder, apart from the reference. */
export function gradingFiles(folder: FolderWithRoles): Files {
  const { assignment } = folder;
  const copied = filesWithRole(folder, "test", "given");
  warnOfUnmetChecks(assignment);
  const prefix = `assignments/${assignment.slug}/`;
  return {
    ...readAll(
      folder.path,
      copied.map((name) => pathIn(folder, name)),
      prefix,
    ),
    ...Object.fromEntries(
      Object.entries(assignment.data ?? {}).map(([name, text]) => [prefix + name.slice(2), text]),
    ),
    [prefix + MEASURED]: measuredText(folder, assignment),
  };
}

/** These files and folders of the package. */
export function packageFiles(names: string[], prefix: string): Files {
  const files = names
    .map((name) => path.join(PACKAGE_ROOT, name))
    .flatMap((place) => (statSync(place).isFile() ? [place] : filesIn(place)));
  return readAll(PACKAGE_ROOT, files, prefix);
}

/** A folder under `template`, with each key of `values` replaced in names and contents. */
export function fromTemplate(name: string, values: Record<string, string>): Record<string, string> {
  const root = path.join(PACKAGE_ROOT, "packages/course/template", name);
  if (!existsSync(root))
    throw userError`This is a student's copy of Gridbook, which cannot do that. Run it in the course's own folder.`;
  const fill = (text: string): string =>
    text.replace(/__(\w+?)__/g, (found, key) => values[key] ?? found);
  return Object.fromEntries(
    filesIn(root).map((file) => [
      // The marks keep git, npm and editors from acting on the template's own files.
      fill(relativeName(root, file))
        .replace(/\.template$/, "")
        .replace(/^dot-/, "."),
      fill(readText(file)),
    ]),
  );
}
