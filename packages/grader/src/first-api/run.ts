import type { CallResult } from "@gridbook/sandbox";
import type { Call } from "../explain/call";
import { isEqual } from "../explain/difference";
import { equalityFailure, gridFailure, type Origin } from "../explain/expectation";
import { failed } from "../explain/failed";
import { findFlaw, isGrid, viewOf } from "../explain/grid";
import type { Expected } from "../explain/transcript";
import type { Grid } from "../extras/cases";
import type { PublishedFailure } from "../published";
import type { Failure, FailureKind, TranscriptLine } from "../report";

export interface Signature {
  name: string;
  params: string[];
}

/** One call of the student's function, and what can be expected of it. */
export class Run {
  readonly outcome: CallResult & { reused: boolean; fault?: { line?: number } };

  constructor(
    private readonly spec: Signature,
    readonly args: unknown[],
    private readonly call: Call,
    reused: boolean,
  ) {
    const own = call.outcome.fault;
    const fault = own && { ...own, line: own.at?.line };
    this.outcome = { ...call.outcome, fault, returned: call.returned, args: call.args, reused };
  }

  get returned(): unknown {
    return this.call.returned;
  }

  /** What was printed and typed, as it gets compared. */
  get lines(): TranscriptLine[] {
    return this.call.lines;
  }

  /** An argument as the call left it, proper or not. */
  after(param: string): unknown {
    return this.call.args[this.indexOf(param)];
  }

  /** Expects that the call came to its end. `main` may end with `process.exit`. */
  finishes(): this {
    return this.unless(this.call.faultFailure());
  }

  returns(expected: unknown): this {
    const { returned, result } = this;
    if (returned === expected || isEqual(returned, expected)) return this;
    return this.unless(equalityFailure(result, returned, expected).failure);
  }

  returnsGrid(expected: Grid): this {
    return this.compare(this.result, this.returned, expected);
  }

  /** Expects an argument to hold `expected` after the call. */
  leaves(name: string, expected: unknown): this {
    const before = this.args[this.indexOf(name)];
    const origin: Origin = { call: this.call, role: "argument", name, before };
    return this.compare(origin, this.after(name), expected);
  }

  /** Expects an argument to be as it was before the call. */
  keeps(param: string): this {
    return this.leaves(param, this.args[this.indexOf(param)]);
  }

  /** Expects a grid argument to be a proper grid of the same size still, and returns it. */
  grid(param: string): Grid {
    const flaw = findFlaw(param, this.after(param), this.args[this.indexOf(param)] as Grid);
    return flaw ? this.failWith(param, flaw.message, flaw.kind) : (this.after(param) as Grid);
  }

  prints(expected: Expected[]): this {
    return this.unless(this.call.outputFailure(expected));
  }

  /** Expects this output, and then that the program waits for more input than was typed. */
  printsAndWaits(expected: Expected[]): this {
    return this.unless(this.call.outputFailure(expected, true));
  }

  /** Fails, showing what the call made of a grid argument. */
  failWith(param: string, message: string, kind: FailureKind = "other"): never {
    const grids = [...this.call.inputGrids(true), ...viewOf("yours", this.after(param))];
    return this.fail(message, { kind, grids });
  }

  fail(message: string, details: Partial<PublishedFailure> = {}): never {
    const views = { ...details, excerpt: undefined };
    throw failed(this.call.failure(details.message ?? message, views), this.call);
  }

  private get result(): Origin {
    return { call: this.call, role: "result", name: "result" };
  }

  private unless(failure: Failure | undefined): this {
    if (failure) throw failed(failure, this.call);
    return this;
  }

  private compare(origin: Origin, yours: unknown, expected: unknown): this {
    if (isGrid(expected)) return this.unless(gridFailure(origin, yours, expected)?.failure);
    if (isEqual(yours, expected)) return this;
    return this.unless(equalityFailure(origin, yours, expected).failure);
  }

  private indexOf(param: string): number {
    const index = this.spec.params.indexOf(param);
    if (index < 0) throw new Error(`${this.spec.name} has no parameter named ${param}.`);
    return index;
  }
}
