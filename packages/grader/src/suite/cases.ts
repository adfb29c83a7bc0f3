// A run in which a failed expectation is only noted, and its test goes on. Each expectation is a case.
import type { Call } from "./call";
import { type TestFailure, failureBehind } from "./cause";
import type { Failure } from "./failure";

export interface Case {
  /** The same in every run: its test, which generated input of that it is, and its place there. */
  key: string;
  /** The path of its test. */
  test: string;
  failure?: Failure;
  /** The latest call before it. */
  call?: Call;
}

/** Thrown through a test that has had all the cases that are wanted of it. */
const ENOUGH = new Error("No more cases are wanted.");

export class Cases {
  private test = "";
  private input = 0;
  private place = 0;
  /** Whether the test that is running has been told to stop. */
  isEnough = false;

  /** `take` is given each case, and says whether its test should go on. */
  constructor(
    private readonly take: (found: Case) => boolean,
    private readonly onTest?: () => void,
  ) {}

  begin(path: number[]): void {
    this.test = `${path}`;
    this.input = 0;
    this.place = 0;
    this.isEnough = false;
    this.onTest?.();
  }

  /** Runs an expectation. `lastCall` is asked after it. */
  judge(expectation: () => void, lastCall: () => Call | undefined): void {
    let testFailure: TestFailure | undefined;
    try {
      if (!this.isEnough) expectation();
    } catch (error) {
      testFailure = failureBehind(error);
      if (!testFailure) throw error;
    }
    this.note(testFailure?.failure, testFailure?.call ?? lastCall());
    if (this.isEnough) throw ENOUGH;
  }

  /** The end of a test or of a generated input is a case too, which fails if something stopped it early. */
  end(testFailure?: TestFailure): void {
    this.note(testFailure?.failure, testFailure?.call);
    this.input++;
    this.place = 0;
  }

  private note(failure?: Failure, call?: Call): void {
    const { test, input } = this;
    this.isEnough ||= !this.take({ key: `${test} ${input} ${this.place++}`, test, failure, call });
  }
}
