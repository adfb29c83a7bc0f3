// One run of some tests: their session in the sandbox, and every use that it has made of student code.
import { UserError, userError } from "@gridbook/common";
import {
  type Budget,
  END_OF_DIALOGUE,
  HIDDEN_SOURCE,
  isPending,
  isRunaway,
  isVirtual,
  isLater,
  LIMITS,
  type Observer,
  type Outcome,
  remoteName,
  type Session,
  type Setup,
  Stopped,
  TAPPABLE,
  unsettled,
  VirtualPromise,
} from "@gridbook/sandbox";
import {
  KIT,
  moduleName,
  moduleOf,
  unitOf,
  unitsOf,
  type Export,
  type Program,
  type Unit,
} from "@gridbook/source";
import type { Measures } from "../assignment";
import { Call, type Callee, type Input, type Scene, type Story } from "../explain/call";
import { brief } from "../explain/difference";
import { failureIn, type Origin } from "../explain/expectation";
import { failureBehind, type TestFailure, failed } from "../explain/failed";
import { memberFailure } from "../explain/member";
import { storyOf } from "../explain/story";
import { linesOf } from "../explain/transcript";
import { scriptOf } from "../playground/script";
import type { TranscriptLine } from "../report";
import { watchBuiltIns } from "./built-ins";
import type { Cases } from "./cases";
import { borrowGlobals, spyOn } from "./globals";
import { type Recording, Snapshots } from "./snapshots";
import { withEffectsNoted } from "./stand-ins";
import { type Segment, Tree } from "./tree";

/** While Jest looks into values, what it reads is no part of the test's story. */
type Phase = "testing" | "inspecting";

const MAX_EARLIER = 300;

let current: TestRun | undefined;

/** The test run of the test that is running. `what` is the function that needs one. */
export function currentTestRun(what: string): TestRun {
  if (current) return current;
  throw userError`${what} works only in an assignment's test file, under Gridbook.`;
}

let giveBack: (() => void) | undefined;

/** Runs `work` with the test run as the current one. If it is cut off, `clearCurrent` tidies up. */
export function whileCurrent<T>(testRun: TestRun, work: (testRun: TestRun) => T): T {
  const { isMeasuring } = testRun.options;
  clearCurrent();
  current = testRun;
  giveBack = borrowGlobals(
    testRun.seed,
    testRun.session,
    isMeasuring ? () => (testRun.readsSource = true) : undefined,
  );
  if (isMeasuring) testRun.findReplacedBuiltIn = watchBuiltIns();
  try {
    return work(testRun);
  } finally {
    clearCurrent();
  }
}

export function clearCurrent(): void {
  giveBack?.();
  current = giveBack = undefined;
}

export interface TestRunOptions {
  /** Set while the tests first run on the reference, when what they do may be refused. */
  isMeasuring?: boolean;
  /** Set while snapshots are recorded from the reference. */
  recording?: Recording;
  /** Is told when a check, a hint or a clue breaks, which must never stop a grade. */
  onCrash?: (what: string, error: unknown) => void;
}

export class TestRun implements Scene {
  /** Those of the test that is running, after those of its describes. */
  calls: Call[] = [];
  /** Set once the file has run a program. Its tests then start afresh, as programs do. */
  isProgram = false;
  /** Set once a test has asked for a student's function as text. */
  readsSource = false;
  /** How long a test may wait, unless it says itself. */
  timeout: number = LIMITS.testMs;
  /** The exports that have given a promise. */
  readonly promisers = new Set<string>();
  /** The call whose promise the test has last looked at or been given the value of, until it makes another. */
  private focus?: Call;
  /** The rules that tests have held the source to. */
  readonly rules = new Set<string>();
  /** The path of the describe or the test in which a runaway left this world unfit to go on in. */
  spoiltIn?: number[];
  /** The latest calls of earlier tests, which may have made or changed this one's objects. */
  private earlier: Call[] = [];
  /** Set while a test runs whose failed expectations are only noted. */
  cases?: Cases;
  tree = new Tree(this);
  snapshots = new Snapshots(this, () => ({}));
  /** Those that the running test has asked a student's own tests to catch. */
  bugs: object[] = [];
  /** The running test's `resolves` and `rejects`. Once its body is over, those that it did not wait for. */
  unawaited: VirtualPromise[] = [];
  beforeEachTest?: () => void;
  findReplacedBuiltIn?: () => string | undefined;
  /** A failure that no `catch` or `toThrow` can undo: a runaway, or code that is not written. */
  private fatal?: TestFailure;
  /** Something that Gridbook cannot grade, or another fault of the author's. */
  private refusal?: UserError;
  private phase: Phase = "testing";
  /** Hints may use up one more budget between them. After that, student code is not run again. */
  private probing?: "begun" | "spent";
  private readonly printed = new Set<string>();
  private input: Input = { typed: [], isFollowUp: false, hasSetup: false, standIns: new Map() };
  private tolerance = 0;
  private readonly labels = new Map<unknown, { name: string; owner?: unknown }>();
  private readonly given = new Set<unknown>();
  /** The name under which each function was last imported. */
  private readonly imported = new Map<unknown, string>();
  private readonly tools = new Set<unknown>();

  constructor(
    readonly session: Session,
    readonly seed: number,
    private readonly params: Measures["params"],
    readonly options: TestRunOptions = {},
  ) {
    session.sandbox.observer = this.observe;
    session.loop.isOver = (): boolean => this.isOver;
  }

  get program(): Program {
    return this.session.program;
  }

  get stuck(): TestFailure | undefined {
    return this.fatal;
  }

  /** Whether nothing that the test goes on to do can change its result. */
  get isOver(): boolean {
    return Boolean(this.fatal ?? this.refusal);
  }

  /** The exports whose output the test has looked at. */
  get printers(): string[] {
    return [...this.printed];
  }

  /** Ends a segment of the file. The next has `budget`, and builds on the calls of `before`. */
  takeUsage(budget?: Budget, before: Segment[] = []): Segment {
    const { calls } = this;
    const built = new Set(this.earlier);
    this.earlier = [...built, ...calls.filter((call) => !built.has(call))].slice(-MAX_EARLIER);
    this.calls = before.flatMap((segment) => segment.calls);
    this.fatal = this.focus = undefined;
    this.bugs = [];
    return { ...this.session.takeUsage(budget), calls };
  }

  /** Makes way for another file, which knows nothing of the calls so far. */
  beginAnew(): void {
    this.takeUsage();
    [this.tree, this.earlier] = [new Tree(this), []];
  }

  /** Says what to call a function of the student's, which the test did not get by its name. */
  label(value: unknown, name: string, owner?: unknown): () => unknown {
    this.labels.set(value, { name, owner });
    return value as () => unknown;
  }

  /** Returns whether this world is spoilt. */
  noteRunaway(path: number[]): boolean {
    if (this.session.sandbox.isClosed || isRunaway(this.fatal?.failure.kind ?? ""))
      this.spoiltIn ??= path;
    return this.spoiltIn !== undefined;
  }

  /** Runs `work`, and says why it failed, if it did. */
  failureOf(work: () => void): TestFailure | undefined {
    try {
      return void work();
    } catch (error) {
      this.upholdRefusal();
      return this.during("inspecting", () => this.explain(error));
    }
  }

  during<T>(phase: Phase, work: () => T): T {
    const before = this.phase;
    this.phase = phase;
    try {
      return work();
    } finally {
      this.phase = before;
    }
  }

  /** Gives the way to come back to the present phase from within another. */
  inPhaseOfNow(): <T>(work: () => T) => T {
    const { phase } = this;
    return (work) => this.during(phase, work);
  }

  /** Tries a hint's theory on a fresh start of the program. */
  probe(theory: () => unknown): boolean {
    this.probing ??= "begun";
    this.fatal = undefined;
    this.restart();
    return Boolean(theory()) && !this.fatal;
  }

  /** What some calls printed and read, as it gets compared. From now on, printing is their job. */
  outputOf(calls: Call[]): TranscriptLine[] {
    for (const { callee } of calls) this.printed.add(callee.unit.owner);
    return linesOf(calls.flatMap(({ outcome }) => outcome.events));
  }

  /** Throws if the test has done something that cannot be graded, even if it caught that. */
  upholdRefusal(): void {
    if (this.refusal) throw this.refusal;
  }

  /** Whether an error is a failed expectation's or student code's, and so not the test's own. */
  accountsFor(error: unknown): boolean {
    return error instanceof Stopped || Boolean(failureBehind(error) ?? this.throwerOf(error));
  }

  storyOf(call: Call): Story {
    return storyOf(this.historyOf(call), call, (value) => this.given.has(value));
  }

  scriptOf(call: Call): string | undefined {
    const isImported = (value: unknown): boolean =>
      typeof value === "function" && this.given.has(value);
    return scriptOf(this.historyOf(call), call, (value) =>
      isImported(value) ? this.labels.get(value)!.name : undefined,
    );
  }

  /**
   * The tests ask for what cannot be done. On the reference, that is the author's to mend. Later
   * only a student's code can have led there, so it costs that student's check and nothing more.
   */
  refuse(message: string): never {
    if (this.options.isMeasuring) throw (this.refusal ??= new UserError(message));
    this.options.onCrash?.("A check", message);
    const words = `This check could not be finished on your code. Please tell your instructor: ${message}`;
    this.fatal ??= failureIn(this.calls.at(-1), words);
    throw failed(this.fatal.failure, this.fatal.call);
  }

  focusOn(promise: unknown): void {
    this.focus =
      this.calls.findLast((call) => call.promise && call.promise === promise) ?? this.focus;
  }

  import(name: string, module?: string): unknown {
    try {
      const value = this.session.modules.import(name, module);
      if (typeof value !== "function" || this.imported.get(value) === name) return value;
      this.imported.set(value, name);
      const isIt = ({ isDefault, file }: Export): boolean =>
        Boolean(isDefault) && name === "default" && moduleOf(file) === moduleName(module ?? "");
      this.labels.set(value, { name: this.program.wanted.find(isIt)?.name ?? name });
      this.given.add(value);
      if (module === KIT && name === "Scanner") this.tools.add(value);
      return value;
    } catch (error) {
      if (error instanceof Stopped)
        this.record({ name, form: "read" }, [])({ ...NOTHING, fault: error.fault });
      throw error;
    }
  }

  /** The export or the method that a test has in its hand. The test is then about that. */
  unitFor(value: unknown): Unit | undefined {
    // A method that each object gets for itself is not on the prototype, but the read still names it.
    const last = this.calls.at(-1);
    const read = last?.callee.form === "read" && last.returned === value ? last.callee : undefined;
    const { name, owner } = this.labels.get(value) ?? read ?? {};
    // A method may have been read from an object, from its class, or from the class's prototype.
    const holder = this.calls.findLast((call) => call.returned === owner)?.callee;
    const isPrototype = holder?.form === "read" && holder.name === "prototype";
    const unit = owner
      ? unitOf(this.classOf(isPrototype ? holder.owner : owner), name)
      : unitOf(name!);
    if (!this.program.found.has(unit.owner)) return undefined;
    const [own] = unitsOf(this.program.wanted.find((each) => each.name === unit.owner)!);
    this.session.noteAsked((owner ? unit : own).name);
    return unit;
  }

  restart(setup?: Setup): void {
    this.isProgram = true;
    const [standIns, effects] = withEffectsNoted(setup?.standIns ?? {});
    if (this.probing !== "spent") this.session.modules.restart(setup && { ...setup, standIns });
    this.input = { typed: [], isFollowUp: false, hasSetup: setup !== undefined, standIns: effects };
  }

  /** With `isAll`, code that reads to the end of its input finds that after these lines. */
  type(lines: string[], { isAll = false } = {}): void {
    this.isProgram = true;
    this.session.type(isAll ? [...lines, END_OF_DIALOGUE] : lines);
    this.input = { ...this.input, typed: lines, isFollowUp: false };
  }

  /** Runs `work`, and gives the calls that it made. A fault of theirs is for the caller to judge. */
  tolerate(work: () => unknown): Call[] {
    const first = this.calls.length;
    this.tolerance++;
    try {
      this.finish(work(), first);
    } catch (error) {
      const { fault, value } =
        this.calls.slice(first).findLast(({ outcome }) => outcome.fault)?.outcome ?? NOTHING;
      if (!fault || !(error instanceof Stopped || Object.is(error, value))) throw error;
    } finally {
      this.tolerance--;
    }
    return this.calls.slice(first);
  }

  /** Lets all that some calls have started come to its end. */
  private finish(result: unknown, first: number): void {
    const last = this.calls.slice(first).at(-1);
    const promise = isVirtual(result) ? result : last?.promise;
    if (promise) VirtualPromise.watch(promise, () => undefined, true);
    const wait = this.session.loop.finish(promise);
    const waiting = this.calls.findLast((call) => isPending(call.promise)) ?? last;
    if (wait !== "done" && waiting)
      waiting.outcome = {
        ...waiting.outcome,
        fault: unsettled(wait === "late" ? LIMITS.programMs : undefined),
      };
    const { didThrow, value } = (promise && VirtualPromise.endingOf(promise)) ?? {};
    if (didThrow) throw value;
  }

  originOf(value: unknown): Origin {
    const { focus } = this;
    if (focus && Object.is(focus.outcome.value, value))
      return {
        call: focus,
        role: focus.outcome.fault ? "error" : "result",
        name: focus.outcome.fault ? "error" : "result",
      };
    // A number or a text has no identity, so only the latest call can be its source.
    const isObject = Object(value) === value;
    for (
      let at = this.calls.length - 1;
      at >= 0 && (isObject || at === this.calls.length - 1);
      at--
    ) {
      const call = this.calls[at];
      const index = isObject ? call.args.indexOf(value) : -1;
      if (index >= 0 && !this.given.has(value))
        return { call, role: "argument", name: call.paramAt(index), before: call.before[index] };
      if (Object.is(call.returned, value) || (isObject && call.promise === value))
        return { call, role: "result", name: "result" };
      if (isObject && call.callee.owner === value) break;
    }
    return { call: focus ?? this.calls.at(-1), role: "other", name: "value", calls: this.calls };
  }

  /** Why a test that threw `error` has failed. */
  explain(error: unknown): TestFailure {
    const known = this.fatal ?? failureBehind(error);
    if (known) return known;
    const thrower = this.throwerOf(error);
    if (thrower) return { call: thrower, failure: thrower.faultFailure()! };
    const call = this.calls.at(-1);
    const isBadRead = call?.callee.form === "read" && error instanceof TypeError;
    const unfound = isBadRead && memberFailure(call, error, this.program);
    if (unfound) return unfound;
    const text = error instanceof Error ? error.message : String(error);
    const isSlip = error instanceof TypeError || error instanceof RangeError;
    if (!call || !isSlip) return failureIn(call, text);
    const gave = call.outcome.fault ? "failed" : `gave ${brief(call.returned)}`;
    return failureIn(call, `It ${gave}, and the test could not go on from there: ${text}`);
  }

  /** The calls that were at hand when this one was made, or else those that are now. */
  historyOf(call?: Call): Call[] {
    const lists = call?.among ?? [this.earlier, this.calls];
    return [...new Set(lists.flat())].sort((a, b) => a.step - b.step);
  }

  private throwerOf(error: unknown): Call | undefined {
    const cause = error instanceof Error && error.cause !== undefined ? [error.cause] : [];
    return this.calls.findLast(
      ({ outcome }) => outcome.fault && [error, ...cause].includes(outcome.value),
    );
  }

  private readonly observe: Observer = (operation, [target, ...rest]) => {
    if (this.probing === "spent" || (this.fatal && operation !== "import"))
      throw new Stopped({ kind: "error", text: "The test has already failed." });
    const replaced = this.findReplacedBuiltIn?.();
    if (replaced)
      this.refuse(
        `A test replaces the built-in ${replaced}, which would not see student code: that has built-ins of its own. Use a rule, as in expect(sum).not.toUse("${replaced.split(".").at(-1)}").`,
      );
    if (
      isLater(operation) ||
      operation === "apply" ||
      operation === "construct" ||
      operation === "get"
    )
      for (const path of TAPPABLE) this.session.modules.tap(path, spyOn(path));
    if (isLater(operation)) return (outcome) => this.goOn(outcome);
    const key =
      typeof rest[0] === "symbol"
        ? `[${rest[0].description}]`
        : String(operation === "get" || operation === "set" ? rest[0] : "");
    if (operation === "apply" || operation === "construct") {
      const { name, owner } = this.labels.get(target) ?? { name: remoteName(target) || "f" };
      const form = operation === "apply" ? "call" : "new";
      const self = form === "call" && owner !== undefined ? (rest[0] ?? owner) : undefined;
      return this.record({ name, form, owner: self, target }, rest.slice(1));
    }
    if (operation === "set")
      return this.record({ name: key, form: "write", owner: target }, [rest[1]]);
    return (outcome) => {
      // With a receiver, something out here is only looking up its prototype chain.
      if (operation !== "get" || rest.length > 1) return;
      // An `await` asks this of every object.
      if (key === "then" && outcome.value === undefined) return;
      if (this.phase === "testing") this.session.noteAsked(unitOf(this.classOf(target), key).name);
      if (typeof outcome.value === "function" && !outcome.fault) {
        if (!this.given.has(outcome.value))
          this.labels.set(outcome.value, { name: key, owner: target });
      } else if (this.phase === "testing" || outcome.fault) {
        this.record({ name: key, form: "read", owner: target }, [])(outcome);
      }
    };
  };

  /** What runs later is put down to the latest call that is still waiting, or else to the latest of all. */
  private goOn({ events, watched, fault, value }: Outcome): void {
    const made = this.calls.filter(({ callee }) => callee.form !== "read");
    const call =
      made.findLast(({ promise }) => isPending(promise)) ?? made.at(-1) ?? this.earlier.at(-1);
    if (!call || (events.length + watched.length === 0 && !fault)) return;
    const before = call.outcome;
    const added = { events: before.events.concat(events), watched: before.watched.concat(watched) };
    this.conclude(call, { ...before, ...added, ...(fault && { fault, value }) });
  }

  private follow(call: Call, promise: VirtualPromise): void {
    call.promise = promise;
    this.promisers.add(call.callee.unit.owner);
    VirtualPromise.watch(promise, ({ didThrow, value }) => {
      if (call.outcome.fault) return;
      const fault = didThrow
        ? (this.session.faultOf(promise) ?? { kind: "thrown" as const, text: brief(value) })
        : undefined;
      this.focus = call;
      this.conclude(call, { ...call.outcome, value, fault });
    });
  }

  private conclude(call: Call, outcome: Outcome): void {
    call.outcome = outcome;
    if (outcome.events.some(([kind]) => kind === "typed"))
      this.input = { ...this.input, isFollowUp: true };
    const { fault, value } = outcome;
    if (value === HIDDEN_SOURCE) this.readsSource = true;
    if (!fault) return;
    const isThrow = fault.kind === "thrown" || (fault.kind === "error" && !fault.isUnwritten);
    if (this.tolerance === 0 && !isThrow)
      this.fatal ??= {
        call,
        failure: call.faultFailure() ?? call.failure("It ended the whole program."),
      };
    if (this.probing && isRunaway(fault.kind)) this.probing = "spent";
  }

  private classOf(owner: unknown): string {
    return this.given.has(owner) ? this.labels.get(owner)!.name : `${remoteName(owner)}`;
  }

  private record(
    use: Omit<Callee, "unit" | "params">,
    args: unknown[],
  ): (outcome: Outcome) => void {
    const { name, form, owner, target } = use;
    const unit =
      form === "new"
        ? unitOf(name, "constructor")
        : owner
          ? unitOf(this.classOf(owner), name)
          : unitOf(name);
    const { prints, isProgram, isAsync, isScript } =
      this.program.wanted.find((each) => each.name === unit.owner) ?? {};
    const params = Object.hasOwn(this.params, unit.name) ? this.params[unit.name] : [];
    const call = new Call(
      this,
      { name, form, owner, target, unit, params, prints, isProgram, isAsync, isScript },
      args,
      this.input,
      this.session.nextStep,
      [this.earlier, this.calls],
    );
    // The kit's objects are the test's tools, and how they were made is not news.
    const isTool = form === "new" && this.tools.has(target);
    if (this.phase === "testing" || form === "read") this.calls.push(call);
    if (form !== "read") this.focus = undefined;
    return (outcome) => {
      if (isTool) this.given.add(outcome.value);
      if (isTool) this.labels.set(outcome.value, { name });
      this.conclude(call, outcome);
      if (isVirtual(outcome.value) && !outcome.fault) this.follow(call, outcome.value);
    };
  }
}

const NOTHING: Outcome = { value: undefined, events: [], watched: [] };
