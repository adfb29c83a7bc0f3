import type { Problem } from "@gridbook/common";
import { type Program, unitsOf } from "@gridbook/source";
import { isRunaway, overLimit, Stopped, type Fault, type FaultKind } from "../faults";
import { LIMITS } from "../limits";
import {
  LATER,
  Signal,
  type Event,
  type News,
  type Operation,
  type Reply,
  type Service,
} from "../protocol";
import type { TraceRequest } from "../trace/records";
import { Boundary } from "./boundary";
import { Calendar } from "./calendar";
import type { Engine } from "./engine";
import type { Definition, Interpreter, Operator } from "./interpreter";
import { answerIntl, costOfIntl } from "./intl";
import { Loop } from "./loop";
import type { Mark } from "./mark";
import type { Cell, PlainCall } from "./plain";
import { isPending, isVirtual, VirtualPromise } from "./promise";
import { faultOfError, faultOfHalt, faultOfThrow } from "./read-fault";
import type { Reserves } from "./reserves";
import { Player, type Tape } from "./tape";
import { reserveOf, Work, type Budget } from "./work";

/** What came of one operation. */
export interface Outcome {
  /** What it returned or threw. */
  value: unknown;
  events: Event[];
  watched: number[][];
  fault?: Fault;
}

/** What one stretch of a run did. */
export type Use = Pick<Mark, "called" | "asked" | "calledAtLoad"> & { needs: Budget };

/** Is told of each operation that a test starts, and then of its outcome. */
export type Observer = (operation: Operation, values: unknown[]) => (outcome: Outcome) => void;

/** What the guest has said of one operation, not yet decoded. */
interface Heard extends Reply {
  lists?: Cell[][];
  fault?: Fault;
}

const HALTS: Record<number, FaultKind> = {
  [Signal.exit]: "exit",
  [Signal.input]: "input",
  [Signal.flood]: "flood",
  [Signal.cut]: "loop",
  [Signal.syntax]: "syntax",
};

/** What a promise job costs, beside the steps of its own code. */
const JOB_STEPS = 5;
/** A budget that runs out after this many jobs in one go was used up by a chain of promises. */
const LONG_CHAIN = 2000;
/** An async function takes an interrupt for an error. After this many, the world is ended instead. */
const MAX_INTERRUPTS = 20;

const isLater = (operation: Operation): boolean => (LATER as readonly string[]).includes(operation);

/** All that a test can learn from it. Where in the student's file a fault was is not among that. */
const gistOf = ({ error, fault, ...rest }: Heard): string =>
  JSON.stringify([rest, error?.name, error?.message, error?.classes, fault?.kind, fault?.text]);

/** A fresh JavaScript world with no way out, which does one operation at a time under a budget. */
export class Sandbox implements Operator {
  readonly mark: Mark;
  /** The names behind the indexes in signals. */
  readonly units: string[];
  /** The lines that are still to be typed. */
  input: string[] = [];
  observer?: Observer;
  isObservedWithin = false;
  /** How many operations are under way. */
  depth = 0;
  /** The one operation to trace, with all that it leaves to do later. After that nothing more runs. With and what has come of that. */
  tracing?: { step: number; request: TraceRequest; chunks: string[]; result?: unknown };
  /** The text of each file that student code may read. */
  data: Record<string, string> = {};
  /** The units that are the reference's. */
  replaced: string[] = [];
  readonly loop: Loop;
  /** For each rejected promise of student code's. */
  readonly faults = new WeakMap<object, Fault>();
  /** All that has passed across the boundary, unless that could not be played again. */
  tape?: Tape;
  private player?: Player;
  readonly calendar = new Calendar();
  work: Work;
  /** The step at which the budget began. */
  private firstStep = 0;
  /** When student code last got a new budget, by `performance.now`. */
  budgetStart = 0;
  readonly boundary = new Boundary(
    (operation, values) => this.use(operation, values),
    (promise, { didThrow, value }) => this.perform("resolve", [promise, didThrow, value]),
  );
  /** The latest operation that a test started. */
  private callStep = 0;
  private jobsRun = 0;
  private hasNews = false;
  private interrupts = 0;
  /** Whether a message has followed the request, so that the short way back is closed. */
  private hasCalledBack = false;
  private halted?: FaultKind;
  /** The one that was reached, if that is what halted the call. */
  private syntaxError?: Problem;
  /** A fault after which nothing more can run here. */
  private fatal?: Fault;

  /** `stall` is an operation that overran the clock in an earlier go. It is not run again. */
  constructor(
    private readonly engine: Engine,
    private readonly interpreter: Interpreter,
    private readonly program: Program,
    run: string,
    budget: Budget,
    private readonly reserves: Reserves,
    private readonly stall?: Mark,
  ) {
    this.units = program.wanted.flatMap(unitsOf).map(({ name }) => name);
    this.work = new Work(interpreter, budget);
    const reserve = reserveOf(budget);
    const clockMs =
      LIMITS.clockMs *
      Math.ceil((budget.steps + reserve.steps) / 1e7 + reserve.fuel / LIMITS.reserveFuel);
    this.mark = { run, step: 0, clockMs, called: [], asked: [], calledAtLoad: [] };
    this.loop = new Loop(interpreter.jobs, this.calendar, (operation, values) =>
      this.use(operation, values),
    );
    interpreter.operator = this;
    engine.isExhausted = false;
  }

  /** Must come first. Returns the engine's objection to one of the definitions. */
  open(groups: Definition[][]): Fault | undefined {
    return this.compile(() => this.interpreter.reset(groups));
  }

  define(key: string, code: string): Fault | undefined {
    this.tape = undefined;
    return this.compile(() => this.interpreter.define(key, code));
  }

  /** Starts a new budget, and a new record of which units have run. Gives what was used since the last. */
  reckon(budget = this.work.budget): Use {
    const { called, asked, calledAtLoad } = this.mark;
    this.work.settle();
    const { peak: steps, total: totalSteps } = this.work;
    const needs = { steps, totalSteps, calls: this.mark.step - this.firstStep };
    Object.assign(this.mark, { called: [], asked: [], calledAtLoad: [] });
    [this.work, this.firstStep] = [
      new Work(this.interpreter, budget, this.work.lifetime),
      this.mark.step,
    ];
    return { called, asked, calledAtLoad, needs };
  }

  get isClosed(): boolean {
    return this.fatal !== undefined;
  }

  /** Makes every later operation fail: a handle may outlive its world. */
  close(fault: Fault = { kind: "error", text: "This value is from a test that has ended." }): void {
    this.fatal ??= fault;
  }

  /** Does an operation as JavaScript would: it returns or throws. A runaway throws `Stopped`. */
  use(operation: Operation, values: unknown[]): unknown {
    const report =
      this.depth === 0 || this.isObservedWithin ? this.observer?.(operation, values) : undefined;
    const outcome = this.perform(operation, values);
    report?.(outcome);
    if (operation === "settle" && !outcome.fault) this.hear(outcome.value as News[]);
    // The rest of the test adds nothing to a trace, and may never end.
    if (this.depth === 0 && this.isTraceOver(outcome)) {
      this.close({ kind: "loop", text: "" });
      throw new Stopped(this.fatal!);
    }
    const { value, fault } = outcome;
    if (!fault) return value;
    const isThrown = !this.fatal && (fault.kind === "error" || fault.kind === "thrown");
    throw isThrown ? value : new Stopped(fault);
  }

  perform(operation: Operation, values: unknown[]): Outcome {
    const { boundary } = this;
    const { tracing, mark } = this;
    if (this.depth === 0 && !this.fatal) this.begin(isLater(operation) || operation === "resolve");
    if (operation === "unhandled" && !this.fatal)
      this.guarded(() => this.interpreter.passRejection());
    const isFirst = this.depth === 0 && mark.step === tracing?.step;
    const isTraced = isFirst || (this.depth === 0 && isLater(operation) && this.hasTraced);
    const lead = isTraced ? ["trace", JSON.stringify(this.tracing!.request)] : [];
    const isEnding = this.fatal ?? (this.halted && this.depth > 0);
    // Half a message leaves the two sides at odds, so a value that cannot go in ends the run.
    const request =
      !isEnding &&
      this.guarded(
        () =>
          (operation === "apply" &&
            this.depth === 0 &&
            !isTraced &&
            boundary.packPlainly(values)) ||
          boundary.pack([...lead, operation, ...values]),
      );
    if (this.depth > 0) this.tape = undefined;
    this.depth++;
    const outcome = request ? this.guarded(() => this.read(this.exchange(request))) : undefined;
    this.depth--;
    const { value, events = [], watched = [] } = outcome ?? {};
    if (isFirst) tracing.result = value;
    const halt = this.halted && {
      kind: this.halted,
      text: "",
      syntaxError: this.halted === "syntax" ? this.syntaxError : undefined,
    };
    const fault = this.fatal ?? outcome?.fault ?? halt;
    if (this.depth === 0 && fault && isRunaway(fault.kind)) this.noteStopped();
    const isEnded = this.depth === 0 && fault && fault.kind !== "error" && fault.kind !== "thrown";
    if (isEnded) this.loop.real.all.length = 0;
    // A promise that is rejected as the file loads is trial code's.
    if ((isEnded || operation === "load") && !this.fatal) this.interpreter.jobs.drop();
    if (this.loop.wasUsed || isLater(operation)) this.tape = undefined;
    return { value, events, watched, fault: fault && this.placed(fault, operation) };
  }

  private get hasTraced(): boolean {
    return Boolean(this.tracing?.step && this.mark.step >= this.tracing.step);
  }

  private isTraceOver({ fault }: Outcome): boolean {
    const result = this.tracing?.result;
    const goesOn = isVirtual(result) ? isPending(result) : this.loop.isBusy;
    return this.hasTraced && (!goesOn || Boolean(fault && fault.kind !== "error"));
  }

  /** A fault in what was left for later is told as that. */
  private placed(fault: Fault, operation: Operation): Fault {
    if (!isLater(operation)) return fault;
    const isSpent = fault.kind === "loop" || fault.kind === "clock";
    if (isSpent && (fault.limit || this.jobsRun > LONG_CHAIN)) return overLimit("chain");
    return { ...fault, source: operation === "unhandled" ? "unhandled" : "timer" };
  }

  private hear(news: News[]): void {
    for (const [promise, didThrow, value, error] of news) {
      if (didThrow)
        this.faults.set(
          promise,
          faultOfThrow(value, JSON.parse(`{${error.slice(1)}}`).error, this.program),
        );
      VirtualPromise.settle(promise as VirtualPromise, { didThrow, value });
    }
  }

  /** Runs rounds of jobs, until the tests have something to do too. */
  private runJobs(): void {
    const [{ jobs }, isLoading] = [this.interpreter, this.mark.statement !== undefined];
    const goesOn = (): boolean => {
      this.jobsRun++;
      this.work.tick(JOB_STEPS);
      if (this.work.isSpent() || this.jobsRun > LIMITS.turns) this.halted ??= "loop";
      return !this.halted && !this.fatal;
    };
    [this.jobsRun, this.hasNews] = [0, false];
    do jobs.runRound(goesOn);
    while (
      !jobs.isEmpty &&
      !this.halted &&
      !this.fatal &&
      (isLoading || (!this.hasNews && this.loop.tasks.length === 0))
    );
  }

  private serve(service: Service, args: unknown[]): unknown {
    if (service === "keepAlive") return this.loop.real.keepAlive(Number(args[0]), Boolean(args[1]));
    if (service === "listFiles") return Object.keys(this.data);
    if (service === "readFile")
      return Object.hasOwn(this.data, `${args[0]}`) ? this.data[`${args[0]}`] : undefined;
    // A timer that is set as the file loads is trial code's.
    return this.mark.statement === undefined ? this.loop.timerFunction(service)(...args) : 0;
  }

  /** Asks what some tapes asked. Gives the one whose every answer student code repeats. */
  play(tapes: Tape[]): Tape | undefined {
    const player = (this.player = new Player(tapes, this));
    for (let request; (request = player.next());) {
      this.begin();
      this.depth++;
      const heard = this.fatal ? undefined : this.guarded(() => this.exchange(request));
      this.depth--;
      if (!heard || this.fatal || this.calendar.wasRead || this.loop.isBusy) return undefined;
      player.hear(gistOf(heard));
    }
    return player.match;
  }

  shouldStop(): boolean {
    this.work.tick();
    if (!this.halted && this.work.isOnReserve) this.reviewReserve();
    if (this.work.isSpent()) this.halted ??= "loop";
    if (this.halted && ++this.interrupts > MAX_INTERRUPTS) {
      this.close({ kind: this.halted, text: "" });
      this.interpreter.fuel = -1;
    }
    return this.halted !== undefined || this.fatal !== undefined || this.engine.isExhausted;
  }

  receive(signal: number, value: number | string): string | undefined {
    if (signal === Signal.syntax && !this.halted)
      this.syntaxError = this.program.syntaxErrors[value as number];
    if (signal === Signal.trace) return void this.tracing?.chunks.push(value as string);
    if (signal === Signal.now) return `${this.calendar.read(this.callStep)}`;
    if (signal === Signal.news) return void (this.hasNews = true);
    if (signal in HALTS) this.halted ??= HALTS[signal];
    if (this.fatal) return undefined;
    if (signal === Signal.call) return this.guarded(() => this.callBack(value as string));
    if (this.halted) return undefined;
    if (signal === Signal.intl) return this.askIntl(value as string);
    if (signal === Signal.jobs) return void this.guarded(() => this.runJobs());
    const { mark } = this;
    if (signal === Signal.read) {
      if (this.input.length === 0) return undefined;
      this.renewBudget();
    } else if (signal === Signal.statement) {
      if (mark.statement !== undefined) mark.statement = value as number;
    } else {
      this.note(this.units[value as number], signal === Signal.ask);
    }
    if (signal !== Signal.read) this.reviewReserve();
    this.engine.host.onMark?.(mark);
    return signal === Signal.read ? this.input.shift() : undefined;
  }

  private askIntl(request: string): string | undefined {
    this.work.tick(costOfIntl(request));
    return this.work.isSpent() ? undefined : answerIntl(request);
  }

  /** The student's code that may be what is running: a top-level statement, or the units of this test. */
  private get suspects(): string[] {
    const { statement, called } = this.mark;
    if (statement !== undefined) return [`statement ${statement}`];
    return called.filter((unit) => !this.replaced.includes(unit));
  }

  private reviewReserve(): void {
    if (!this.reserves.allows(this.suspects)) this.work.forfeitReserve();
  }

  /** Is told that the call under way cannot go on. */
  private noteStopped(): void {
    if (this.work.isOnReserve) this.reserves.noteDrained(this.suspects);
  }

  /** Records that a unit has run. */
  note(unit: string, isAsked: boolean): void {
    const { statement, called, asked, calledAtLoad } = this.mark;
    const lists = statement !== undefined ? [calledAtLoad] : isAsked ? [called, asked] : [called];
    for (const list of lists) if (!list.includes(unit)) list.push(unit);
  }

  private begin(goesOn = false): void {
    if (++this.mark.step === this.stall?.step) {
      Object.assign(this.mark, this.stall);
      this.close(overLimit("calls"));
    }
    // A test's own loop may wait for ever on an answer that wrong code never gives.
    if (this.mark.step - this.firstStep > this.work.budget.calls) this.close(overLimit("calls"));
    this.renewBudget();
    this.hasCalledBack = false;
    if (!goesOn) this.callStep = this.mark.step;
    if (this.work.total > this.work.budget.totalSteps) this.close(overLimit("work"));
    this.engine.host.onMark?.(this.mark);
  }

  private renewBudget(): void {
    this.interrupts = 0;
    this.halted = undefined;
    this.work.renew();
    this.budgetStart = performance.now();
  }

  private compile(work: () => Reply["error"]): Fault | undefined {
    this.halted = undefined;
    this.work.exempt();
    const error = this.fatal ? undefined : this.guarded(work);
    return this.fatal ?? (error && faultOfError(error, this.program));
  }

  /** Turns a collapse of the interpreter into a fault. */
  private guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      // Deep nesting can overflow the host's stack before QuickJS's own.
      // No regular expression here: V8 aborts the process if it compiles one on a full stack.
      const text = String(error);
      const has = (words: string): boolean => text.toLowerCase().includes(words);
      const isDeep = has("call stack") || has("recursion");
      const isFull = this.engine.isExhausted || has("memory");
      if (this.work.isOutOfFuel && !isFull) this.close({ kind: "clock", text: "" });
      // Otherwise student code has wrecked a built-in that the guest writes its reply with.
      this.close({ kind: isFull ? "memory" : isDeep ? "recursion" : "error", text });
      return undefined;
    } finally {
      if (this.engine.isExhausted) this.close({ kind: "memory", text: "" });
    }
  }

  private exchange(request: string | PlainCall): Heard | undefined {
    this.tape?.say(request, this);
    const heard = this.send(request);
    if (heard) this.tape?.hear(gistOf(heard));
    return heard;
  }

  private send(request: string | PlainCall): Heard | undefined {
    const { interpreter } = this;
    const isOver = (): boolean => this.engine.isExhausted || this.fatal !== undefined;
    const [said, lists] =
      typeof request === "string"
        ? [interpreter.invoke(this.depth > 1 ? "callAgain" : "call", request)]
        : interpreter.invokePlainly(request);
    if (isOver()) return undefined;
    let result = said;
    let notes: Reply | undefined;
    if (typeof request !== "string" && typeof result === "string") {
      notes = result ? JSON.parse(`{${result.slice(1)}}`) : {};
      if (lists && !this.hasCalledBack) return { ...notes, lists };
      result = interpreter.invoke("conclude", "");
      if (isOver()) return undefined;
    }
    if (typeof result === "string" && this.isOversized(result))
      return void this.close({ kind: "size", text: "" });
    if (typeof result === "string") return { ...notes, ...JSON.parse(result) };
    if (this.depth > 1) {
      if (!this.halted) this.close(faultOfError(result(), this.program));
      return undefined;
    }

    // What was printed before the interrupt is still in there, and worth showing.
    const { halted } = this;
    if (halted === "loop" || halted === "flood") this.noteStopped();
    this.renewBudget();
    const error = result();
    const text = this.interpreter.invoke("salvage", "");
    // An endless loop may have grown an argument past bringing out. The loop is still the fault.
    const salvaged = (typeof text === "string" ? JSON.parse(text) : { unfinished: 0 }) as Reply;
    const { program, syntaxError } = this;
    const fault = halted
      ? faultOfHalt(halted, error, salvaged, program)
      : faultOfError(error, program);
    if (halted === "syntax") Object.assign(fault, { syntaxError, at: syntaxError?.at });
    // Half a message leaves the two sides at odds.
    if (!halted || salvaged.unfinished !== undefined) this.close(fault);
    return { ...notes, ...salvaged, fault };
  }

  /** The reserve is for slow code, and not for bringing out far more data than the reference does. */
  private isOversized(reply: string): boolean {
    return this.work.isOnReserve && reply.length > this.work.budget.steps;
  }

  private read(heard?: Heard): Outcome | undefined {
    if (!heard) return undefined;
    const { lists, message, held, error, events = [], watched = [] } = heard;
    if (lists) return { value: this.boundary.unpackPlainly(lists), events, watched };
    const [didThrow, value] = message ? this.boundary.unpack(message) : [];
    if (held) this.boundary.keepOnly(held);
    if (!didThrow) return { value, events, watched, fault: heard.fault };
    const fault = faultOfThrow(value, error, this.program);
    if (isRunaway(fault.kind) && this.depth > 1) this.close(fault);
    return { value, events, watched, fault };
  }

  private callBack(request: string): string | undefined {
    this.hasCalledBack = true;
    (this.player ?? this.tape)?.hear(request);
    const answer = this.player ? (this.player.next() as string) : this.answer(request);
    if (answer) this.tape?.say(answer, this);
    else this.halted ??= "loop";
    return answer;
  }

  /** Runs one of the test's own functions for student code. */
  private answer(request: string): string | undefined {
    const [operation, target, self, ...args] = this.boundary.unpack(JSON.parse(request));
    // Better to end a loop here, between two messages, than in the middle of one.
    if (this.work.isSpent(2)) this.halted ??= "loop";
    if (this.halted) return undefined;
    let result: [didThrow: boolean, value: unknown];
    try {
      const callback = target as () => unknown;
      result = [
        false,
        operation === "serve"
          ? this.serve(target as Service, args)
          : operation === "construct"
            ? Reflect.construct(callback, args)
            : Reflect.apply(callback, self, args),
      ];
    } catch (error) {
      result = [true, error];
    }
    return this.halted || this.fatal ? undefined : this.boundary.pack(result);
  }
}
