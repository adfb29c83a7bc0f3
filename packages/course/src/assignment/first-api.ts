// A folder of the first check API has its checks in checks.ts, and a test file that only names them.
import { userError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader";
import {
  measure,
  measureDeclared,
  PACKAGES,
  type Measures,
  type Sources,
} from "@gridbook/grader/front-end";
import { KIT, specifiersIn, type Submission } from "@gridbook/source";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { shownPath } from "../disk/invocation";
import { engine } from "./engine";
import { suiteFileOf } from "./job";
import { loadModule } from "./module";

export const DECLARING_SUITE =
  'require("@gridbook/cli/suite").defineSuite(require("./checks").default);';

export const checksFileOf = (folder: string): string => path.join(folder, "checks.ts");

/** What checks.ts declares, if the folder is of that form. */
export function readDeclared(folder: string): Assignment | undefined {
  const [file, suite, slug] = [checksFileOf(folder), suiteFileOf(folder), path.basename(folder)];
  if (existsSync(suite) && !readFileSync(suite, "utf8").includes("@gridbook/cli/suite")) return;
  const { default: assignment } = loadModule(file) as { default?: Assignment };
  if (assignment?.slug === slug) return assignment;
  throw userError`${shownPath(file)} must end in export default defineAssignment({ slug: "${slug}", ... }), with the folder's name as the slug.`;
}

/** A checks.ts may import any package, and has a kit of its own. */
export const packagesOf = (files: Sources["suite"]["files"]): string[] => [
  ...new Set([
    KIT,
    ...Object.values(files)
      .flatMap(({ code }) => specifiersIn(code).map(({ path }) => path))
      .filter((name) => !name.startsWith(".") && !PACKAGES.includes(name)),
  ]),
];

/** Those of them that Gridbook does not supply. */
export const foreignPackagesOf = ({ suite }: Sources): string[] =>
  (suite.packages ?? []).filter((name) => name !== KIT);

export function measureFolder(
  folder: string,
  sources: Sources,
  reference: Submission,
  heading: Pick<Measures, "title" | "summary">,
): Promise<Measures> {
  const declared = readDeclared(folder);
  const plainly = (): Promise<Measures> => measure(engine, sources, reference, heading);
  return declared ? measureDeclared(declared, reference, plainly) : plainly();
}
