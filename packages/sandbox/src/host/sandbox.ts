// A fresh JavaScript world with no way out, which performs one operation at a time under a budget.
//
// | State   | Means                                         | Ends when                         |
// | ------- | --------------------------------------------- | --------------------------------- |
// | running | Student code may run                          | It must stop, or the world breaks |
// | halted  | The call under way is being interrupted       | The next operation begins         |
// | closed  | Nothing more can run. Each operation faults   | Never                             |
import type { Problem } from "@gridbook/common";
import { type Program, sourceOfFunction, unitsOf } from "@gridbook/source";
import { type Fault, type FaultKind, isRunaway, isThrow, overLimit, Stopped } from "../faults";
import {
  type Event,
  type GuestError,
  continuesEarlierCall,
  HIDDEN_SOURCE,
  type Operation,
  type GuestReply,
  type Service,
  type Settlement,
  Signal,
} from "../protocol";
import { Boundary } from "./boundary";
import { Calendar } from "./calendar";
import type { Engine } from "./engine";
import type { FactorySource, Interpreter, Operator, RawReply } from "./interpreter";
import { answerIntl, costOfIntl } from "./intl";
import { JobRunner } from "./job-runner";
import { Loop } from "./loop";
import type { Mark } from "./mark";
import { rewordAsNode } from "./node-wording";
import { SHADOW_OF } from "./remote";
import { Progress, type UnitsRun } from "./progress";
import { faultOfCollapse, faultOfError, faultOfHalt, faultOfThrow } from "./read-fault";
import type { Reserves } from "./reserves";
import { Services } from "./services";
import {
  type TransportReply,
  MessageTransport,
  type Request,
  type Transport,
  type TransportOwner,
} from "./transport";
import { type Budget, clockMsFor, StepMeter } from "./step-meter";

/** What came of one operation. */
export interface Outcome {
  /** What it returned or threw. */
  value: unknown;
  events: Event[];
  watched: number[][];
  fault?: Fault;
}

/** What one part of a run did, such as a test. */
export type Usage = UnitsRun & { needs: Budget };

/** Is told of each operation that a test starts, and then of its outcome. */
export type Observer = (operation: Operation, values: unknown[]) => (outcome: Outcome) => void;

export interface SandboxOptions {
  /** Names the run, for its marks. */
  run: string;
  budget: Budget;
  reserves: Reserves;
  /** An operation that overran the clock in an earlier go. It is not run again. */
  stall?: Mark;
}

type SandboxState =
  | { kind: "running" }
  | { kind: "halted"; reason: FaultKind; syntaxError?: Problem }
  | { kind: "closed"; fault: Fault };

const RUNNING: SandboxState = { kind: "running" };
const ENDED: Fault = { kind: "error", text: "This value is from a test that has ended." };

/** The signals by which student code ends its own call. */
const HALTS: Record<number, FaultKind> = {
  [Signal.exit]: "exit",
  [Signal.input]: "input",
  [Signal.flood]: "flood",
  [Signal.cut]: "loop",
  [Signal.syntax]: "syntax",
};

/** What a promise job costs, beside the steps of its own code. */
const JOB_STEPS = 5;
/** An async function takes an interrupt for an error. After this many, the world is closed instead. */
const MAX_INTERRUPTS = 20;

export class Sandbox implements Operator, TransportOwner {
  readonly progress: Progress;
  readonly services: Services;
  readonly loop: Loop;
  readonly jobRunner: JobRunner;
  readonly boundary: Boundary;
  transport: Transport;
  work: StepMeter;
  observer?: Observer;
  /** Whether the observer is also told of operations that start inside another. */
  isObservedWithin = false;
  /** For tracing. `onOutcome` is told of each outermost operation that a test starts. */
  listener?: { onTraceChunk: (chunk: string) => void; onOutcome: (outcome: Outcome) => void };
  /** How many operations are under way. */
  depth = 0;
  /** How often student code has called the host back. */
  callBacks = 0;
  /** Set once a test has read the text of a function or a file, and so may depend on its comments. */
  hasShownSource = false;
  private state = RUNNING;
  private interrupts = 0;
  private isCompiling = false;

  constructor(
    private readonly engine: Engine,
    readonly interpreter: Interpreter,
    private readonly program: Program,
    private readonly options: SandboxOptions,
  ) {
    const { run, budget } = options;
    const units = program.wanted.flatMap(unitsOf).map(({ name }) => name);
    const use = (operation: Operation, values: unknown[]): unknown => this.use(operation, values);
    this.progress = new Progress(run, clockMsFor(budget), units);
    this.work = new StepMeter(interpreter, budget);
    this.loop = new Loop(interpreter.jobs, new Calendar(), use);
    this.services = new Services(this.loop);
    this.jobRunner = new JobRunner(interpreter.jobs, this.loop, program);
    this.boundary = new Boundary(
      { perform: use, sourceOf: (remote) => this.sourceOf(remote) },
      (promise, { didThrow, value }) => this.perform("resolve", [promise, didThrow, value]),
    );
    this.transport = new MessageTransport(interpreter, this.boundary, this);
    interpreter.operator = this;
    engine.isExhausted = false;
  }

  get isRunning(): boolean {
    return this.state.kind === "running";
  }

  get isClosed(): boolean {
    return this.state.kind === "closed";
  }

  get domScript(): string {
    return this.engine.domScript;
  }

  /** Must come first. Returns the engine's objection to one of the definitions. */
  open(groups: FactorySource[][]): Fault | undefined {
    return this.compile(() => this.interpreter.reset(groups));
  }

  define(key: string, code: string): Fault | undefined {
    return this.compile(() => this.interpreter.define(key, code));
  }

  /** Makes every later operation fail, since a handle may outlive its world. Gives the first reason. */
  close(fault = ENDED): Fault {
    if (this.state.kind !== "closed") this.state = { kind: "closed", fault };
    return this.state.fault;
  }

  /** Gives what has been used since this was last asked. What follows has `budget`. */
  takeUsage(budget = this.work.budget): Usage {
    const { work } = this;
    work.settle();
    this.work = new StepMeter(this.interpreter, budget, work.lifetime);
    const needs = { steps: work.peak, totalSteps: work.total, calls: work.calls };
    return { ...this.progress.takeUnits(), needs };
  }

  /** Does an operation as JavaScript would: it returns or throws. A runaway throws `Stopped`. */
  use(operation: Operation, values: unknown[]): unknown {
    const isObserved = this.depth === 0 || this.isObservedWithin;
    const report = isObserved ? this.observer?.(operation, values) : undefined;
    const outcome = this.perform(operation, values);
    report?.(outcome);
    const { value, fault } = outcome;
    if (operation === "settle" && !fault) this.jobRunner.applySettlements(value as Settlement[]);
    if (this.depth === 0) this.listener?.onOutcome(outcome);
    if (!fault) return value;
    throw isThrow(fault) && !this.isClosed ? value : new Stopped(fault);
  }

  /** Does an operation, and never throws. */
  perform(operation: Operation, values: unknown[]): Outcome {
    const isOutermost = this.depth === 0;
    if (isOutermost && !this.isClosed)
      this.begin(!continuesEarlierCall(operation) && operation !== "resolve");
    const outcome = this.isRunning ? this.send(operation, values) : undefined;
    const { value, events = [], watched = [] } = outcome ?? {};
    const fault = this.faultAfter(outcome);
    if (isOutermost && fault && !isThrow(fault)) this.abandonCall(fault);
    // Ignore what a module's promises do once it has loaded, as its timers are ignored.
    if (operation === "load" && !this.isClosed) this.interpreter.jobs.drop();
    const attributed = fault && this.jobRunner.attributeToAsyncSource(fault, operation);
    return { value, events, watched, fault: attributed };
  }

  /** Does an operation that was encoded in another run, and leaves the answer encoded. */
  performEncoded(request: Request): TransportReply | undefined {
    this.begin(true);
    return this.isClosed ? undefined : this.nested(() => this.transport.exchange(request));
  }

  /** Only the student's own text is ever given, so that a stand-in shows nothing of the reference. */
  private sourceOf(remote: object): string {
    this.hasShownSource = true;
    const running = this.perform("sourceOf", [remote]).value;
    return sourceOfFunction(this.program, String(running)) ?? HIDDEN_SOURCE;
  }

  private send(operation: Operation, values: unknown[]): Outcome | undefined {
    // If encoding fails midway, host and guest disagree on object ids, and `guarded` ends the run.
    const request = this.guarded(() => {
      if (operation === "unhandled") this.interpreter.passRejection();
      return this.transport.encode(operation, values);
    });
    if (!request) return undefined;
    return this.nested(() => {
      const answer = this.transport.exchange(request);
      return answer && this.outcomeOf(answer);
    });
  }

  private outcomeOf(answer: TransportReply): Outcome {
    const { events = [], watched = [] } = answer;
    const [didThrow, value] = this.transport.decode(answer);
    if (!didThrow) return { value, events, watched, fault: answer.fault };
    const fault = faultOfThrow(value, answer.error, this.program);
    if (!SHADOW_OF.has(value as object)) rewordAsNode(value, this.program);
    // The outer call's code could catch this, and run away again.
    if (isRunaway(fault.kind) && this.depth > 1) this.close(fault);
    return { value, events, watched, fault };
  }

  private faultAfter(outcome?: Outcome): Fault | undefined {
    const { state } = this;
    if (state.kind === "closed") return state.fault;
    if (outcome?.fault || state.kind === "running") return outcome?.fault;
    return { kind: state.reason, text: "", syntaxError: state.syntaxError };
  }

  /** Forgets what a call that was stopped had left to run. */
  private abandonCall(fault: Fault): void {
    if (isRunaway(fault.kind)) this.noteRunaway();
    this.loop.real.all.length = 0;
    if (!this.isClosed) this.interpreter.jobs.drop();
  }

  /** `isNewCall` is false for an operation that goes on with an earlier call. */
  private begin(isNewCall: boolean): void {
    const { mark } = this.progress;
    const { stall } = this.options;
    mark.step++;
    this.work.calls++;
    if (mark.step === stall?.step) Object.assign(mark, stall);
    // A test's own loop may wait for ever on an answer that wrong code never gives.
    if (mark.step === stall?.step || this.work.calls > this.work.budget.calls)
      this.close(overLimit("calls"));
    this.renewBudget();
    if (isNewCall) this.loop.calendar.beginCall();
    if (this.work.total > this.work.budget.totalSteps) this.close(overLimit("work"));
    this.engine.host.onMark?.(mark);
  }

  private renewBudget(): void {
    this.interrupts = 0;
    if (this.state.kind === "halted") this.state = RUNNING;
    this.work.renew();
  }

  private halt(reason: FaultKind, syntaxError?: Problem): void {
    if (this.isRunning) this.state = { kind: "halted", reason, syntaxError };
  }

  /** Takes the reserve away if the code that is running has used one up before. */
  private reviewReserve(): void {
    if (!this.options.reserves.allows(this.progress.suspects)) this.work.forfeitReserve();
  }

  private noteRunaway(): void {
    if (this.work.isOnReserve) this.options.reserves.noteDrained(this.progress.suspects);
  }

  shouldStop(): boolean {
    // The DOM runs as it is compiled, and only in the first sandbox that needs it.
    if (this.isCompiling) return this.engine.isExhausted;
    const isDoms = this.services.pages && this.isRunning && this.interpreter.isInDom();
    if (isDoms) this.work.tickOfDom();
    else this.work.tick();
    if (this.isRunning && this.work.isOnReserve) this.reviewReserve();
    if (this.work.isSpent()) this.halt("loop");
    if (!this.isRunning && ++this.interrupts > MAX_INTERRUPTS) {
      if (this.state.kind === "halted") this.close({ kind: this.state.reason, text: "" });
      this.interpreter.fuel = -1;
    }
    return !this.isRunning || this.engine.isExhausted;
  }

  receive(signal: number, value: number | string): string | undefined {
    if (signal === Signal.syntax) this.halt("syntax", this.program.syntaxErrors[Number(value)]);
    else if (signal in HALTS) this.halt(HALTS[signal]);
    switch (signal) {
      case Signal.trace:
        return void this.listener?.onTraceChunk(String(value));
      case Signal.now:
        return String(this.loop.calendar.readInCall());
      case Signal.settled:
        return void (this.jobRunner.hasSettlements = true);
      case Signal.call:
        return this.isClosed ? undefined : this.guarded(() => this.callBack(String(value)));
      default:
        return this.isRunning ? this.receiveWhileRunning(signal, value) : undefined;
    }
  }

  private receiveWhileRunning(signal: number, value: number | string): string | undefined {
    const { progress } = this;
    switch (signal) {
      case Signal.intl:
        this.work.tick(costOfIntl(String(value)));
        return this.work.isSpent() ? undefined : answerIntl(String(value));
      case Signal.jobs:
        return void this.guarded(() => this.runJobs());
      case Signal.read:
        return this.readLine();
      case Signal.statement:
        if (progress.isLoading) progress.mark.statement = Number(value);
        break;
      default:
        progress.note(progress.units[Number(value)], signal === Signal.ask);
    }
    this.reviewReserve();
    this.engine.host.onMark?.(progress.mark);
    return undefined;
  }

  /** Each line of input starts a new budget. */
  private readLine(): string | undefined {
    if (this.services.input.length === 0) return undefined;
    this.renewBudget();
    this.engine.host.onMark?.(this.progress.mark);
    return this.services.input.shift();
  }

  private runJobs(): void {
    this.jobRunner.run(this.progress.isLoading, (isChainTooLong) => {
      this.work.tick(JOB_STEPS);
      if (this.work.isSpent() || isChainTooLong) this.halt("loop");
      return this.isRunning;
    });
  }

  private callBack(message: string): string | undefined {
    this.callBacks++;
    const reply = this.transport.callBack(message);
    if (!reply) this.halt("loop");
    return reply;
  }

  serve(service: Service, args: unknown[]): unknown {
    return this.services.serve(service, args);
  }

  mayCallBack(): boolean {
    // Better to end a loop here, between two messages, than in the middle of one.
    if (this.work.isSpent(2)) this.halt("loop");
    return this.isRunning;
  }

  accepts(said: RawReply): boolean {
    if (this.engine.isExhausted) return false;
    // The reserve is for slow code, and not for bringing out far more data than the reference does.
    const isLong = typeof said === "string" && said.length > this.work.budget.steps;
    if (isLong && this.work.isOnReserve) this.close({ kind: "size", text: "" });
    return !this.isClosed;
  }

  recover(readError: () => GuestError): TransportReply | undefined {
    const halt = this.state.kind === "halted" ? this.state : undefined;
    // Only the outermost operation can be recovered from. The interrupt is still on its way there.
    if (this.depth > 1) {
      if (!halt) this.close(faultOfError(readError(), this.program));
      return undefined;
    }
    if (halt && isRunaway(halt.reason)) this.noteRunaway();
    this.renewBudget();
    const error = readError();
    const salvaged = this.salvage();
    const fault = halt
      ? faultOfHalt(halt.reason, error, salvaged, this.program, halt.syntaxError)
      : faultOfError(error, this.program);
    // After half a message, host and guest disagree on object ids.
    if (!halt || salvaged.unfinished !== undefined) this.close(fault);
    return { ...salvaged, fault };
  }

  /** What was printed before an interrupt is still in there, and worth showing. */
  private salvage(): GuestReply {
    const said = this.interpreter.invoke("salvage", "");
    // An endless loop may have grown an argument past bringing out. The loop is still the fault.
    return typeof said === "string" ? JSON.parse(said) : { unfinished: 0 };
  }

  private compile(work: () => GuestError | undefined): Fault | undefined {
    if (this.state.kind === "halted") this.state = RUNNING;
    this.work.exempt();
    this.isCompiling = true;
    const error = this.isClosed ? undefined : this.guarded(work);
    this.isCompiling = false;
    if (this.state.kind === "closed") return this.state.fault;
    return error && faultOfError(error, this.program);
  }

  private nested<T>(work: () => T): T | undefined {
    this.depth++;
    const result = this.guarded(work);
    this.depth--;
    return result;
  }

  /** Turns a collapse of the interpreter into a fault. */
  private guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.close(faultOfCollapse(error, this.engine.isExhausted, this.work.isOutOfFuel));
      return undefined;
    } finally {
      if (this.engine.isExhausted) this.close({ kind: "memory", text: "" });
    }
  }
}
