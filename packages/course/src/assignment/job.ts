// The files of an assignment's folder, and the grading job that they make.
import type { Assignment } from "@gridbook/grader";
import type { Job } from "@gridbook/grader/front-end";
import { DEFAULT_SEED, UserError } from "@gridbook/sandbox";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

export const studentFileOf = (folder: string): string =>
  path.join(folder, `${path.basename(folder)}.ts`);

export const suiteFileOf = (folder: string): string =>
  path.join(folder, `${path.basename(folder)}.test.ts`);

export const referenceFileOf = (folder: string): string =>
  path.join(folder, "staff", "solution.ts");

export function jobFor(
  assignment: Assignment,
  folder: string,
  source: string,
  seed = DEFAULT_SEED,
): Job {
  const modules = (assignment.modules ?? []).map((name) => [
    name,
    readFileSync(path.join(folder, `${name}.ts`), "utf8"),
  ]);
  const referenceFile = referenceFileOf(folder);
  const reference = existsSync(referenceFile) ? readFileSync(referenceFile, "utf8") : undefined;
  const ghost = assignment.functions.find(
    ({ name }) => reference?.includes(`export function ${name}(`) === false,
  );
  if (ghost) {
    throw new UserError(
      `assignments/${assignment.slug}/checks.ts has checks for ${ghost.name}, but staff/solution.ts has no "export function ${ghost.name}". Correct the name, or write the function.`,
    );
  }
  return {
    assignment,
    source,
    seed,
    modules: Object.fromEntries(modules) as Job["modules"],
    reference,
  };
}
