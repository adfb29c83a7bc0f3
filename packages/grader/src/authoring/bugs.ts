// `toCatch`: a check on a student's own tests. Here it only notes its bug. ../own-tests runs the tests.
import { OWN_TESTS, unitsOf } from "@gridbook/source";
import type { TestRun } from "../suite/test-run";

/* eslint-disable @typescript-eslint/no-explicit-any -- The author's functions have any signature. */
type Wrapper = (right: (...args: any[]) => any) => (this: any, ...args: any[]) => unknown;
/* eslint-enable @typescript-eslint/no-explicit-any */

/** By a function's name or a "Class.method", what makes a wrong one of the right one. */
export type Bug = Record<string, Wrapper>;

/** Stands for the student's own `*.spec.ts`, in `expect(ownTests).toCatch(...)`. */
export const ownTests = Symbol(OWN_TESTS);

export function toCatch(testRun: TestRun, tests: unknown, [bug]: [Bug]): void {
  const { wanted } = testRun.program;
  if (tests !== ownTests) testRun.refuse("toCatch is for expect(ownTests), from @gridbook/grader.");
  if (!wanted.some(({ name }) => name === OWN_TESTS))
    testRun.refuse(
      "toCatch needs model tests. Add a file whose name ends in .spec.ts to staff/solution, or give it as another --solution.",
    );
  const units = wanted
    .filter(({ kind, isScript }) => kind !== "value" && !isScript)
    .flatMap(unitsOf);
  const entries = Object.entries(Object(bug));
  if (entries.length === 0 || entries.some(([, wrapper]) => typeof wrapper !== "function"))
    testRun.refuse(
      "toCatch needs a bug, such as { median: (right) => (xs) => right(xs.slice(1)) }.",
    );
  for (const [key] of entries)
    if (!units.some(({ name }) => name === key))
      testRun.refuse(
        `toCatch cannot wrap ${key}. Name an exported function, or a method as "Class.method".`,
      );
  testRun.session.noteAsked(OWN_TESTS);
  testRun.bugs.push(bug);
}
