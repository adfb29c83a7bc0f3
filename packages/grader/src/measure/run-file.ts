// Runs one test file on the reference, and decides whether its tests run in order or each afresh.
import { textOf, UserError, userError } from "@gridbook/common";
import { type Budget, isRunaway } from "@gridbook/sandbox";
import { isCodeFile, type Unit, unitsOf } from "@gridbook/source";
import { largestOf, runSeries } from "../attempts/series";
import { isKnownRule, unknownRule } from "../authoring/rules";
import type { TestFailure } from "../suite/cause";
import type { TestResult } from "../suite/run";
import type { TestRun } from "../suite/test-run";
import type { Test } from "../suite/tree";
import { budgetForMeasuring, type ReferenceContext } from "./runs";

/** What one test did on the reference. */
export interface ReferenceRun {
  test: Test;
  passes: boolean;
  needs: Budget;
  asked: Unit[];
  printers: string[];
  promisers: string[];
  /** The results that it asked to be exactly some number. */
  exactNumbers: number[];
  /** The student's file that the tests had last used when it ended, and a script before any other. */
  file?: string;
  isAlone?: boolean;
  isUnawaited?: boolean;
  bugs?: string[][];
}

export interface TestFile {
  tests: Test[];
  /** The path of the describe that stands for the file. */
  within: number[];
}

/** Each starts by running the whole file again, so more would take a time that grows as their square. */
const MAX_ALONE = 1000;

/** In place of a test's result, once it is known that its file runs programs. */
const RUNS_PROGRAMS = "runs programs";

export const TO_GET_A_DOM =
  "For a DOM, add testEnvironment: jsdom to assignment.yaml, or to the Jest config.";

const EXCESSES: Record<string, string> = {
  loop: "takes over 50 million steps in a call, or 100,000 calls, too many to allow a whole class",
  recursion: "goes too deep for the sandbox, which allows about 1,000 calls",
  memory: "needs more memory than the sandbox has",
  flood: "prints more than the sandbox allows",
};

/**
 * Tests run in order, as in Jest, unless one of them restarts the program or types input. Then each
 * starts afresh, as a program does. This is the one place that decides that, and a check's `isAlone`
 * records it. `mayFlood` is set while even debugging prints count as output.
 */
export async function runFile(
  context: ReferenceContext,
  file: TestFile,
  mayFlood: boolean,
): Promise<ReferenceRun[]> {
  const { tests } = file;
  const units = new Map(
    context.runner.program.wanted.flatMap(unitsOf).map((unit) => [unit.name, unit]),
  );
  const read: Reader<ReferenceRun> = (test, result, testRun) => {
    refuseUngradable(test, result.testFailure, testRun, mayFlood);
    return summarise(test, result, testRun, units);
  };
  const trial = await runOnReference<ReferenceRun | typeof RUNS_PROGRAMS>(
    context,
    file,
    (test, result, testRun) => (testRun.isProgram ? RUNS_PROGRAMS : read(test, result, testRun)),
  );
  if (trial.every((run) => run !== RUNS_PROGRAMS)) return trial;

  if (tests.length > MAX_ALONE)
    throw userError`assignments/${context.assignment.slug} has ${tests.length} tests, and a file that uses restart or types input may have ${MAX_ALONE}. Put several cases in each test.`;
  const alone: ReferenceRun[] = [];
  for (const test of tests) {
    const [run] = await runOnReference(context, { tests: [test], within: test.path }, read);
    alone.push({ ...run, isAlone: true });
  }
  if (mayFlood || alone.every(({ passes }) => passes)) return alone;

  // What still fails may rely on the tests before it.
  const inOrder = await runOnReference(context, file, read);
  return alone.map((run, index) => (!run.passes && inOrder[index].passes ? inOrder[index] : run));
}

type Reader<T> = (test: Test, result: TestResult, testRun: TestRun) => T;

export function runOnReference<T>(
  context: ReferenceContext,
  { tests, within }: TestFile,
  read: Reader<T>,
): Promise<T[]> {
  const budget = budgetForMeasuring(context.assignment);
  const planned = tests.map((test) => ({ ...budget, path: test.path, test }));
  const series = { tests: planned, within, budget, isAlone: within === tests[0].path };
  return runSeries<T>(
    context,
    `${within}`,
    series,
    {},
    {
      read: (result, testRun) =>
        read((result.test as (typeof planned)[number]).test, result, testRun),
      until: (result) => result === RUNS_PROGRAMS,
      lost(_, index): never {
        const message = `the test "${tests[index].title}" never ends. Look for a loop in it.`;
        throw new UserError(message, `assignments/${context.assignment.slug}`);
      },
    },
  );
}

function refuseUngradable(
  { title }: Test,
  testFailure: TestFailure | undefined,
  testRun: TestRun,
  mayFlood: boolean,
): void {
  const kind = testFailure?.failure.kind;
  // A starter may well run away: that may be the bug to mend.
  const isAllowed = testRun.assignment.lacksReference || (kind === "flood" && mayFlood);
  if (kind && isRunaway(kind) && !isAllowed)
    testRun.refuse(
      `In the test "${title}", the solution ${EXCESSES[kind] ?? EXCESSES.loop}. Make the case smaller, or skip the test.`,
    );
  const global = testFailure && browserGlobalIn(testFailure);
  if (global && !testRun.assignment.hasDom)
    testRun.refuse(`The test "${title}" needs ${global}. ${TO_GET_A_DOM}`);
  const unknown = [...testRun.sourceRules].find((rule) => !isKnownRule(rule, testRun.program));
  if (unknown) testRun.refuse(unknownRule(unknown));
}

/** The one that the test or the reference failed for want of, if either did. */
function browserGlobalIn({ failure, call }: TestFailure): string | undefined {
  if (failure.cause !== "ReferenceError" && failure.kind !== "other") return undefined;
  const said = `${textOf(failure)} ${call?.outcome.fault?.text}`;
  return /\b(document|window)'? is not defined/.exec(said)?.[1];
}

function summarise(
  test: Test,
  { testFailure, segments }: TestResult,
  testRun: TestRun,
  units: Map<string, Unit>,
): ReferenceRun {
  const asked = new Set(segments.flatMap((segment) => segment.asked));
  const reached = [...testRun.reached.keys()];
  const exactCalls = segments.flatMap(({ calls }) => calls).filter(({ isExact }) => isExact);
  return {
    test,
    passes: !testFailure,
    file: reached.findLast(isCodeFile) ?? reached.at(-1),
    needs: largestOf(segments.map(({ needs }) => needs)),
    asked: [...asked].flatMap((name) => units.get(name) ?? []),
    bugs: testRun.bugs.length > 0 ? testRun.bugs.map((bug) => Object.keys(bug)) : undefined,
    isUnawaited: testRun.unawaited.length > 0 || undefined,
    printers: [...testRun.printers],
    promisers: [...testRun.log.promisers],
    exactNumbers: exactCalls.map(({ returned }) => returned as number),
  };
}
