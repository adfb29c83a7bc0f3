// Runs tests one case at a time on an experiment's code, and adds up what that costs. A case is one
// assertion of a test, on one input. Cost is counted in calls and never in seconds, so that an
// experiment stops at the same point on every machine.
import {
  type Case,
  Cases,
  type GradingContext,
  runSeries,
  type Series,
  type TestResult,
} from "@gridbook/grader/front-end";
import { type Budget, isRunaway, type Mutation, NO_RESERVE, type Session } from "@gridbook/sandbox";

/** What each thing costs, where one call of the student's code costs 1. */
const COSTS = { session: 20, load: 20, failure: 7, step: 1 / 4000, fuel: 1 / 4000 };

/** A whole test may take the steps of this many calls, plus a small part of its usual budget. */
const CALLS_PER_TEST = 50;
const USUAL_BUDGET_DIVISOR = 50;

export type AfterCase = "continue" | "stop";

export interface CaseRunRequest {
  /** The tests of each group share one session of the sandbox. */
  groups: Series[];
  mutation: Mutation;
  stepsPerCall: number;
  onCase: (testCase: Case, session: Session) => AfterCase;
  onTest?: (session: Session) => void;
  /** Without this, a test that never ends stops the whole run. */
  onResult?: (result: TestResult) => void;
}

/** Thrown through `runSeries`, which has no other way to be stopped early. */
const STOPPED = new Error("This run has shown enough.");

export function costOf({ mark, loader, sandbox }: Session): number {
  const { steps, fuel } = sandbox.work.lifetime;
  return (
    COSTS.session + mark.step + loader.loads * COSTS.load + steps * COSTS.step + fuel * COSTS.fuel
  );
}

function limited<T extends Budget>(budget: T, stepsPerCall: number): T {
  const totalSteps = CALLS_PER_TEST * stepsPerCall + budget.totalSteps / USUAL_BUDGET_DIVISOR;
  return { ...budget, steps: stepsPerCall, totalSteps, ...NO_RESERVE };
}

/** After this much effort, which takes some tens of milliseconds, a search looks up to see if it is still wanted. */
const EFFORT_BETWEEN_PAUSES = 500;

export class CaseRunner {
  /** The cost of all runs so far. */
  effort = 0;
  private nextPause = 0;

  /** `replaced` names the units that are taken from the reference solution. */
  constructor(
    private readonly context: GradingContext,
    private readonly name: string,
    private readonly replaced: string[],
    private readonly signal?: AbortSignal,
  ) {}

  /** A signal is aborted by an event, and no event comes in while runs follow one another. */
  private async giveWay(): Promise<void> {
    if (!this.signal || this.effort < this.nextPause) return;
    this.nextPause = this.effort + EFFORT_BETWEEN_PAUSES;
    await new Promise((resolve) => setTimeout(resolve));
    this.signal.throwIfAborted();
  }

  async run(request: CaseRunRequest): Promise<void> {
    const { groups, mutation, stepsPerCall, onCase, onTest, onResult } = request;
    await this.giveWay();
    const sessions = new Set<Session>();
    let isStopped = false;

    const watch = (session: Session): Cases => {
      const goesOn = (testCase: Case): boolean => {
        if (testCase.failure) this.effort += COSTS.failure;
        isStopped = onCase(testCase, session) === "stop";
        return !isStopped;
      };
      sessions.add(session);
      return new Cases(goesOn, () => onTest?.(session));
    };
    const afterTest = (result: TestResult): void => {
      const neverEnded = isRunaway(result.testFailure?.failure.kind ?? "");
      if (isStopped || (neverEnded && !onResult)) throw STOPPED;
      onResult?.(result);
    };

    try {
      for (const group of groups) {
        const tests = group.tests.map((test) => limited(test, stepsPerCall));
        const series = { ...group, tests, budget: limited(group.budget, stepsPerCall), watch };
        const key = `${this.name}: change ${mutation.change} on ${group.tests[0].path}`;
        const alterations = { replaced: this.replaced, mutation };
        await runSeries(this.context, key, series, alterations, {
          read: afterTest,
          lost: () => undefined,
        });
      }
    } catch (error) {
      if (error !== STOPPED) throw error;
    }
    for (const session of sessions) this.effort += costOf(session);
  }
}
