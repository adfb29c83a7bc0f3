// One run of some tests on a session. It decides when a test has failed, and whether it may go on.
import { UserError } from "@gridbook/common";
import {
  type Budget,
  END_OF_DIALOGUE,
  continuesEarlierCall,
  isPending,
  isRunaway,
  isThrow,
  isVirtual,
  LIMITS,
  loadsFile,
  type Observer,
  type Pages,
  type Session,
  type Setup,
  Stopped,
  TAPPABLE,
  unsettled,
  VirtualPromise,
} from "@gridbook/sandbox";
import { KIT, moduleName, moduleOf, type Program } from "@gridbook/source";
import type { Runnable } from "../assignment/assignment";
import { linesOf } from "../compare/transcripts";
import type { TranscriptLine } from "./failure";
import type { Call } from "./call";
import { CallRecorder } from "./call-recorder";
import type { Cases } from "./cases";
import { type Cause, type Describer, errorFor, failureBehind, type TestFailure } from "./cause";
import { type FrameworkRules, RULES } from "./framework-rules";
import { spyOn } from "./globals";
import { type Recording, Snapshots } from "./snapshots";
import { withEffectsNoted } from "./stand-ins";
import { type Body, type Segment, Tree } from "./tree";

export interface TestRunOptions {
  describer: Describer;
  /** Set while the tests first run on the reference, when what they do may be refused. */
  isMeasuring?: boolean;
  /** Set while the tests are only listed, with ghosts in the place of the student's code. */
  usesGhosts?: boolean;
  /** Set while snapshots are recorded from the reference. */
  recording?: Recording;
  /** Is told when a check, a hint or a clue breaks, which must never stop a grade. */
  onCrash?: (what: string, error: unknown) => void;
}

/** The operations in which student code may run, and so call a global that a test spies on. */
const RUNS_CODE = ["apply", "construct", "get", "evaluate", "page"];

export class TestRun {
  readonly log: CallRecorder;
  readonly rules: FrameworkRules;
  tree = new Tree(this);
  snapshots = new Snapshots(this, () => ({}));
  /** How long a test may wait, unless it says itself. */
  timeout: number;
  beforeEachTest?: () => void;
  /** Told as each describe and each test begins to run, and as it ends. */
  onEnter?: () => void;
  onLeave?: () => void;
  /** The test or the hook that is running. */
  runningBody?: Body;

  // What the running test has asked for.
  /** Set if its failed expectations are only noted. */
  cases?: Cases;
  /** The bugs that a student's own tests must catch. */
  bugs: object[] = [];
  /** Its `resolves` and `rejects`. Once its body is over, those that it did not wait for. */
  unawaited: VirtualPromise[] = [];
  /** Its first failed expectation, in a framework whose tests go on after one. */
  noted?: TestFailure;

  // What the tests have shown of themselves, for measuring.
  /** Set once the file has run a program. Its tests then start afresh, as programs do. */
  isProgram = false;
  /** The student's files that they have loaded or read, the latest last, with the names taken from each. */
  readonly reached = new Map<string, Set<string>>();
  /** The rules that tests have held the source to. */
  readonly sourceRules = new Set<string>();
  /** The exports whose output a test has looked at. */
  readonly printers = new Set<string>();
  findReplacedBuiltIn?: () => string | undefined;

  /** Why a plain script stopped before its end. A page goes on without the rest of it. */
  stoppedScript?: TestFailure;
  /** A failure that no `catch` or `toThrow` can undo: a runaway, or code that is not written. */
  fatal?: TestFailure;
  /** The path of the describe or the test in which a runaway left this sandbox unfit to go on in. */
  spoiltIn?: number[];
  /** Something that Gridbook cannot grade, or another fault of the author's. */
  private refusal?: UserError;
  /** Hints may use up one more budget between them. After that, student code is not run again. */
  private probing?: "begun" | "spent";
  /** Above 0 while the test judges faults for itself. */
  private tolerance = 0;

  constructor(
    readonly session: Session,
    readonly seed: number,
    readonly assignment: Runnable,
    readonly options: TestRunOptions,
  ) {
    this.rules = RULES[assignment.suite.framework ?? "jest"];
    this.timeout = this.rules.timeoutMs;
    this.log = new CallRecorder(session, assignment, (call) => this.review(call));
    session.sandbox.observer = this.observe;
    session.loop.isOver = (): boolean => this.isOver;
    if (session.pages) this.listenTo(session.pages);
  }

  get program(): Program {
    return this.session.program;
  }

  /** Whether nothing that the test goes on to do can change its result. */
  get isOver(): boolean {
    return Boolean(this.fatal ?? this.refusal);
  }

  /** Ends a segment of the file. The next has `budget`, and builds on the calls of `before`. */
  takeUsage(budget?: Budget, before: Segment[] = []): Segment {
    const calls = this.log.takeCalls(before.flatMap((segment) => segment.calls));
    this.fatal = undefined;
    this.bugs = [];
    return { ...this.session.takeUsage(budget), calls };
  }

  /** Makes way for another file, which knows nothing of the calls so far. */
  beginAnew(): void {
    this.takeUsage();
    this.tree = new Tree(this);
    this.log.forgetEarlier();
  }

  /** Returns whether this sandbox is spoilt. */
  noteRunaway(path: number[]): boolean {
    const hasRunAway = isRunaway(this.fatal?.failure.kind ?? "");
    if (hasRunAway || this.session.sandbox.isClosed) this.spoiltIn ??= path;
    return this.spoiltIn !== undefined;
  }

  /** Runs `work`, in which what is read of the student's objects is no part of the test. */
  inspecting<T>(work: () => T, isInspecting = true): T {
    const before = this.log.isInspecting;
    this.log.isInspecting = isInspecting;
    try {
      return work();
    } finally {
      this.log.isInspecting = before;
    }
  }

  describe(cause: Cause, call?: Call): TestFailure {
    const description = this.inspecting(() =>
      this.options.describer.describe(cause, call, this.log),
    );
    return { ...description, cause };
  }

  /** Fails the running test, unless it catches this. `error` is Jest's own, if it has made one. */
  fail(cause: Cause, call?: Call, error?: Error): never {
    throw errorFor(this.describe(cause, call), error);
  }

  /** Runs `work`, and says why it failed, if it did. */
  failureOf(work: () => void): TestFailure | undefined {
    try {
      return void work();
    } catch (error) {
      this.upholdRefusal();
      return this.failureFrom(error);
    }
  }

  /** Why a test that threw `error` has failed. */
  failureFrom(error: unknown): TestFailure {
    const known = this.fatal ?? failureBehind(error);
    if (known) return known;
    const thrower = this.log.throwerOf(error);
    if (thrower) return this.describe({ type: "fault" }, thrower);
    if (error instanceof ReferenceError && this.stoppedScript) return this.stoppedScript;
    return this.describe({ type: "error", error }, this.log.calls.at(-1));
  }

  /** Whether an error is a failed expectation's or student code's, and so not the test's own. */
  accountsFor(error: unknown): boolean {
    return error instanceof Stopped || Boolean(failureBehind(error) ?? this.log.throwerOf(error));
  }

  /**
   * The tests ask for what cannot be done. On the reference, that is the author's to mend. Later
   * only a student's code can have led there, so it costs that student's check and nothing more.
   */
  refuse(message: string): never {
    if (this.options.isMeasuring) throw (this.refusal ??= new UserError(message));
    this.options.onCrash?.("A check", message);
    const words = `This check could not be finished on your code. Please tell your instructor: ${message}`;
    this.fatal ??= this.describe({ type: "notice", words }, this.log.calls.at(-1));
    throw errorFor(this.fatal);
  }

  /** Throws if the test has done something that cannot be graded, even if it caught that. */
  upholdRefusal(): void {
    if (this.refusal) throw this.refusal;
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
    for (const { callee } of calls) this.printers.add(callee.unit.owner);
    return linesOf(calls.flatMap(({ outcome }) => outcome.events));
  }

  /** Notes that a test has used one of the student's files. */
  reach(file: string, name?: string): void {
    const names = this.reached.get(file) ?? new Set();
    this.reached.delete(file);
    this.reached.set(file, name === undefined ? names : names.add(name));
  }

  import(name: string, module = ""): unknown {
    try {
      const value = this.session.modules.import(name, module || undefined);
      const shownName = name === "default" ? (this.nameOfDefault(module) ?? name) : name;
      this.log.noteImport(value, name, shownName, module === KIT && name === "Scanner");
      return value;
    } catch (error) {
      if (error instanceof Stopped) this.log.noteFailedImport(name, error.fault);
      throw error;
    }
  }

  restart(setup?: Setup): void {
    this.isProgram = true;
    const [standIns, effects] = withEffectsNoted(setup?.standIns ?? {});
    if (this.probing !== "spent") this.session.modules.restart(setup && { ...setup, standIns });
    this.log.input = {
      typed: [],
      isFollowUp: false,
      hasSetup: setup !== undefined,
      standIns: effects,
    };
  }

  /** With `isAll`, code that reads to the end of its input finds that after these lines. */
  type(lines: string[], { isAll = false } = {}): void {
    this.isProgram = true;
    this.session.type(isAll ? [...lines, END_OF_DIALOGUE] : lines);
    this.log.input = { ...this.log.input, typed: lines, isFollowUp: false };
  }

  /** Runs `work`, and gives the calls that it made. A fault of theirs is for the caller to judge. */
  tolerate(work: () => unknown): Call[] {
    const first = this.log.calls.length;
    const made = (): Call[] => this.log.calls.slice(first);
    this.tolerance++;
    try {
      const result = work();
      this.finish(result, made().at(-1));
    } catch (error) {
      const faulty = made().findLast(({ outcome }) => outcome.fault);
      const isTheirs =
        faulty && (error instanceof Stopped || Object.is(error, faulty.outcome.value));
      if (!isTheirs) throw error;
    } finally {
      this.tolerance--;
    }
    return made();
  }

  /** Lets all that a call has started come to its end. */
  private finish(result: unknown, last?: Call): void {
    const promise = isVirtual(result) ? result : last?.promise;
    if (promise) VirtualPromise.watch(promise, () => undefined, true);
    const wait = this.session.loop.finish(promise);
    const waiting = this.log.calls.findLast((call) => isPending(call.promise)) ?? last;
    if (wait !== "done" && waiting) {
      const fault = unsettled(wait === "late" ? LIMITS.programMs : undefined);
      waiting.outcome = { ...waiting.outcome, fault };
    }
    const ending = promise && VirtualPromise.endingOf(promise);
    if (ending?.didThrow) throw ending.value;
  }

  private nameOfDefault(module: string): string | undefined {
    return this.program.wanted.find(
      ({ isDefault, file }) => isDefault && moduleOf(file) === moduleName(module),
    )?.name;
  }

  private readonly observe: Observer = (operation, values) => {
    if (this.probing === "spent" || (this.fatal && operation !== "import"))
      throw new Stopped({ kind: "error", text: "The test has already failed." });
    const replaced = this.findReplacedBuiltIn?.();
    if (replaced)
      this.refuse(
        `A test replaces the built-in ${replaced}, which would not see student code: that has built-ins of its own. Use a rule, as in expect(sum).not.toUse("${replaced.split(".").at(-1)}").`,
      );
    if (continuesEarlierCall(operation) || loadsFile(operation) || RUNS_CODE.includes(operation))
      this.updateTaps();
    return this.log.observe(operation, values);
  };

  /** Sends student code's calls of each global function to the test's spy on it, if it has one. */
  updateTaps(): void {
    for (const path of TAPPABLE) this.session.modules.tap(path, spyOn(path));
  }

  private listenTo(pages: Pages): void {
    pages.onFileUsed = (file): void => this.reach(file);
    pages.onEvent = (event): void => {
      // Student code may measure the page, as it may under Jest. A test that does would grade only zeros.
      if (event.type !== "unsupported" || !this.options.isMeasuring) return;
      if (event.at && event.name !== "getContext") return;
      const need = event.name === "getContext" ? "a canvas" : `layout, for ${event.name}`;
      this.refusal ??= new UserError(
        `A test needs ${need}. The page is never drawn when it is graded, so there is none. Test the page's elements, classes and styles, or leave that file out.`,
      );
    };
  }

  /** Decides whether a call's outcome ends its test for good. */
  private review(call: Call): void {
    const { fault } = call.outcome;
    if (!fault) return;
    const canBeCaught = isThrow(fault) && !fault.isUnwritten;
    if (this.tolerance === 0 && !canBeCaught) this.fatal ??= this.describe({ type: "fault" }, call);
    if (this.probing && isRunaway(fault.kind)) this.probing = "spent";
  }
}
