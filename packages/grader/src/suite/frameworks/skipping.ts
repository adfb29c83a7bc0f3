import type { TestRun } from "../test-run";

/** A test that skips itself as it runs has not passed, so it earns nothing. */
export const skipRunningTest = (testRun: TestRun): never =>
  testRun.fail({ type: "notice", words: "The test skipped itself, so it earns no points." });
