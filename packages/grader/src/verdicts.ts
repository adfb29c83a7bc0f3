// Decides each check of one submission. Every point is given or withheld here, and nowhere else.
import type { Message } from "@gridbook/common";
import type { Engine } from "@gridbook/sandbox";
import type { Check, FunctionSpec, Job } from "./assignment/assignment";
import { Attempts } from "./attempts/attempts";
import { Blame, type Judgement } from "./blame/blame";
import {
  contained,
  contextFor,
  type ContextOptions,
  type GradingContext,
  obstacleTo,
  problemOf,
} from "./attempts/context";
import type { Status } from "./suite/failure";
import type { BugVerdict, OwnTests } from "./own-tests/own-tests";

/** What a check's status rests on. */
export type Grounds =
  /** It could not be run: the code is not written, or the files do not load. */
  | { type: "obstacle"; obstacle?: Message }
  /** `standIns` are the reference's units that ran in the deciding attempt. */
  | { type: "judgement"; judgement: Judgement; standIns: string[] }
  | { type: "own-tests"; bug: BugVerdict }
  /** The grader broke on this code. */
  | { type: "crash" };

export interface Verdict {
  status: Status;
  score: number;
  grounds: Grounds;
}

type Decision = Omit<Verdict, "score">;

const isAbsent = (obstacle?: Message & { cause?: string }): boolean => obstacle?.cause === "absent";

export class Verdicts {
  readonly context: GradingContext;
  readonly attempts: Attempts;
  readonly blame: Blame;
  private own?: Promise<OwnTests>;

  constructor(
    private readonly engine: Engine,
    private readonly job: Job,
    options: ContextOptions = {},
  ) {
    this.context = contextFor(engine, job, options);
    this.attempts = new Attempts(this.context);
    this.blame = new Blame(this.context, this.attempts);
  }

  /** A check gives all of its points or none. */
  async of(spec: FunctionSpec, check: Check): Promise<Verdict> {
    const decision = await contained(
      this.context,
      `The check "${check.id}"`,
      () => this.decide(spec, check),
      () => this.decideWithoutBlame(check),
    );
    return { ...decision, score: decision.status === "passed" ? check.points : 0 };
  }

  /** Loaded when first needed, since it holds a second copy of Jest. */
  ownTests(): Promise<OwnTests> {
    const failing = (units: string[]): Promise<string[]> => this.blame.failing(units);
    this.own ??= import("./own-tests/own-tests").then(
      ({ OwnTests }) => new OwnTests(this.engine, this.job, this.context.describer, failing),
    );
    return this.own;
  }

  get hasRunOwnTests(): boolean {
    return this.own !== undefined;
  }

  private async decide(spec: FunctionSpec, check: Check): Promise<Decision> {
    const obstacle = await obstacleTo(this.context, spec.name, check.subjects);
    const notStarted: Decision = { status: "not-started", grounds: { type: "obstacle", obstacle } };
    // An author's own starter may have empty functions that already pass some tests.
    const isTriedAnyway = this.job.assignment.ownStarter !== undefined;
    if (obstacle?.kind === "not-started" && !isTriedAnyway) return notStarted;
    if (await problemOf(this.context))
      return { status: "failed", grounds: { type: "obstacle", obstacle } };

    const judgement = await this.blame.judge(check);
    const { attempt, waitingOn } = judgement;
    const isUnwritten = obstacle?.kind === "not-started" || (isTriedAnyway && isAbsent(obstacle));
    if (attempt.failure && isUnwritten && attempt.call?.callee.form !== "load") return notStarted;
    if (!attempt.failure && check.bugs) {
      const ownTests = await this.ownTests();
      const bug = await ownTests.decide(check);
      return { status: bug.status, grounds: { type: "own-tests", bug } };
    }
    const ran = this.blame.ranIn(attempt);
    const standIns = attempt.replaced.filter((unit) => ran.includes(unit));
    const grounds: Grounds = { type: "judgement", judgement, standIns };
    if (!attempt.failure) return { status: "passed", grounds };
    return { status: waitingOn ? "waiting" : "failed", grounds };
  }

  /** For when blame has broken: the check on the files as they are written, if even that can be run. */
  private async decideWithoutBlame(check: Check): Promise<Decision> {
    const attempt = await contained(
      this.context,
      `The check "${check.id}"`,
      () => this.attempts.at(check),
      () => undefined,
    );
    if (!attempt || check.bugs) return { status: "failed", grounds: { type: "crash" } };
    const grounds: Grounds = { type: "judgement", judgement: { attempt }, standIns: [] };
    return { status: attempt.failure ? "failed" : "passed", grounds };
  }
}
