import { LIMITS } from "../limits";
import type { Fault, FaultKind } from "../faults";
import { show } from "../show";
import { decodeValues } from "./decode";
import type { Engine } from "./engine";
import type { Machine, Operator } from "./machine";
import {
  Signal,
  STUDENT_FILE,
  type CallRequest,
  type Event,
  type LoadRequest,
  type Reply,
} from "../protocol";

export interface Outcome {
  returned: unknown;
  /** The arguments after the call. */
  args: unknown[];
  reused: boolean;
  events: Event[];
  watched: number[][];
  fault?: Fault;
}

/** How far an attempt has come. Replays are exact, so a mark names one call for good. */
export interface Mark {
  attempt: string;
  /** Counts loads and calls. */
  step: number;
  /** The top-level statement that is running, while the file loads. */
  statement?: number;
  /** Assignment functions entered by calls, and while loading. */
  called: string[];
  calledAtLoad: string[];
}

/** QuickJS consults the interrupt handler once in this many steps. */
const STEPS_PER_TICK = 10_000;
/** An endless loop that prints this often is reported as endless printing. */
const FLOOD_PRINTS = 1000;
const HALTS: Record<number, FaultKind> = {
  [Signal.exit]: "exit",
  [Signal.input]: "input",
  [Signal.flood]: "flood",
};
const EMPTY: Reply = { values: [], reused: false, events: [], watched: [], dropped: 0 };
const STUDENT_FRAME = new RegExp(`at (?:(\\S+) \\()?${STUDENT_FILE}:(\\d+)`);

/** A fresh JavaScript world with no way out, used for one attempt at one check. */
export class Sandbox implements Operator {
  readonly mark: Mark;
  /** When student code last got a new budget, by `performance.now`. */
  budgetStart = 0;
  private names: string[] = [];
  private steps: number = LIMITS.steps;
  private ticksLeft = Infinity;
  private halted?: FaultKind;
  /** A fault after which nothing more can run here. */
  private fatal?: Fault;

  /** `stall` is a call that overran the clock in an earlier go. It is not run again. */
  constructor(
    private readonly engine: Engine,
    private readonly machine: Machine,
    attempt: string,
    private readonly stall?: Mark,
  ) {
    this.mark = { attempt, step: 0, called: [], calledAtLoad: [] };
    machine.operator = this;
    engine.isExhausted = false;
  }

  /** Must come first. Returns the engine's objection to one of the definitions. */
  open(definitions: [key: string, code: string][]): Fault | undefined {
    return this.guarded(() => ({ ...EMPTY, error: this.machine.reset(definitions) })).fault;
  }

  define(key: string, code: string): Fault | undefined {
    return this.guarded(() => ({ ...EMPTY, error: this.machine.define(key, code) })).fault;
  }

  load(request: LoadRequest): Outcome {
    this.names = request.names;
    this.mark.statement = -1;
    const outcome = this.enter("load", request, LIMITS.steps);
    if (!outcome.fault) this.mark.statement = undefined;
    return outcome;
  }

  call(request: CallRequest, steps: number): Outcome {
    return this.enter("call", request, steps);
  }

  shouldStop(): boolean {
    if (--this.ticksLeft < 0) this.halted ??= "loop";
    return this.halted !== undefined || this.engine.isExhausted;
  }

  private enter(method: string, request: object, steps: number): Outcome {
    if (++this.mark.step === this.stall?.step) {
      Object.assign(this.mark, this.stall);
      this.fatal = { kind: "clock", text: "" };
    }
    this.steps = steps;
    this.engine.host.onMark?.(this.mark);
    return this.guarded(() => this.invoke(method, JSON.stringify(request)));
  }

  private guarded(work: () => Reply): Outcome {
    let reply = EMPTY;
    this.halted = undefined;
    this.renewBudget();
    try {
      if (!this.fatal) reply = work();
    } catch (error) {
      this.engine.discard();
      // Deep nesting inside a built-in can overflow the host's stack before QuickJS's own.
      if (!this.engine.isExhausted && !/call stack|recursion|memory/i.test(String(error)))
        throw error;
      this.fatal = { kind: /memory/i.test(String(error)) ? "memory" : "recursion", text: "" };
    }
    if (this.engine.isExhausted) this.fatal = { kind: "memory", text: "" };
    const [returned, ...args] = decodeValues(reply.values);
    const { reused, events, watched } = reply;
    return {
      returned,
      args,
      reused,
      events,
      watched,
      fault: this.fatal ?? faultOf(reply, this.halted),
    };
  }

  private invoke(method: string, json: string): Reply {
    const result = this.machine.invoke(method, json);
    if (this.engine.isExhausted) return EMPTY;
    if (typeof result !== "function") return result;

    // What was printed before the interrupt is still in there, and worth showing.
    const { halted } = this;
    this.halted = undefined;
    this.renewBudget();
    const error = result();
    const salvaged = method === "salvage" ? EMPTY : this.invoke("salvage", "");
    this.halted = halted;
    return { ...salvaged, values: [], error };
  }

  private renewBudget(): void {
    this.ticksLeft = this.steps / STEPS_PER_TICK;
    this.budgetStart = performance.now();
  }

  receive(signal: number, value: number): void {
    const { mark } = this;
    if (signal in HALTS) this.halted ??= HALTS[signal];
    if (signal === Signal.read && !this.halted) this.renewBudget();
    if (signal === Signal.statement && mark.statement !== undefined) mark.statement = value;
    if (signal === Signal.enter) {
      const list = mark.statement === undefined ? mark.called : mark.calledAtLoad;
      if (list.includes(this.names[value])) return;
      list.push(this.names[value]);
    }
    this.engine.host.onMark?.(mark);
  }
}

function faultOf({ error, thrown, dropped }: Reply, halted?: FaultKind): Fault | undefined {
  const frame = STUDENT_FRAME.exec(error?.stack ?? "");
  const place = frame ? { line: Number(frame[2]), within: /^\w+$/.exec(frame[1] ?? "")?.[0] } : {};
  if (halted === "loop" && dropped > FLOOD_PRINTS) return { kind: "flood", text: "" };
  if (halted) return { kind: halted, text: "", ...place };
  if (thrown !== undefined) return { kind: "thrown", text: show(decodeValues([thrown])[0]) };
  if (!error) return undefined;
  const text = `${error.name}: ${error.message}`;
  if (text === "InternalError: stack overflow") return { kind: "recursion", text, ...place };
  const isFull = /^InternalError: (out of memory|string too long)/.test(text);
  return { kind: isFull ? "memory" : "error", text, ...place };
}
