// Watches every operation that a test starts in the sandbox, and keeps the log of its calls.
import { clip, show } from "@gridbook/common";
import {
  type Fault,
  continuesEarlierCall,
  isPending,
  isVirtual,
  loadsFile,
  type Observer,
  type Outcome,
  remoteName,
  type Session,
  VirtualPromise,
} from "@gridbook/sandbox";
import { askedFrom, moduleOf, type Program, type Unit, unitOf, unitsOf } from "@gridbook/source";
import type { Runnable } from "../assignment/assignment";
import { Call, type Callee, type CallLog, type CallSetup, type Origin } from "./call";
import { originOf } from "./origin";
import { PageLog } from "./page-log";

/** How many calls of earlier tests are kept. They may have made or changed a later test's objects. */
const MAX_EARLIER = 300;
const MAX_THROWN_TEXT = 60;

/** What a function or an object of the student's is called. `owner` is the object that it was read from. */
interface Label {
  name: string;
  owner?: unknown;
}

type Use = Pick<Callee, "name" | "form" | "owner" | "target">;
type Report = (outcome: Outcome) => void;

export class CallRecorder implements CallLog {
  calls: Call[] = [];
  readonly page?: PageLog;
  /** The exports that have given a promise. */
  readonly promisers = new Set<string>();
  /** For the calls that follow. */
  input: CallSetup = { typed: [], isFollowUp: false, hasSetup: false, standIns: new Map() };
  /** Set while a matcher or a describer looks into values. What they read is no part of the test. */
  isInspecting = false;
  private earlier: Call[] = [];
  /** The call whose promise the test has last looked at or been given the value of, until it makes another. */
  private focus?: Call;
  /** What `expect` was last given, and how many calls there had been. Later ones are of its matcher's arguments. */
  private expected?: { mark: string; value: unknown; callCount: number };
  private readonly labels = new Map<unknown, Label>();
  private readonly given = new Set<unknown>();
  /** The name under which each function was last imported. */
  private readonly importedAs = new Map<unknown, string>();
  /** Classes of the kit's, whose objects are the test's tools. How one was made is not news. */
  private readonly tools = new Set<unknown>();

  /** `onOutcome` is told whenever a call's outcome is known, or has changed. */
  constructor(
    private readonly session: Session,
    private readonly assignment: Runnable,
    private readonly onOutcome: (call: Call) => void,
  ) {
    this.page = session.pages && new PageLog(session.pages, session.program, assignment);
  }

  get program(): Program {
    return this.session.program;
  }

  /** Gives the calls so far, and starts a new list with `inherited`. */
  takeCalls(inherited: Call[]): Call[] {
    const { calls } = this;
    this.earlier = [...new Set([...this.earlier, ...calls])].slice(-MAX_EARLIER);
    this.calls = inherited;
    this.focus = undefined;
    this.expected = undefined;
    return calls;
  }

  forgetEarlier(): void {
    this.earlier = [];
  }

  historyOf(call?: Call): Call[] {
    const lists = call?.historyLists ?? [this.earlier, this.calls];
    return [...new Set(lists.flat())].sort((a, b) => a.step - b.step);
  }

  isGiven(value: unknown): boolean {
    return this.given.has(value);
  }

  importNameOf(value: unknown): string | undefined {
    const isImport = typeof value === "function" && this.given.has(value);
    return isImport ? this.labels.get(value)?.name : undefined;
  }

  /** Says what to call a function of the student's, which the test did not get by its name. */
  label(value: unknown, name: string, owner?: unknown): void {
    this.labels.set(value, { name, owner });
  }

  /** `shownName` differs from `name` for a default export. */
  noteImport(value: unknown, name: string, shownName: string, isTool: boolean): void {
    if (typeof value !== "function" || this.importedAs.get(value) === name) return;
    this.importedAs.set(value, name);
    this.label(value, shownName);
    this.given.add(value);
    if (isTool) this.tools.add(value);
  }

  noteFailedImport(name: string, fault: Fault): void {
    this.record({ name, form: "read" }, [])({ value: undefined, events: [], watched: [], fault });
  }

  focusOn(promise: unknown): void {
    const giver = this.calls.findLast((call) => call.promise && call.promise === promise);
    this.focus = giver ?? this.focus;
  }

  /** The export or the method that a test has in its hand. The test is then about that. */
  unitFor(value: unknown): Unit | undefined {
    // A method that each object gets for itself is not on the prototype, but the read still names it.
    const last = this.calls.at(-1);
    const read = last?.callee.form === "read" && last.returned === value ? last.callee : undefined;
    const label = this.labels.get(value) ?? read;
    if (!label) return undefined;
    const unit = label.owner
      ? unitOf(this.classBehind(label.owner), label.name)
      : unitOf(label.name);
    const wanted = this.program.wanted.find(({ name }) => name === unit.owner);
    if (!wanted) return undefined;
    this.session.noteAsked(label.owner ? unit.name : unitsOf(wanted)[0].name);
    return unit;
  }

  noteExpected(mark: string, value: unknown): unknown {
    this.expected = { mark, value, callCount: this.calls.length };
    return value;
  }

  originOf(value: unknown): Origin {
    const { focus, expected } = this;
    const isMarked = expected !== undefined && Object.is(expected.value, value);
    return originOf(value, {
      calls: isMarked ? this.calls.slice(0, expected.callCount) : this.calls,
      asked: isMarked ? askedFrom(expected.mark) : undefined,
      focus,
      isGiven: this.given.has(value),
    });
  }

  /** The call that threw this error, or the one that it wraps. */
  throwerOf(error: unknown): Call | undefined {
    const errors =
      error instanceof Error && error.cause !== undefined ? [error, error.cause] : [error];
    return this.calls.findLast(({ outcome }) => outcome.fault && errors.includes(outcome.value));
  }

  readonly observe: Observer = (operation, values) => {
    const [target, ...rest] = values;
    if (continuesEarlierCall(operation)) return (outcome) => this.addToWaitingCall(outcome);
    if (this.page?.isOnPage(operation, target, rest[0]))
      return (outcome) => this.recordOnPage(operation, values, outcome);
    if (operation === "apply" || operation === "construct")
      return this.recordCall(operation === "apply" ? "call" : "new", target, rest);
    if (loadsFile(operation) || operation === "evaluate") return this.recordLoad(target);
    if (operation === "set")
      return this.record({ name: nameOfKey(rest[0]), form: "write", owner: target }, [rest[1]]);
    // With a receiver, something out here is only looking up its prototype chain.
    if (operation !== "get" || rest.length > 1) return () => undefined;
    return (outcome) => this.recordRead(target, nameOfKey(rest[0]), outcome);
  };

  private recordCall(form: "call" | "new", target: unknown, [self, ...args]: unknown[]): Report {
    const { name, owner } = this.labels.get(target) ?? { name: remoteName(target) || "f" };
    const isMethod = form === "call" && owner !== undefined;
    return this.record({ name, form, owner: isMethod ? (self ?? owner) : undefined, target }, args);
  }

  /** Libraries make thousands of these. One is a call in the log only if student code printed or faulted in it. */
  private recordOnPage(operation: string, values: unknown[], outcome: Outcome): void {
    if (this.isInspecting) this.page?.adopt(outcome.value);
    else this.page?.note(operation, values, outcome);
    if (outcome.fault || outcome.events.length > 0) this.recordAsPage(outcome);
  }

  /** The operation is over by now, so its number is the latest. */
  private recordAsPage(outcome: Outcome): void {
    this.record({ name: "the page", form: "page" }, [], this.session.mark.step)(outcome);
  }

  /** A file that loads well is no part of a failure's story. */
  private recordLoad(module: unknown): Report {
    const file = this.program.files.find(({ name }) => moduleOf(name) === module);
    const report = this.record({ name: file?.name ?? "your code", form: "load" }, []);
    const call = this.calls.at(-1);
    return (outcome) => {
      report(outcome);
      if (!outcome.fault && call?.callee.form === "load")
        this.calls.splice(this.calls.indexOf(call), 1);
    };
  }

  private recordRead(owner: unknown, name: string, outcome: Outcome): void {
    // An `await` asks this of every object.
    if (name === "then" && outcome.value === undefined) return;
    if (!this.isInspecting) this.session.noteAsked(unitOf(this.classOf(owner), name).name);
    if (typeof outcome.value === "function" && !outcome.fault) {
      if (!this.given.has(outcome.value)) this.label(outcome.value, name, owner);
    } else if (!this.isInspecting || outcome.fault) {
      this.record({ name, form: "read", owner }, [])(outcome);
    }
  }

  private record(use: Use, args: unknown[], step = this.session.nextStep): Report {
    const among = [this.earlier, this.calls];
    const call = new Call(this, this.calleeOf(use), args, this.input, step, among);
    if (!this.isInspecting || use.form === "read") this.calls.push(call);
    if (use.form !== "read") this.focus = undefined;
    return (outcome) => {
      if (use.form === "new" && this.tools.has(use.target)) {
        this.given.add(outcome.value);
        this.label(outcome.value, use.name);
      }
      this.setOutcome(call, outcome);
      if (isVirtual(outcome.value) && !outcome.fault) this.followPromise(call, outcome.value);
    };
  }

  private calleeOf({ name, form, owner, target }: Use): Callee {
    let unit = owner ? unitOf(this.classOf(owner), name) : unitOf(name);
    if (form === "new") unit = unitOf(name, "constructor");
    const wanted = this.program.wanted.find((each) => each.name === unit.owner);
    const { prints, isProgram, isScript } = wanted ?? {};
    // With no reference, nothing shows that a function should not give a promise.
    const isAsync = wanted?.isAsync || this.program.isExact;
    const known = this.assignment.params;
    const params = Object.hasOwn(known, unit.name) ? known[unit.name] : [];
    return { name, form, owner, target, unit, params, prints, isProgram, isAsync, isScript };
  }

  /** What runs later is put down to the latest call that is still waiting, or else to the latest of all. */
  private addToWaitingCall({ events, watched, fault, value }: Outcome): void {
    if (events.length + watched.length === 0 && !fault) return;
    const made = this.calls.filter(({ callee }) => callee.form !== "read");
    const waiting = made.findLast(({ promise }) => isPending(promise));
    if (this.page && !waiting) return this.recordAsPage({ events, watched, fault, value });
    const call = waiting ?? made.at(-1) ?? this.earlier.at(-1);
    if (!call) return;
    const before = call.outcome;
    const outcome = {
      ...before,
      events: before.events.concat(events),
      watched: before.watched.concat(watched),
    };
    this.setOutcome(call, fault ? { ...outcome, fault, value } : outcome);
  }

  private followPromise(call: Call, promise: VirtualPromise): void {
    call.promise = promise;
    this.promisers.add(call.callee.unit.owner);
    VirtualPromise.watch(promise, ({ didThrow, value }) => {
      if (call.outcome.fault) return;
      const fault = didThrow ? (this.session.faultOf(promise) ?? faultOfValue(value)) : undefined;
      this.focus = call;
      this.setOutcome(call, { ...call.outcome, value, fault });
    });
  }

  private setOutcome(call: Call, outcome: Outcome): void {
    call.outcome = outcome;
    const hasRead = outcome.events.some(([kind]) => kind === "typed");
    if (hasRead) this.input = { ...this.input, isFollowUp: true };
    this.onOutcome(call);
  }

  private classOf(owner: unknown): string {
    const label = this.given.has(owner) ? this.labels.get(owner) : undefined;
    return label?.name ?? String(remoteName(owner));
  }

  /** A method may have been read from an object, from its class, or from the class's prototype. */
  private classBehind(owner: unknown): string {
    const source = this.calls.findLast((call) => call.returned === owner)?.callee;
    const isPrototype = source?.form === "read" && source.name === "prototype";
    return this.classOf(isPrototype ? source.owner : owner);
  }
}

const nameOfKey = (key: unknown): string =>
  typeof key === "symbol" ? `[${key.description}]` : String(key);

const faultOfValue = (value: unknown): Fault => ({
  kind: "thrown",
  text: clip(show(value, MAX_THROWN_TEXT), MAX_THROWN_TEXT),
});
