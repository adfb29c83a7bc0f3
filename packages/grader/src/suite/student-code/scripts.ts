// Runs a student's file as a plain script, and text that a test has made from one.
import { isCodeFile } from "@gridbook/source";
import type { TestRun } from "../test-run";
import { GHOST } from "./ghost";

/** As `eval` would: an error in the file is thrown at the test. */
export function runScript(testRun: TestRun, file: string, isInPage = false): void {
  if (file in testRun.program.submission) testRun.reach(file);
  if (!testRun.options.usesGhosts) testRun.session.modules.runScript(`./${file}`, isInPage);
}

/** As a page would, which goes on after an error with whatever the script had declared. */
export function inPage(testRun: TestRun, run: () => void): void {
  testRun.hasWindow = true;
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

export interface SplitText {
  /** The files whose whole text it has, in its order. */
  files: string[];
  rest: string;
}

/**
 * Text is run as it is, with no line numbers, steps or stand-ins. So each file that a text holds
 * whole is taken out of it, to be run as that file.
 */
export function splitOffFiles({ assignment, program }: TestRun, text: string): SplitText {
  if (!assignment.ownStarter) return { files: [], rest: text };
  const given = Object.entries(assignment.modules).map(([path, code]) => [path.slice(2), code]);
  const held = [...Object.entries(program.submission), ...given]
    .filter(([file, code]) => isCodeFile(file) && code.trim() !== "")
    .sort(([, a], [, b]) => b.length - a.length);

  const places = new Map<string, number>();
  let rest = text;
  for (const [file, code] of held) {
    if (!rest.includes(code)) continue;
    places.set(file, text.indexOf(code));
    rest = rest.replace(code, "\n");
  }
  const files = [...places].sort(([, a], [, b]) => a - b).map(([file]) => file);
  return { files, rest };
}

/** As global code. Gives the value of its last expression. */
export function runText(testRun: TestRun, text: string, isInPage = false): unknown {
  const { files, rest } = splitOffFiles(testRun, text);
  for (const file of files) runScript(testRun, file, isInPage);
  return evaluate(testRun, rest);
}
