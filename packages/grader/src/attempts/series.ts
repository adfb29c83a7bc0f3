// Gives each of some tests a result. A runaway spoils its sandbox, so the later tests go on in a fresh one.
import { type Budget, type Fault, type RunOptions, Stopped } from "@gridbook/sandbox";
import { withTestRun } from "./context";
import { type Plan, type PlannedTest, type TestResult, runTests } from "../suite/run";
import type { TestRun } from "../suite/test-run";

export type Series = Omit<Plan, "without"> & Partial<Plan>;

export interface SeriesReader<T> {
  /** Is given each result while the test run is as that test left it, and the plan that ends in that test. */
  read: (result: TestResult, testRun: TestRun, plan: () => Plan) => T;
  /** Stands for a test whose own loop never ends. */
  lost: (fault: Fault, index: number) => T;
  /** Ends the series after a result. */
  until?: (result: T) => boolean;
}

export async function runSeries<T>(
  context: Parameters<typeof withTestRun>[0],
  key: string,
  series: Series,
  options: RunOptions,
  { read, lost, until }: SeriesReader<T>,
): Promise<T[]> {
  const results = new Map<PlannedTest, T>();
  let without = series.without ?? [];
  let isOver = false;

  function keep(test: PlannedTest, result: T): void {
    results.set(test, result);
    isOver ||= until?.(result) ?? false;
  }

  function runPlan(plan: Plan, testRun: TestRun): void {
    for (const result of runTests(testRun, plan)) {
      const { test, testFailure } = result;
      // The memory may be full of what earlier tests left, for which Node would have had room.
      const isFull = testFailure?.failure.kind === "memory" && testRun.spoiltIn === test.path;
      if (isFull && test !== plan.tests[0]) return;
      const upToHere = (): Plan => ({
        ...plan,
        tests: plan.tests.slice(0, plan.tests.indexOf(test) + 1),
      });
      keep(test, read(result, testRun, upToHere));
      if (isOver) return;
    }
    if (testRun.spoiltIn?.length) without = [...plan.without, testRun.spoiltIn];
  }

  for (let go = 0; !isOver && results.size < series.tests.length; go++) {
    const plan = { ...series, without, tests: series.tests.filter((test) => !results.has(test)) };
    const name = go > 0 ? `${key} (${go})` : key;
    try {
      await withTestRun(context, name, { ...series.budget, ...options }, (testRun) =>
        runPlan(plan, testRun),
      );
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const next = plan.tests.find((test) => !results.has(test));
      if (next) keep(next, lost(error.fault, series.tests.indexOf(next)));
    }
  }
  return series.tests.filter((test) => results.has(test)).map((test) => results.get(test) as T);
}

/** The larger of each part. */
export const largestOf = (budgets: Budget[]): Budget =>
  budgets.reduce(
    (most, each) => ({
      steps: Math.max(most.steps, each.steps),
      totalSteps: Math.max(most.totalSteps, each.totalSteps),
      calls: Math.max(most.calls, each.calls),
      reserve: Math.max(most.reserve ?? 0, each.reserve ?? 0),
      reserveSteps: each.reserveSteps,
    }),
    { steps: 0, totalSteps: 0, calls: 0 },
  );
