// Gives each of some tests a result, in as few fresh worlds as runaways allow.
import { type Budget, type Fault, type RunOptions, Stopped } from "@gridbook/sandbox";
import { withStage } from "../rig";
import { type Plan, type Ran, runTests } from "./run";
import type { Stage } from "./stage";

export type Series = Omit<Plan, "without"> & Partial<Plan>;

/**
 * `read` is given each result while the stage is as that test left it, with the plan that ends in
 * that test. `lost` stands for a test whose own loop never ends.
 */
export async function runSeries<T>(
  rig: Parameters<typeof withStage>[0],
  key: string,
  series: Series,
  options: RunOptions,
  read: (ran: Ran, stage: Stage, plan: () => Plan) => T,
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
      await withStage(
        rig,
        go > 0 ? `${key} (${go})` : key,
        { ...series.budget, ...options },
        (stage) => {
          for (const ran of runTests(rig.assignment, stage, plan)) {
            // The memory may be full of what earlier tests left, for which Node would have had room.
            const isFull =
              ran.explained?.failure.kind === "memory" && stage.spoiltIn === ran.test.path;
            if (isFull && ran.test !== plan.tests[0]) return;
            const upToHere = (): Plan => ({
              ...plan,
              tests: plan.tests.slice(0, plan.tests.indexOf(ran.test) + 1),
            });
            results.set(ran.test, read(ran, stage, upToHere));
          }
          if (stage.spoiltIn?.length) without = [...plan.without, stage.spoiltIn];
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
