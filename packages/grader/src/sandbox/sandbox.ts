import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core";
import { GUEST_SCRIPT } from "../../generated/guest";
import { LIMITS } from "../limits";
import type { FaultKind } from "../report";
import { show } from "../show";
import { decodeValues } from "./decode";
import type { Engine } from "./engine";
import {
  Signal,
  STUDENT_FILE,
  type CallRequest,
  type Event,
  type LoadRequest,
  type Reply,
} from "./protocol";

export interface Fault {
  kind: FaultKind;
  /** The error, or the value that was thrown. */
  text: string;
  line?: number;
  /** The student's function that was running. */
  within?: string;
}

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
const HALTS: Record<number, FaultKind> = {
  [Signal.exit]: "exit",
  [Signal.input]: "input",
  [Signal.flood]: "flood",
};
const EMPTY: Reply = { values: [], reused: false, events: [], watched: [] };
const STUDENT_FRAME = new RegExp(`at (?:(\\S+) \\()?${STUDENT_FILE}:(\\d+)`);

/** A fresh JavaScript world with no way out, used for one attempt at one check. */
export class Sandbox {
  readonly mark: Mark;
  /** The host's processor time when student code last got a new budget. */
  budgetStart = 0;
  private readonly context: QuickJSContext;
  private readonly guest: Record<string, QuickJSHandle> = {};
  private names: string[] = [];
  private steps: number = LIMITS.steps;
  private ticksLeft = Infinity;
  private halted?: FaultKind;
  /** A fault after which nothing more can run here. */
  private fatal?: Fault;

  /** `stall` is a call that overran the clock in an earlier go. It is not run again. */
  constructor(
    private readonly engine: Engine,
    quickjs: QuickJSWASMModule,
    attempt: string,
    private readonly stall?: Mark,
  ) {
    this.mark = { attempt, step: 0, called: [], calledAtLoad: [] };
    const context = (this.context = quickjs.newContext());
    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => {
      if (--this.ticksLeft < 0) this.halted ??= "loop";
      return this.halted !== undefined || engine.isExhausted;
    });
    const signal = context.newFunction("signal", (kind, value) => {
      this.receive(context.getNumber(kind), value ? context.getNumber(value) : 0);
    });
    const boot = context.unwrapResult(context.evalCode(GUEST_SCRIPT, "gridbook"));
    const guest = context.unwrapResult(context.callFunction(boot, context.undefined, signal));
    for (const name of ["define", "load", "call", "salvage"])
      this.guest[name] = context.getProp(guest, name);
    for (const handle of [signal, boot, guest]) handle.dispose();
  }

  /** Compiles a function expression and keeps it under `key`. Returns the engine's objection. */
  define(key: string, code: string): Fault | undefined {
    return this.guarded(() => {
      const { context } = this;
      const result = context.evalCode(code, key === "student" ? STUDENT_FILE : "gridbook", {
        type: "global",
        strict: true,
      });
      if (result.error)
        return { ...EMPTY, error: result.error.consume((error) => this.readError(error)) };
      const name = context.newString(key);
      context.callFunction(this.guest.define, context.undefined, name, result.value).dispose();
      for (const handle of [name, result.value]) handle.dispose();
      return EMPTY;
    }).fault;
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

  dispose(): void {
    if (this.fatal && this.fatal.kind !== "clock") return this.engine.discard();
    try {
      for (const handle of Object.values(this.guest)) handle.dispose();
      this.context.dispose();
    } catch {
      // QuickJS aborts when an interrupted call left an object behind.
      this.engine.discard();
    }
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
    const { context } = this;
    const result = context
      .newString(json)
      .consume((text) => context.callFunction(this.guest[method], context.undefined, text));
    if (this.engine.isExhausted) return EMPTY;
    if (!result.error)
      return JSON.parse(result.value.consume((text) => context.getString(text))) as Reply;

    const { halted } = this;
    this.halted = undefined;
    this.renewBudget();
    const error = result.error.consume((handle) => this.readError(handle));
    const salvaged = method === "salvage" ? EMPTY : this.invoke("salvage", "");
    this.halted = halted;
    return { ...salvaged, values: [], error };
  }

  private readError(error: QuickJSHandle): Reply["error"] {
    const { context } = this;
    const read = (key: string): string =>
      context
        .getProp(error, key)
        .consume((value) => (context.typeof(value) === "string" ? context.getString(value) : ""));
    return { name: read("name"), message: read("message"), stack: read("stack") };
  }

  private renewBudget(): void {
    this.ticksLeft = this.steps / STEPS_PER_TICK;
    this.budgetStart = this.engine.host.cpuMs();
  }

  private receive(signal: number, value: number): void {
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

function faultOf({ error, thrown }: Reply, halted?: FaultKind): Fault | undefined {
  const frame = STUDENT_FRAME.exec(error?.stack ?? "");
  const place = frame ? { line: Number(frame[2]), within: /^\w+$/.exec(frame[1] ?? "")?.[0] } : {};
  if (halted) return { kind: halted, text: "", ...place };
  if (thrown !== undefined) return { kind: "thrown", text: show(decodeValues([thrown])[0]) };
  if (!error) return undefined;
  const text = `${error.name}: ${error.message}`;
  if (text === "InternalError: stack overflow") return { kind: "recursion", text, ...place };
  const isFull = /^InternalError: (out of memory|string too long)/.test(text);
  return { kind: isFull ? "memory" : "error", text, ...place };
}
