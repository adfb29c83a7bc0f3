// Runs student code's promise jobs, and passes on to the tests what has settled.
import type { Program } from "@gridbook/source";
import { type Fault, overLimit } from "../faults";
import { LIMITS } from "../limits";
import { continuesEarlierCall, type Operation, type Settlement } from "../protocol";
import type { Jobs } from "./jobs";
import type { Loop } from "./loop";
import { VirtualPromise } from "./promise";
import { faultOfThrow } from "./read-fault";

/** A budget that runs out after this many jobs in one go was used up by a chain of promises. */
const LONG_CHAIN = 2000;

export class JobRunner {
  /** Why each rejected promise of student code's was rejected. */
  readonly faults = new WeakMap<object, Fault>();
  /** Set once a promise that a test holds has settled, so that the test is due a turn. */
  hasSettlements = false;
  private jobsRun = 0;

  constructor(
    private readonly jobs: Jobs,
    private readonly loop: Loop,
    private readonly program: Program,
  ) {}

  /**
   * Runs rounds of jobs until the tests have something to do too. While a file loads, no test is
   * waiting. `pay` is asked before each job, and says whether it may run.
   */
  run(isLoading: boolean, pay: (isChainTooLong: boolean) => boolean): void {
    this.jobsRun = 0;
    this.hasSettlements = false;
    let mayGoOn = true;
    const takeJob = (): boolean => {
      this.jobsRun++;
      mayGoOn = pay(this.jobsRun > LIMITS.turns);
      return mayGoOn;
    };
    do this.jobs.runRound(takeJob);
    while (mayGoOn && !this.jobs.isEmpty && (isLoading || !this.areTestsDue));
  }

  private get areTestsDue(): boolean {
    return this.hasSettlements || this.loop.tasks.length > 0;
  }

  /** Settles the promises that stand for student code's on this side. */
  applySettlements(settlements: Settlement[]): void {
    for (const [promise, didThrow, value, errorField] of settlements) {
      if (didThrow) {
        const { error } = JSON.parse(`{${errorField.slice(1)}}`);
        this.faults.set(promise, faultOfThrow(value, error, this.program));
      }
      VirtualPromise.settle(promise as VirtualPromise, { didThrow, value });
    }
  }

  /** Says of a fault in a timer or a promise job that it came from there. */
  attributeToAsyncSource(fault: Fault, operation: Operation): Fault {
    if (!continuesEarlierCall(operation)) return fault;
    const isSpent = fault.kind === "loop" || fault.kind === "clock";
    if (isSpent && (fault.limit || this.jobsRun > LONG_CHAIN)) return overLimit("chain");
    return { ...fault, source: operation === "unhandled" ? "unhandled" : "timer" };
  }
}
