// Runs a student's file as a plain script, and text that a test has made from one.
import { splitOffFiles } from "@gridbook/sandbox";
import type { TestRun } from "../test-run";
import { GHOST } from "./ghost";

/** As `eval` would: an error in the file is thrown at the test. */
export function runScript(testRun: TestRun, file: string, isInPage = false): void {
  if (file in testRun.program.submission) testRun.reach(file);
  if (!testRun.options.usesGhosts) testRun.session.modules.runScript(`./${file}`, isInPage);
}

/** As a page would, which goes on after an error with whatever the script had declared. */
export function inPage(testRun: TestRun, run: () => void): void {
  try {
    run();
  } catch (error) {
    // A trial call of prompt() is left unanswered, and the tests still get the script's functions.
    const isWaiting = testRun.fatal?.failure.kind === "input";
    if (testRun.isOver && !isWaiting) throw error;
    testRun.stoppedScript ??= testRun.failureFrom(error);
    testRun.fatal = undefined;
  }
}

/** Runs any text inside the sandbox. */
export function evaluate(testRun: TestRun, text: string): unknown {
  if (testRun.options.usesGhosts) return GHOST;
  testRun.session.modules.ensureLoaded();
  return testRun.session.sandbox.use("evaluate", [text]);
}

/** The files that a text holds whole, and the rest of it. */
export function splitText(
  { assignment, program }: TestRun,
  text: string,
): ReturnType<typeof splitOffFiles> {
  if (!assignment.ownStarter) return { files: [], rest: text };
  const given = Object.entries(assignment.modules).map(([path, code]) => [path.slice(2), code]);
  return splitOffFiles({ ...program.submission, ...Object.fromEntries(given) }, text);
}

/** As global code. Gives the value of its last expression. */
export function runText(testRun: TestRun, text: string): unknown {
  const { files, rest } = splitText(testRun, text);
  for (const file of files) runScript(testRun, file);
  return evaluate(testRun, rest);
}
