// Decides whether a student's own tests catch a bug.
// Right code is the student's own where that passes its checks, and the reference where it is at hand.
// A catch on either counts, so the official score is never lower than the one that a student saw.
import { userError } from "@gridbook/common";
import type { Engine } from "@gridbook/sandbox";
import { JEST, OWN_TESTS, type Submission } from "@gridbook/source";
import { INSIDE } from "../../generated/inside";
import { type Check, checksOf, type Job } from "../assignment/assignment";
import { contextFor } from "../attempts/context";
import type { Failure } from "../suite/failure";
import type { Describer } from "../suite/cause";
import { type OwnTest, type OwnTestResult, OwnTestRunner } from "./own-test-runner";

export type BugVerdict =
  | { status: "passed" | "not-started" }
  | { status: "waiting"; waitingOn: string[] }
  /** The file fails outside its tests. */
  | { status: "failed"; unrunnable: Failure }
  /** `results` are the tests' on right code, and `units` those that the bug wraps. */
  | { status: "failed"; results: OwnTestResult[]; units: string[] };

/** What one of the student's tests shows. One that fails on right code is set aside. */
export interface Assessment {
  failure?: Failure;
  /** The right code that it failed on, if it did. */
  setAsideOn?: "own" | "reference";
}

const passesOf = (results: OwnTestResult[]): OwnTest[] =>
  results.flatMap(({ test, failure }) => (failure ? [] : test));

export class OwnTests {
  /** The student's test file. */
  readonly file: string;
  /** Any check with a bug. What its hooks supply, the student's tests have too. */
  readonly firstCheck: Check;
  readonly onOwn: OwnTestRunner;
  private readonly onReference?: OwnTestRunner;

  /** `failing` picks the units that fail their checks. */
  constructor(
    engine: Engine,
    job: Job,
    describer: Describer,
    private readonly failing: (units: string[]) => Promise<string[]>,
  ) {
    const { assignment, submission, reference } = job;
    const file = assignment.exports.find(({ name }) => name === OWN_TESTS)?.file;
    const firstCheck = checksOf(assignment).find(({ bugs }) => bugs);
    if (!file || !firstCheck)
      throw userError`${assignment.slug} asks for no tests of the student's.`;
    this.file = file;
    this.firstCheck = firstCheck;
    const options = { describer, libraries: { [JEST]: INSIDE } };
    const runnerOn = (files: Submission): OwnTestRunner =>
      new OwnTestRunner(contextFor(engine, { ...job, submission: files }, options), firstCheck);
    this.onOwn = runnerOn(submission);
    this.onReference = reference && runnerOn({ ...reference, [file]: submission[file] });
  }

  async decide(check: Check): Promise<BugVerdict> {
    const { failure, outcomes } = await this.onOwn.survey();
    if (failure) {
      const onReference = await this.onReference?.survey();
      if (!onReference?.outcomes.length) return this.unrunnable(check, failure);
    } else if (outcomes.length === 0) {
      return { status: "not-started" };
    }
    for (const [bug, units] of (check.bugs ?? []).entries()) {
      const verdict = await this.decideBug(check, bug, units);
      if (verdict.status !== "passed") return verdict;
    }
    return { status: "passed" };
  }

  async assess({ test, failure, called }: OwnTestResult): Promise<Assessment> {
    const ranRightCode = (await this.failing(called)).length === 0;
    if (ranRightCode && !failure) return {};
    const survey = await this.onReference?.survey();
    const other = survey?.outcomes.find((each) => `${each.test.path}` === `${test.path}`);
    if (!ranRightCode)
      return other?.failure ? { failure: other.failure, setAsideOn: "reference" } : { failure };
    // A test that passes on the reference has found a mistake that the checks missed.
    return other && !other.failure ? { failure } : { failure, setAsideOn: "own" };
  }

  private async decideBug(check: Check, bug: number, units: string[]): Promise<BugVerdict> {
    if (await this.catchesOnOwn(check, bug, units)) return { status: "passed" };
    if (this.onReference) {
      const { outcomes: results } = await this.onReference.survey();
      const catches = await this.onReference.catches(check, bug, passesOf(results));
      return catches ? { status: "passed" } : { status: "failed", results, units };
    }
    const { outcomes: results } = await this.onOwn.survey();
    const relevant = results.filter(({ called }) => called.some((unit) => units.includes(unit)));
    const waitingOn = await this.failing([...units, ...relevant.flatMap(({ called }) => called)]);
    if (waitingOn.length > 0) return { status: "waiting", waitingOn };
    return { status: "failed", results, units };
  }

  /** A file may fail only because it calls unfinished code outside its tests. */
  private async unrunnable({ bugs = [] }: Check, failure: Failure): Promise<BugVerdict> {
    const mayBeElsewhere = failure.call !== undefined && !this.onReference;
    const waitingOn = mayBeElsewhere ? await this.failing(bugs.flat()) : [];
    if (waitingOn.length > 0) return { status: "waiting", waitingOn };
    return { status: "failed", unrunnable: failure };
  }

  private async catchesOnOwn(check: Check, bug: number, units: string[]): Promise<boolean> {
    if ((await this.failing(units)).length > 0) return false;
    const onRightCode: OwnTestResult[] = [];
    for (const result of (await this.onOwn.survey()).outcomes)
      if ((await this.failing(result.called)).length === 0) onRightCode.push(result);
    return this.onOwn.catches(check, bug, passesOf(onRightCode));
  }
}
