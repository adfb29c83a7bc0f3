// The test run that is under way. A test file's `expect` and the authors' API find it here.
import { userError } from "@gridbook/common";
import { watchBuiltIns } from "./built-ins";
import { evaluatorLoans } from "./student-code/evaluators";
import { extensionLoans } from "./student-code/extensions";
import { borrowGlobals } from "./globals";
import type { TestRun } from "./test-run";

let current: TestRun | undefined;
let returnGlobals: (() => void) | undefined;

/** `what` is the function that needs one. */
export function currentTestRun(what: string): TestRun {
  if (current) return current;
  throw userError`${what} works only in an assignment's test file, under Gridbook.`;
}

/** Runs `work` with this as the current run. If the clock cuts it off, `clearCurrent` tidies up. */
export function whileCurrent<T>(testRun: TestRun, work: (testRun: TestRun) => T): T {
  clearCurrent();
  current = testRun;
  const loans = [...evaluatorLoans(testRun), ...extensionLoans(testRun)];
  returnGlobals = borrowGlobals(testRun.seed, testRun.session, loans);
  // A starter may fail a test before that gets to a built-in, so measuring it does not show all.
  if (testRun.options.isMeasuring || testRun.assignment.lacksReference)
    testRun.findReplacedBuiltIn = watchBuiltIns();
  try {
    return work(testRun);
  } finally {
    // Each look puts back one built-in that a test has left replaced.
    while (testRun.findReplacedBuiltIn?.()) continue;
    clearCurrent();
  }
}

export function clearCurrent(): void {
  returnGlobals?.();
  returnGlobals = undefined;
  current = undefined;
}
