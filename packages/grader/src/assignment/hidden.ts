// Hidden checks are measured in one suite with the public ones, so that blame can weigh both.
import type { Assignment, FunctionSpec, Suite } from "./assignment";

const BOTH = "./staff/both.js";

/** `files` holds both test files. A describe round each keeps its hooks and hints to itself. */
export function joinSuites(suite: Suite, hiddenEntry: string): Suite {
  const code = `describe("", () => void require("./public")); describe("", () => void require("./hidden"));`;
  const both = { code, imports: { "./public": suite.entry, "./hidden": hiddenEntry } };
  return { ...suite, entry: BOTH, files: { ...suite.files, [BOTH]: both } };
}

/** The file to name for a fault of the author's. The public one is measured by itself first. */
export function testFileOf({ entry, files }: Suite): string {
  return entry === BOTH ? files[BOTH].imports["./hidden"] : entry;
}

/** The file that has the describe or the test at a path. */
export function testFileAt({ entry, files }: Suite, path: number[]): string {
  if (entry !== BOTH) return entry;
  return files[BOTH].imports[path[0] === 0 ? "./public" : "./hidden"];
}

/** The path of the describe that stands for a test's file. Files share nothing. */
export const fileOf = ({ entry }: Suite, path: number[]): number[] =>
  path.slice(0, entry === BOTH ? 1 : 0);

/** Marks the hidden checks of an assignment that was measured on joined suites. */
export function markHidden(both: Assignment): Assignment {
  const functions = both.functions.map(({ name, checks }) => ({
    name,
    checks: checks.map((check) =>
      check.path[0] === 0 ? check : { ...check, id: `hidden: ${check.id}`, isHidden: true },
    ),
  }));
  return { ...both, functions };
}

/** Every check that counts, by export: the public ones as students have them, then the hidden. */
export function officialFunctions(assignment: Assignment, hidden?: Assignment): FunctionSpec[] {
  const rows = new Map(assignment.functions.map(({ name, checks }) => [name, checks]));
  for (const { name, checks } of hidden?.functions ?? []) {
    const own = checks.filter(({ isHidden }) => isHidden);
    if (own.length > 0) rows.set(name, [...(rows.get(name) ?? []), ...own]);
  }
  return [...rows].map(([name, checks]) => ({ name, checks }));
}
