// Which test files run together. Groups share nothing: each has its own modules, hooks and hints.
import type { Suite } from "./assignment";

/** Jest and Vitest run each file by itself. Mocha and Jasmine load all into one process. */
export function groupsOf({ tests, hidden, framework }: Suite): string[][] {
  const runTogether = framework === "mocha" || framework === "jasmine";
  const groups = runTogether ? [tests] : tests.map((file) => [file]);
  return hidden ? [...groups, [hidden]] : groups;
}

/** The path of the describe that stands for a test's group. A group that is alone needs none. */
export const groupOf = (suite: Suite, path: number[]): number[] =>
  path.slice(0, groupsOf(suite).length > 1 ? 1 : 0);
