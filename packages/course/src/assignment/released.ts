// A folder of the first release has its checks in checks.ts, and a test file that only names them.
import { UserError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader";
import { PACKAGES, type Sources } from "@gridbook/grader/front-end";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { shownPath } from "../disk/invocation";
import { suiteFileOf } from "./job";
import { loadModule } from "./module";

export const RELEASED_SUITE =
  'require("@gridbook/cli/suite").defineSuite(require("./checks").default);';

export const checksFileOf = (folder: string): string => path.join(folder, "checks.ts");

/** What checks.ts declares, if the folder is of that form. */
export function readReleased(folder: string): Assignment | undefined {
  const [file, suite, slug] = [checksFileOf(folder), suiteFileOf(folder), path.basename(folder)];
  if (existsSync(suite) && !readFileSync(suite, "utf8").includes("@gridbook/cli/suite")) return;
  const { default: assignment } = loadModule(file) as { default?: Assignment };
  if (assignment?.slug === slug) return assignment;
  throw new UserError(
    `${shownPath(file)} must end in export default defineAssignment({ slug: "${slug}", ... }), with the folder's name as the slug.`,
  );
}

/** The packages that a checks.ts imports, and that Gridbook does not supply. */
export function foreignPackagesOf({ suite }: Sources): string[] {
  const names = Object.values(suite.isReleased ? suite.files : {}).flatMap(({ code }) =>
    [...code.matchAll(/= require\('([^.'][^']*)'\)/g)].map((match) => match[1]),
  );
  return [...new Set(names)].filter((name) => !PACKAGES.includes(name));
}
