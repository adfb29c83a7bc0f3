// Traces one operation of a run, with all that it leaves to do later, and then ends the run.
import type { Program, Unit } from "@gridbook/source";
import { unitsOf } from "@gridbook/source";
import { type Fault, Stopped } from "../faults";
import { continuesEarlierCall, loadsFile, type Operation } from "../protocol";
import { sitesOf } from "../trace/instrument";
import type { TraceRequest } from "../trace/records";
import { Trace } from "../trace/trace";
import { isPending, isVirtual } from "./promise";
import type { Outcome, Sandbox } from "./sandbox";
import { type Request, TransportWrapper } from "./transport";
import { type Budget, NO_RESERVE } from "./step-meter";

export interface TracingOptions extends Omit<TraceRequest, "over"> {
  /** The operation to trace, as `Mark.step` counts them. With 0, the code is only instrumented. */
  step: number;
  /** Set to trace every operation from that one on, since any use of a page may run its handlers. */
  goesOn?: boolean;
  /** The units to step over. */
  passing: string[];
}

/** Instrumented code takes this many times the steps, traced or not. */
const SLOWDOWN = 20;

export const budgetForTracing = (budget: Budget): Budget => ({
  ...budget,
  steps: budget.steps * SLOWDOWN,
  totalSteps: budget.totalSteps * SLOWDOWN,
  ...NO_RESERVE,
});

const mayRunCode = (operation: Operation): boolean =>
  continuesEarlierCall(operation) ||
  loadsFile(operation) ||
  ["load", "page", "evaluate", "apply", "construct", "set"].includes(operation);

/** The indexes of the functions that are these units. */
function routinesOf(program: Program, names: string[]): number[] {
  const units: Unit[] = program.wanted.flatMap(unitsOf).filter(({ name }) => names.includes(name));
  const isOne = program.isRoutineOf(units);
  return sitesOf(program).routines.flatMap(({ name, at }, index) => (isOne(name, at) ? index : []));
}

export class Tracing extends TransportWrapper {
  private readonly step: number;
  private readonly goesOn: boolean;
  private readonly request: string;
  private readonly chunks: string[] = [];
  /** What the traced operation returned. */
  private result: unknown;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly program: Program,
    options: TracingOptions,
  ) {
    super(sandbox.transport);
    this.step = options.step;
    this.goesOn = options.goesOn ?? false;
    this.request = JSON.stringify({ ...options, over: routinesOf(program, options.passing) });
    sandbox.listener = {
      onTraceChunk: (chunk): void => void this.chunks.push(chunk),
      onOutcome: (outcome): void => this.endIfOver(outcome),
    };
  }

  /** What the traced operation did. */
  read(): Trace {
    const records = this.chunks.flatMap((chunk) => JSON.parse(chunk));
    return new Trace(sitesOf(this.program), records);
  }

  override encode(operation: Operation, values: unknown[]): Request {
    const follows = this.goesOn ? mayRunCode(operation) : continuesEarlierCall(operation);
    const isTraced = this.isAtStep || (this.hasBegun && follows);
    if (this.sandbox.depth > 0 || !isTraced) return this.inner.encode(operation, values);
    return this.inner.encode("trace", [this.request, operation, ...values]);
  }

  private get isAtStep(): boolean {
    return this.sandbox.progress.mark.step === this.step;
  }

  private get hasBegun(): boolean {
    return this.step > 0 && this.sandbox.progress.mark.step >= this.step;
  }

  /** The rest of the test adds nothing to a trace, and may never end. */
  private endIfOver({ value, fault }: Outcome): void {
    if (!this.hasBegun || this.goesOn) return;
    if (this.isAtStep) this.result = value;
    const goesOn = isVirtual(this.result) ? isPending(this.result) : this.sandbox.loop.isBusy;
    if (goesOn && (!fault || fault.kind === "error")) return;
    const ending: Fault = { kind: "loop", text: "" };
    throw new Stopped(this.sandbox.close(ending));
  }
}
