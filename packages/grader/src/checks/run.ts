import type { FunctionSpec } from "../assignment";
import {
  describeFault,
  excerptOf,
  Opaque,
  PROMISE,
  SCANNER,
  show,
  type Outcome,
} from "@gridbook/sandbox";
import { clip, printable } from "@gridbook/sandbox/text";
import type { Failure, FailureKind, GridView, TranscriptLine, TranscriptView } from "../report";
import type { Grid } from "./cases";
import { describeDifference, findFlaw, viewOf } from "./grid";
import { describeTranscript, firstDifference, linesOf, type Expected } from "./transcript";

/** Thrown by a failed expectation. Any other error in a check is the author's, not the student's. */
export class Failed extends Error {
  constructor(
    readonly failure: Failure,
    readonly run?: Run,
  ) {
    super(failure.message);
  }
}

type Plain = boolean | number | string | Plain[];

function isSame(yours: unknown, expected: Plain): boolean {
  if (!Array.isArray(expected)) return yours === expected;
  return (
    Array.isArray(yours) &&
    yours.length === expected.length &&
    expected.every((each, index) => isSame(yours[index], each))
  );
}

const PRINTED_LINES = 12;
const isGrid = (value: unknown): value is Grid => Array.isArray(value) && Array.isArray(value[0]);

/** One call of the student's function, and what can be expected of it. */
export class Run {
  constructor(
    private readonly spec: FunctionSpec,
    private readonly source: string,
    readonly args: unknown[],
    readonly input: { typed: string[]; isFollowUp: boolean; hasSetup: boolean },
    readonly outcome: Outcome,
  ) {}

  get returned(): unknown {
    return this.outcome.returned;
  }

  /** What was printed and typed, as it gets compared. */
  get lines(): TranscriptLine[] {
    return linesOf(this.outcome.events);
  }

  /** An argument as the call left it, proper or not. */
  after(param: string): unknown {
    return this.outcome.args[this.indexOf(param)];
  }

  /** Expects that the call came to its end. `main` may end with `process.exit`. */
  finishes(): this {
    const { fault } = this.outcome;
    if (!fault || (fault.kind === "exit" && this.spec.name === "main")) return this;
    // The line of an interrupt is where the function starts, not where its loop is.
    const line = fault.kind === "loop" ? undefined : fault.line;
    const excerpt = line ? excerptOf(this.source, line) : undefined;
    return this.fail(describeFault(fault), { kind: fault.kind, excerpt });
  }

  returns(expected: Plain): this {
    if (isSame(this.returned, expected)) return this;
    const values = { yours: printable(clip(show(this.returned), 60)), expected: show(expected) };
    const message = `It returned ${values.yours}, and should return ${values.expected}.`;
    return this.fail(message, { kind: "value", values });
  }

  returnsGrid(expected: Grid): this {
    return this.compare("result", this.returned, expected, this.outcome.args);
  }

  /** Expects a grid argument to hold `expected` after the call. */
  leaves(param: string, expected: Grid): this {
    const others = this.outcome.args.toSpliced(this.indexOf(param), 1);
    return this.compare(param, this.after(param), expected, others);
  }

  /** Expects a grid argument to be as it was before the call. */
  keeps(param: string): this {
    const [before, after] = [this.args[this.indexOf(param)] as Grid, this.after(param)];
    const change =
      findFlaw(param, after, before)?.message ?? describeDifference(param, after as Grid, before);
    if (!change) return this;
    const grids = [
      ...viewOf(`${param} before`, before),
      ...viewOf(`${param} after`, after, before),
    ];
    return this.fail(`It changed ${param}, which it should only read. ${change}`, {
      kind: "changed-input",
      grids,
    });
  }

  /** Expects a grid argument to be a proper grid of the same size still, and returns it. */
  grid(param: string): Grid {
    const flaw = findFlaw(param, this.after(param), this.args[this.indexOf(param)] as Grid);
    return flaw ? this.failWith(param, flaw.message, flaw.kind) : (this.after(param) as Grid);
  }

  prints(expected: Expected[]): this {
    // A program that went astray ends up waiting for input. Where it did so says more.
    if (this.outcome.fault?.kind !== "input") this.finishes();
    const transcript = firstDifference(this.lines, expected);
    if (!transcript?.yours) this.finishes();
    return transcript ? this.failAt(transcript) : this;
  }

  /** Expects this output, and then that the program waits for more input than was typed. */
  printsAndWaits(expected: Expected[]): this {
    const isWaiting = this.outcome.fault?.kind === "input";
    if (!isWaiting) this.finishes();
    const transcript = firstDifference(this.lines, expected);
    if (transcript) this.failAt(transcript);
    return isWaiting ? this : this.fail("It finished without waiting for input.");
  }

  /** Fails, showing what the call made of a grid argument. */
  failWith(param: string, message: string, kind: FailureKind = "other"): never {
    return this.fail(message, {
      kind,
      grids: [...this.inputViews(true), ...viewOf("yours", this.after(param))],
    });
  }

  fail(message: string, details: Partial<Failure> = {}): never {
    const { spec, args, returned } = this;
    const { typed, isFollowUp } = this.input;
    if (returned instanceof Opaque && returned.text === PROMISE) {
      message =
        "It returned a Promise, so its result was not there when the call ended. Remove async, await and Promise: nothing here has to wait.";
      details = { kind: "promise" };
    }
    const shownArgs = args.map((arg, index) =>
      isGrid(arg) || arg === SCANNER ? spec.params[index] : show(arg),
    );
    const failure: Failure = {
      kind: "other",
      message: printable(clip(message, 400)),
      call: `${spec.name}(${shownArgs.join(", ")})${isFollowUp ? ", called again on the same input" : ""}`,
      typed: typed.length > 0 ? typed : undefined,
      grids: this.inputViews(false),
      printed: this.printed(details.kind === "output"),
      ...details,
    };
    throw new Failed(failure, this);
  }

  private failAt(transcript: TranscriptView): never {
    return this.fail(describeTranscript(transcript), { kind: "output", transcript });
  }

  private compare(name: string, yours: unknown, expected: Grid, others: unknown[]): this {
    const flaw = findFlaw(name, yours, expected, others);
    const message = flaw?.message ?? describeDifference(name, yours as Grid, expected);
    if (!message) return this;
    const grids = [
      ...this.inputViews(true),
      ...viewOf("yours", yours, expected),
      ...viewOf("expected", expected, yours),
    ];
    return this.fail(message, { kind: flaw?.kind ?? "cells", grids });
  }

  private inputViews(isBefore: boolean): GridView[] {
    const { args, spec } = this;
    return args.flatMap((arg, index) => {
      if (!isGrid(arg)) return [];
      const [row, col] = args.slice(index + 1);
      const focus: GridView["focus"] =
        typeof row === "number" && typeof col === "number" ? [row, col] : undefined;
      return viewOf(spec.params[index] + (isBefore ? " before" : ""), arg).map((view) => ({
        ...view,
        focus,
      }));
    });
  }

  private printed(onlyDebugging: boolean): string | undefined {
    const text = this.outcome.events
      .filter(([kind]) => kind === "debug" || !onlyDebugging)
      .map(([kind, text]) => (kind !== "typed" ? text : this.spec.prints ? `${text}\n` : ""))
      .join("");
    const lines = text.trimEnd().split(/\r?\n/);
    // A program's last lines lead up to its fault. A function's first ones start its story.
    const kept = this.spec.prints ? lines.slice(-PRINTED_LINES) : lines.slice(0, PRINTED_LINES);
    if (lines.length > kept.length)
      kept.splice(
        this.spec.prints ? 0 : PRINTED_LINES,
        0,
        `(${lines.length - kept.length} more lines)`,
      );
    return kept.map((line) => clip(printable(line), 72)).join("\n") || undefined;
  }

  private indexOf(param: string): number {
    const index = this.spec.params.indexOf(param);
    if (index < 0) throw new Error(`${this.spec.name} has no parameter named ${param}.`);
    return index;
  }
}
