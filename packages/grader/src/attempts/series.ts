// Gives each of some tests a result, in as few fresh worlds as runaways allow.
import { type Budget, type Fault, type RunOptions, Stopped } from "@gridbook/sandbox";
import { withTestRun } from "./context";
import { type Plan, type TestResult, runTests } from "../suite/run";
import type { TestRun } from "../suite/test-run";

export type Series = Omit<Plan, "without"> & Partial<Plan>;

/**
 * `read` is given each result while the test run is as that test left it, with the plan that ends in
 * that test. `lost` stands for a test whose own loop never ends.
 */
export async function runSeries<T>(
  context: Parameters<typeof withTestRun>[0],
  key: string,
  series: Series,
  options: RunOptions,
  read: (ran: TestResult, testRun: TestRun, plan: () => Plan) => T,
  lost: (fault: Fault, index: number) => T,
): Promise<T[]> {
  const results = new Map<Plan["tests"][number], T>();
  let { without = [] } = series;
  for (let go = 0; results.size < series.tests.length; go++) {
    const plan = {
      ...series,
      without,
      tests: series.tests.filter((test) => !results.has(test)),
    };
    try {
      await withTestRun(
        context,
        go > 0 ? `${key} (${go})` : key,
        { ...series.budget, ...options },
        (testRun) => {
          for (const ran of runTests(context.assignment, testRun, plan)) {
            // The memory may be full of what earlier tests left, for which Node would have had room.
            const isFull =
              ran.testFailure?.failure.kind === "memory" && testRun.spoiltIn === ran.test.path;
            if (isFull && ran.test !== plan.tests[0]) return;
            const upToHere = (): Plan => ({
              ...plan,
              tests: plan.tests.slice(0, plan.tests.indexOf(ran.test) + 1),
            });
            results.set(ran.test, read(ran, testRun, upToHere));
          }
          if (testRun.spoiltIn?.length) without = [...plan.without, testRun.spoiltIn];
        },
      );
    } catch (error) {
      const next = plan.tests.find((test) => !results.has(test));
      if (!(error instanceof Stopped)) throw error;
      if (next) results.set(next, lost(error.fault, series.tests.indexOf(next)));
    }
  }
  return series.tests.map((test) => results.get(test)!);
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
