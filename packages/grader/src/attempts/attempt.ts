// Runs checks on a submission, and reads from each result what blame needs to know.
import { describeFault, type RunOptions, type Tape } from "@gridbook/sandbox";
import { type Check, isAbout } from "../assignment/assignment";
import type { Call } from "../suite/call";
import type { TestFailure } from "../suite/cause";
import type { Failure, Printed } from "../suite/failure";
import { type GradingContext, withTestRun } from "./context";
import { type Plan, type TestResult, runTests } from "../suite/run";
import type { TestRun } from "../suite/test-run";
import { largestOf, runSeries, type Series } from "./series";

/** One go at one check, with some units replaced by the reference's or with none. */
export interface Attempt extends Partial<TestFailure> {
  replaced: string[];
  /** The units that ran in it, and any failing ones that are seen to have left something for it. */
  called: string[];
  /** Those that ran while the file loaded. */
  calledAtLoad: string[];
  /** The latest call of what the check is about, if the failure showed only in a later one. */
  suspect?: Call;
  printed?: Printed;
  /** On a pass that is well within its budgets, the exports that it imported. */
  used?: string[];
  /** On such a pass by itself, what passed across the boundary, and in which kind of session. */
  recording?: { tape: Tape; tapeKey: string };
  /** How to run it again. */
  plan?: () => Plan;
}

export const aloneOf = (check: Check): Series => ({
  tests: [check],
  within: check.path,
  budget: check,
  isAlone: true,
});

/** An attempt at each test of a series, all of which are checks. */
export function attemptSeries(
  context: GradingContext,
  key: string,
  series: Series,
  replaced: string[],
): Promise<Attempt[]> {
  // With step 0, the code is instrumented and nothing is traced.
  const tracing = context.isInstrumented ? { step: 0, passing: [], maxSteps: 0 } : undefined;
  const isTaped = series.isAlone && !tracing && context.shortcuts.tapes;
  return runSeries<Attempt>(
    context,
    key,
    series,
    { replaced, tracing, isTaped },
    {
      read: (result, testRun, plan) => ({ replaced, plan, ...readResult(result, testRun) }),
      lost: (fault) => unrun(replaced, { kind: "loop", words: describeFault(fault) }),
    },
  );
}

/** An attempt in which no code was seen to run. */
export const unrun = (replaced: string[], failure: Failure): Attempt => ({
  replaced,
  called: [],
  calledAtLoad: [],
  failure,
});

function readResult(
  { test, testFailure, segments }: TestResult,
  testRun: TestRun,
): Omit<Attempt, "replaced"> {
  const check = test as Check;
  const { calls } = testRun.log;
  const called = [...new Set(segments.flatMap((each) => each.called))];
  const calledAtLoad = [...new Set(segments.flatMap((each) => each.calledAtLoad))];
  if (testFailure) {
    // A starter seldom has the methods yet, so without a reference the subjects leave those out.
    const knowsSubjects = !testRun.assignment.lacksReference;
    const suspect = knowsSubjects ? earlierSuspect(check, calls, testFailure.call) : undefined;
    return { called, calledAtLoad, ...testFailure, suspect };
  }

  const pass = { called, calledAtLoad, printed: testRun.options.describer.printsIn(calls) };
  const needs = largestOf(segments.map((each) => each.needs));
  // Near a limit, the rest of the file may tip the balance. A rule reads more than what ran,
  // and so does a test that reads source.
  const isNearLimit = needs.steps >= check.steps / 2 || needs.totalSteps >= check.totalSteps / 2;
  if (isNearLimit || testRun.sourceRules.size > 0 || testRun.session.sandbox.hasShownSource)
    return pass;
  const { tape, tapeKey, modules } = testRun.session;
  return { ...pass, recording: tape && { tape, tapeKey }, used: [...modules.used] };
}

/** A wrong `push` shows only in a later `size()`, and the call to look into is then the `push`. */
function earlierSuspect(check: Check, calls: Call[], shownIn?: Call): Call | undefined {
  const isSubject = ({ callee }: Call): boolean => isAbout(check, callee.unit.name);
  if (!shownIn || shownIn.outcome.fault || isSubject(shownIn)) return undefined;
  return calls.slice(0, calls.indexOf(shownIn)).findLast(isSubject);
}

/** An attempt at a check that starts afresh. The shortcuts each wrap one of these. */
export type AttemptAlone = (
  context: GradingContext,
  check: Check,
  replaced: string[],
) => Promise<Attempt>;

export const attemptAlone: AttemptAlone = async (context, check, replaced) => {
  const [attempt] = await attemptSeries(context, check.id, aloneOf(check), replaced);
  return attempt;
};

/** Runs a plan again, for what it leaves on the test run. */
export function rerun<T>(
  context: GradingContext,
  key: string,
  plan: Plan,
  options: RunOptions,
  read: (testRun: TestRun) => T,
): Promise<T> {
  return withTestRun(context, key, { ...plan.budget, ...options }, (testRun) => {
    Array.from(runTests(testRun, plan));
    return read(testRun);
  });
}
