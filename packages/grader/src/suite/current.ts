// The test run that is under way. A test file's `expect` and the authors' API find it here.
import { userError } from "@gridbook/common";
import { watchBuiltIns } from "./built-ins";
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
  const { isMeasuring } = testRun.options;
  const onSourceRead = (): void => {
    testRun.readsSource = true;
  };
  clearCurrent();
  current = testRun;
  returnGlobals = borrowGlobals(
    testRun.seed,
    testRun.session,
    isMeasuring ? onSourceRead : undefined,
  );
  if (isMeasuring) testRun.findReplacedBuiltIn = watchBuiltIns();
  try {
    return work(testRun);
  } finally {
    clearCurrent();
  }
}

export function clearCurrent(): void {
  returnGlobals?.();
  returnGlobals = undefined;
  current = undefined;
}
