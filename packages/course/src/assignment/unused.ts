// The files in an assignment's folder that its measurement did not use.
import { userError } from "@gridbook/common";
import type { Sources } from "@gridbook/grader/front-end";
import path from "node:path";
import { relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { possibleDataOf } from "./data";
import { type AssignmentFolder, pathIn } from "./folder";
import { isWithin } from "./listing";
import { inputsHashOf } from "./measured";
import { filesOf } from "./sources";

/** Where Jest's users keep tests: beside the code, or in a folder for them. */
const TEST_FILE =
  /^((tests?|specs?)\/(.*\/)?)?[^/]*\.(test|spec)\.[cm]?[jt]sx?$|^__tests__\/.*\.[cm]?[jt]sx?$/;

function unusedCodeIn(folder: AssignmentFolder, sources: Sources): string[] {
  const imported = filesOf(folder, sources).map((file) => relativeName(folder.path, file));
  const used = new Set([...imported, ...sources.files]);
  return folder
    .listing()
    .files.filter((name) => /\.[cm]?[jt]sx?$/.test(name) && !used.has(name))
    .filter((name) => !isWithin(name, "staff") && !isWithin(name, "demo"));
}

/**
 * Changes when a file turns up that the tests might read, or that the give list might cover.
 * Empty if every such file is in use, as in an autograder's copy of the folder.
 */
export function unusedHashOf(
  folder: AssignmentFolder,
  sources: Sources,
  withStaff = false,
): string {
  const data = sources.data ?? {};
  const unread = possibleDataOf(folder, withStaff).filter((name) => !(`./${name}` in data));
  const unused = [...unread, ...unusedCodeIn(folder, sources)];
  return unused.length > 0 ? inputsHashOf(...unused) : "";
}

/** Unless assignment.yaml lists them, one test file is run, and the tests in another would count for nothing. */
export function refuseUnusedTests(
  folder: AssignmentFolder,
  sources: Sources,
  named: string[],
): void {
  const stray = unusedCodeIn(folder, sources).find(
    (name) => TEST_FILE.test(name) && !named.includes(name),
  );
  if (!stray || folder.settings.tests) return;
  const both = [path.basename(folder.testFiles[0]), stray].join(", ");
  throw userError`${shownPath(pathIn(folder, stray))} has tests that would not be graded. Move it out of the folder, or list all the test files in ${shownPath(folder.settingsFile)}:\n\n  tests: [${both}]`;
}
