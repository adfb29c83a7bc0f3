// Finds the Jest config of a test file that is being adopted. It is apart from the reading of one,
// since it needs to know where Gridbook is, and the site bundles all that loads an assignment.
import { userError } from "@gridbook/common";
import type { JestSettings } from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import path from "node:path";
import { readJestConfig } from "../assignment/jest-config";
import { jestConfigIn } from "../assignment/layout";
import { findUp } from "../disk/find-up";
import { shownPath } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";

/** The settings under which Jest runs a test file: those of the nearest config or package above it. */
export function jestSettingsFor(testFile: string): JestSettings {
  const isRoot = (folder: string): boolean =>
    jestConfigIn(folder) !== undefined || existsSync(path.join(folder, "package.json"));
  const root = findUp(path.dirname(testFile), isRoot);
  const isGridbooks = root === PACKAGE_ROOT || root === path.join(PACKAGE_ROOT, "assignments");
  const config = root && !isGridbooks && jestConfigIn(root);
  if (!config) return {};
  const { settings, setup } = readJestConfig(config);
  if (setup.length > 0)
    throw userError`${shownPath(config)} has setup files, which --tests does not take along. Give the whole folder with --from.`;
  return settings;
}
