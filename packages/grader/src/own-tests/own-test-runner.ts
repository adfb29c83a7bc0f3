// A student's own tests, run on one program: the student's code, or the reference.
import { describeFault, type Fault, LIMITS } from "@gridbook/sandbox";
import type { Check } from "../assignment/assignment";
import type { Attempt } from "../attempts/attempt";
import type { Failure } from "../suite/failure";
import { type GradingContext, withTestRun } from "../attempts/context";
import { collect, type Plan, type PlannedTest, type TestResult } from "../suite/run";
import type { TestRun } from "../suite/test-run";
import { runSeries, type Series } from "../attempts/series";
import { BODY, declaring } from "./declare";

export type OwnTest = PlannedTest & { title: string };

/** `suspect` is the call of the test's own function, which the player follows. */
export type OwnTestResult = Attempt & {
  test: OwnTest;
  /** The units that the test called itself. */
  asked: string[];
};

export interface Survey {
  /** Set if the file itself fails, so that it has no tests. */
  failure?: Failure;
  outcomes: OwnTestResult[];
}

/** How often a test that fails even with no bug is dropped, and the rest are tried again. */
const MAX_TRIES = 5;

export class OwnTestRunner {
  private surveyed?: Promise<Survey>;

  /** `first` is any check with a bug. What its hooks supply, the tests have too. */
  constructor(
    readonly context: GradingContext,
    private readonly first: Check,
  ) {}

  /** What each test does with no bug. */
  survey(): Promise<Survey> {
    return (this.surveyed ??= this.runAll());
  }

  /** Whether one of these tests passes with no bug, and fails with this one. */
  async catches(check: Check, bug: number, tests: OwnTest[]): Promise<boolean> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const catcher = await this.firstToFail(check, tests, bug);
      if (!catcher) return false;
      const unfit = await this.firstToFail(check, tests.slice(0, tests.indexOf(catcher) + 1));
      if (!unfit) return true;
      tests = tests.filter((test) => test !== unfit);
    }
    return false;
  }

  private seriesOf(check: Check, tests: OwnTest[], bug?: number): Series {
    const other = declaring(check, bug);
    return { tests, within: [], budget: this.budget, other };
  }

  /** A test gets what the most demanding check does. */
  private get budget(): Series["budget"] {
    const all = this.context.assignment.functions.flatMap(({ checks }) => checks);
    const steps = Math.max(...all.map((each) => each.steps));
    return { steps, totalSteps: LIMITS.totalSteps, calls: LIMITS.calls };
  }

  private async runAll(): Promise<Survey> {
    const { context, first, budget } = this;
    const plan = { ...this.seriesOf(first, []), without: [] };
    const [failure, tests] = await withTestRun(context, "own tests", budget, (testRun) => {
      const { broken, tests } = collect(testRun, plan);
      const all = tests.map(({ path, title, blocks }) => ({
        ...budget,
        path,
        title: [...blocks.map((block) => block.title), title].filter(Boolean).join(" "),
      }));
      return [broken[0] && failureOf(broken[0].failure!, testRun), all];
    });
    if (failure) return { failure, outcomes: [] };
    const unrun = { replaced: [], called: [], calledAtLoad: [], asked: [] };
    const read = (
      { test, testFailure, segments }: TestResult,
      testRun: TestRun,
      plan: () => Plan,
    ): OwnTestResult => {
      const body = bodyOn(testRun);
      return {
        ...unrun,
        test: test as OwnTest,
        plan,
        call: testFailure?.call,
        suspect: body,
        called: segments.flatMap(({ called }) => called),
        asked: testRun.log.calls.map(({ callee }) => callee.unit.name),
        failure: testFailure && failureOf(testFailure, testRun),
      };
    };
    const lost = (fault: Fault, index: number): OwnTestResult => ({
      ...unrun,
      test: tests[index],
      failure: { kind: "loop", words: describeFault(fault) },
    });
    const series = this.seriesOf(first, tests);
    return { outcomes: await runSeries(context, "own", series, {}, { read, lost }) };
  }

  private async firstToFail(
    check: Check,
    tests: OwnTest[],
    bug?: number,
  ): Promise<OwnTest | undefined> {
    const key = `own ${check.id} ${bug} ${tests.length}`;
    const failures = await runSeries<OwnTest | undefined>(
      this.context,
      key,
      this.seriesOf(check, tests, bug),
      {},
      {
        read: ({ test, testFailure }) => testFailure && (test as OwnTest),
        lost: (_, index) => tests[index],
        until: (failed) => failed !== undefined,
      },
    );
    return failures.find((failed) => failed !== undefined);
  }
}

/** The call of a test's or a hook's function that went wrong. */
function bodyOn({ log }: TestRun): Attempt["call"] {
  const bodies = log.calls.filter(({ callee }) => callee.name === BODY);
  return bodies.find(({ outcome }) => outcome.fault) ?? bodies.at(-2);
}

/** With the line of the test, and all that it printed. */
function failureOf(
  { failure, call }: NonNullable<TestResult["testFailure"]>,
  testRun: TestRun,
): Failure {
  const body = bodyOn(testRun);
  const at = failure.at ?? body?.outcome.fault?.at;
  const printed = body && testRun.describe({ type: "notice", words: "" }, body).failure.printed;
  const whole = { ...failure, ...testRun.program.pointAt(at), printed };
  return call?.callee.name === BODY ? { ...whole, call: undefined, setup: undefined } : whole;
}
