// Runs tests case by case on an experiment's code, and counts what that costs. All is counted in
// calls, so that an experiment ends at the same point on every machine.
import {
  type Case,
  Cases,
  type GradingContext,
  runSeries,
  type Series,
  type TestResult,
} from "@gridbook/grader/front-end";
import { type Budget, isRunaway, NO_RESERVE, type Session, type Mutation } from "@gridbook/sandbox";

/** What each thing costs, against one call of the student's code. */
const COSTS = { world: 20, load: 20, failure: 7, step: 1 / 4000, fuel: 1 / 4000 };

/** What to do after a case: go on, end its test, or end the whole run. */
export type Next = "case" | "test" | "nothing";

export interface CaseRunRequest {
  /** Each group runs in one world. */
  groups: Series[];
  mutation: Mutation;
  /** For one call. */
  steps: number;
  take: (found: Case, session: Session) => Next;
  onTest?: (session: Session) => void;
  /** Without this, a runaway ends the whole run. */
  onResult?: (ran: TestResult) => void;
}

const ENDED = new Error("This run has shown enough.");

export function costOf({ mark, loader, sandbox }: Session): number {
  const { steps, fuel } = sandbox.work.lifetime;
  return (
    COSTS.world + mark.step + loader.loads * COSTS.load + steps * COSTS.step + fuel * COSTS.fuel
  );
}

export class CaseRunner {
  effort = 0;

  constructor(
    private readonly context: GradingContext,
    private readonly name: string,
    private readonly replaced: string[],
  ) {}

  async play({ groups, mutation, steps, take, onTest, onResult }: CaseRunRequest): Promise<void> {
    const within = <T extends Budget>(budget: T): T => ({
      ...budget,
      steps,
      totalSteps: 50 * steps + budget.totalSteps / 50,
      ...NO_RESERVE,
    });
    const sessions = new Set<Session>();
    let next: Next = "case";
    const watch = (session: Session): Cases => {
      const goesOn = (found: Case): boolean => {
        if (found.failure) this.effort += COSTS.failure;
        return (next = take(found, session)) === "case";
      };
      sessions.add(session);
      return new Cases(goesOn, () => onTest?.(session));
    };
    const read = (ran: TestResult): void => {
      if (next === "nothing" || (!onResult && isRunaway(ran.testFailure?.failure.kind ?? "")))
        throw ENDED;
      onResult?.(ran);
    };
    try {
      for (const group of groups) {
        const series = {
          ...group,
          tests: group.tests.map(within),
          budget: within(group.budget),
          watch,
        };
        const key = `${this.name}: change ${mutation.change} on ${group.tests[0].path}`;
        await runSeries(
          this.context,
          key,
          series,
          { replaced: this.replaced, mutation },
          { read, lost: () => undefined },
        );
      }
    } catch (error) {
      if (error !== ENDED) throw error;
    }
    for (const session of sessions) this.effort += costOf(session);
  }
}
