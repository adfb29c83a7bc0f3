import {
  moduleName,
  moduleOf,
  unitsOf,
  type Export,
  type Program,
  type Submission,
  type Unit,
} from "@gridbook/source";
import { Stopped, unsettled, type Fault } from "../faults";
import type { Edits } from "../link/edits";
import { pairFields } from "../link/fields";
import { LIMITS } from "../limits";
import { link, type Linking } from "../link/link";
import { linkGiven, readGiven, referenceProgram, replaceableOf } from "../link/own-files";
import {
  REFERENCE,
  STAND_IN,
  STUDENT,
  type Event,
  type LoadRequest,
  type Tappable,
} from "../protocol";
import { sitesOf } from "../trace/instrument";
import type { TraceRequest } from "../trace/records";
import { Trace } from "../trace/trace";
import { copyData } from "./copy-data";
import type { Loop } from "./loop";
import type { Mark } from "./mark";
import { isVirtual, VirtualPromise } from "./promise";
import type { Observer, Outcome, Sandbox, Use } from "./sandbox";
import { Tape } from "./tape";
import { type Budget, NO_RESERVE } from "./work";

/** All that a submission is run among. */
export interface Surroundings {
  seed: number;
  /** The source of each module that it may import, by its path. */
  modules: Record<string, string>;
  /** More such modules, by name, which are linked already. */
  libraries?: Record<string, string>;
  /** The text of each file that it may read, by its path. */
  data?: Record<string, string>;
  /** Where it is at hand. */
  reference?: Submission;
}

export interface Setup {
  /** By name, what takes a function's place: another function, or the source of one. */
  standIns?: Record<string, string | ((...args: never[]) => unknown)>;
  /** A function whose number arguments each call records. */
  watch?: string;
  /**
   * For a person at a terminal, who has seen what came before this line of input, counted from 1.
   * That is left out, and debugging prints get as much room after each line as other output.
   */
  playFrom?: number;
}

export interface CallResult extends Omit<Outcome, "value"> {
  returned: unknown;
  /** The arguments after the call. */
  args: unknown[];
}

/** Which units come from the reference, and which top-level statements are left out. */
export interface Alterations {
  replaced: string[];
  skipped: number[];
  tracing?: Tracing;
  isTaped?: boolean;
  variant?: Variant;
}

/** The program with an experiment's code in it, and the spot and the number of the change that is switched on. */
export interface Variant {
  edits: Edits;
  change: number[];
}

export interface Tracing extends Omit<TraceRequest, "over"> {
  /** The operation to trace, as `Mark.step` counts them. */
  step: number;
  /** The units to step over. */
  passing: string[];
}

/** Instrumented code takes more steps, traced or not. */
export const slowed = (budget: Budget): Budget => ({
  ...budget,
  steps: budget.steps * 20,
  totalSteps: budget.totalSteps * 20,
  ...NO_RESERVE,
});

/** A submission in one sandbox. It loads when it is first used. */
export class Session {
  /** The exports of the file that have been asked for. */
  readonly used = new Set<string>();
  /** Set if trial code has ended the sandbox, so that the run must start again without these statements. */
  mustSkip?: number[];
  /** What the file printed when it last loaded, if that was with `playFrom`. */
  loadEvents: Event[] = [];
  private loads = 0;
  private fault?: Fault;
  private readonly functions = new Map<string, unknown>();
  private readonly taps = new Map<Tappable, unknown>();
  /** By module, the way to make what takes its place. */
  private mocks = new Map<string, () => unknown>();
  private isStale = true;
  private readonly fields: LoadRequest["fields"] = {};
  private readonly modules: LoadRequest["modules"];
  private readonly linking: Linking;

  constructor(
    private readonly sandbox: Sandbox,
    readonly program: Program,
    private readonly surroundings: Surroundings,
    private readonly alterations: Alterations,
  ) {
    const { replaced, skipped, tracing } = alterations;
    const units = program.wanted.flatMap(unitsOf);
    const among = (names: string[]): Unit[] => units.filter(({ name }) => names.includes(name));
    // A method of the reference can reach only the fields that are not private.
    const isOpen = among(replaced).some(({ member }) => member !== undefined);
    const unhidden = among(replaced).filter((unit) => program.definitionOf(unit)?.hiddenBy);
    const replaceable = replaceableOf(surroundings.modules);
    sandbox.data = surroundings.data ?? {};
    sandbox.replaced = replaced;
    this.linking = {
      replaceable,
      skipped,
      isOpen,
      unhidden,
      isTraced: Boolean(tracing),
      edits: alterations.variant?.edits,
    };
    const lender = replaced.length > 0 ? referenceProgram(surroundings.reference!) : undefined;
    if (lender && isOpen) this.fields = pairFields(program, lender, unhidden);
    if (tracing) {
      const isPassing = program.isRoutineOf(among(tracing.passing));
      const over = sitesOf(program).routines.flatMap(({ name, at }, index) =>
        isPassing(name, at) ? index : [],
      );
      sandbox.tracing = { step: tracing.step, request: { ...tracing, over }, chunks: [] };
    }
    if (alterations.isTaped) sandbox.tape = new Tape();
    const groups = [
      [...Object.entries(surroundings.libraries ?? {}), ...linkGiven(surroundings.modules)],
      lender
        ? link(lender, { isOpen: true, lends: units.map(({ name }) => name), replaceable })
        : [],
      link(program, this.linking),
    ];
    this.modules = groups.map((group) => group.map(([name]) => name)) as typeof this.modules;
    const leads = ["", REFERENCE, STUDENT];
    this.fault = sandbox.open(
      groups.map((group, at) => group.map(([name, code]) => [leads[at] + name, code])),
    );
  }

  /** What the traced operation did. */
  trace(): Trace {
    return new Trace(
      sitesOf(this.program),
      this.sandbox.tracing!.chunks.flatMap((chunk) => JSON.parse(chunk)),
    );
  }

  get mark(): Mark {
    return this.sandbox.mark;
  }

  get loop(): Loop {
    return this.sandbox.loop;
  }

  /** Why a promise of student code's was rejected. */
  faultOf(promise: object): Fault | undefined {
    return this.sandbox.faults.get(promise);
  }

  /** From the next load on, what imports this module gets what `make` gives. Without that, it gets the module again. */
  mock(path: string, make?: () => unknown): void {
    if (make) this.mocks.set(moduleName(path), make);
    else this.mocks.delete(moduleName(path));
    this.isStale = true;
  }

  /** Gives a module's export another value, for the files that import it. */
  override(path: string, name: string, value: unknown): void {
    this.ensureLoaded();
    this.functions.clear();
    this.sandbox.perform("override", [moduleName(path), name, value]);
  }

  get isClosed(): boolean {
    return this.sandbox.isClosed;
  }

  /** What has been used since this was last asked. What follows has `budget`, or the same again. */
  reckon(budget?: Budget): Use {
    const { called, calledAtLoad } = this.mark;
    const use = this.sandbox.reckon(budget && (this.alterations.tracing ? slowed(budget) : budget));
    if (called.length + calledAtLoad.length > 0) this.sandbox.perform("reckon", []);
    return use;
  }

  /** The probes that have reported, with their types, since this was last asked. */
  survey(): [spot: number, types: number][] {
    return JSON.parse((this.sandbox.perform("survey", []).value as string | undefined) ?? "[]");
  }

  /** All that has been done in it. */
  get usage(): Record<"calls" | "loads" | "steps" | "fuel", number> {
    return { calls: this.mark.step, loads: this.loads, ...this.sandbox.work.lifetime };
  }

  observe(observer: Observer): void {
    this.sandbox.observer = observer;
  }

  /** From now on the observer is also told of operations that start inside another. */
  observeWithin(): void {
    this.sandbox.isObservedWithin = true;
  }

  /** The `mark.step` of the operation that is about to start, or of the one that it is inside. */
  get nextStep(): number {
    return this.mark.step + Number(this.sandbox.depth === 0);
  }

  /** Records that a test has used a unit in a way that the sandbox cannot see. */
  noteAsked(unit: string): void {
    if (!this.sandbox.units.includes(unit)) return;
    this.sandbox.note(unit, true);
    this.sandbox.tape?.noted.add(unit);
  }

  /** There is none if the run read the clock, or did something else that cannot be played again. */
  get tape(): Tape | undefined {
    const { tape, calendar, isClosed } = this.sandbox;
    return calendar.wasRead || isClosed ? undefined : tape;
  }

  /** What a load depends on, beside the student's code. Tapes fit only sessions with the same. */
  get terms(): string {
    const { surroundings, alterations, modules, fields } = this;
    return JSON.stringify([surroundings.seed, alterations.replaced, modules, fields]);
  }

  /** In place of a test, in a session that has not loaded. Gives the tape that this code repeats. */
  play(tapes: Tape[]): Tape | undefined {
    const tape = this.fault ? undefined : this.sandbox.play(tapes);
    for (const unit of tape?.noted ?? []) this.noteAsked(unit);
    return tape;
  }

  /** Loads the file for a run in which all calls belong together, so that no days pass between them. */
  startOnce(): void {
    this.sandbox.calendar.jumps = false;
    this.ensureLoaded();
  }

  /** The time, on the clock that student code reads. */
  now(): number {
    return this.sandbox.calendar.read();
  }

  /** Sets the lines that later calls read in turn. */
  type(lines: string[]): void {
    this.sandbox.input = [...lines];
  }

  /** Loads the file, leaving out no more than was asked. */
  load({ standIns = {}, watch = "", playFrom }: Setup = {}): Fault | undefined {
    const { sandbox } = this;
    if (this.fault) return this.fault;
    const mocks = this.makeMocks();
    this.isStale = false;
    const supplied: Record<string, unknown> = {};
    for (const [name, standIn] of Object.entries(standIns)) {
      const objection =
        typeof standIn === "string" ? sandbox.define(STAND_IN + name, `(${standIn})`) : undefined;
      if (objection?.kind === "error")
        throw new Error(`The stand-in for ${name} does not parse: ${objection.text}`);
      supplied[name] = standIn;
    }
    const request: LoadRequest = {
      seed: this.surroundings.seed + 1_000_003 * this.loads++,
      exports: this.program.wanted,
      units: sandbox.units,
      replaced: this.alterations.replaced,
      modules: this.modules,
      fields: this.fields,
      watch,
      playFrom,
      change: this.alterations.variant?.change,
    };
    sandbox.calendar.start(request.seed);
    this.functions.clear();
    this.taps.clear();
    this.type([]);
    sandbox.mark.statement = -1;
    const { fault, events } = sandbox.perform("load", [JSON.stringify(request), supplied, mocks]);
    [this.fault, this.loadEvents] = [fault, events];
    if (!this.fault) sandbox.mark.statement = undefined;
    return this.fault;
  }

  /** Loads the file afresh, so that its top-level variables start again. */
  restart(setup?: Setup): void {
    // Trial code at the top level may fault only under a stand-in, or only on some draws.
    const trials = this.program.statements
      .filter((each) => !each.declares)
      .map((each) => each.index);
    if (!this.load(setup) || !trials.includes(this.mark.statement!)) return;
    const skipped = [...this.alterations.skipped, ...trials];
    if (this.sandbox.isClosed) return void (this.mustSkip = skipped);
    this.fault = undefined;
    for (const [name, code] of link(this.program, { ...this.linking, skipped }))
      this.fault ??= this.sandbox.define(STUDENT + name, code);
    this.load(setup);
  }

  /** An export of a module, or else of the student's file that should have it. Throws `Stopped`. */
  import(name: string, path?: string): unknown {
    this.ensureLoaded();
    if (this.fault) throw new Stopped(this.fault);
    const key = `${path} ${name}`;
    if (this.functions.has(key)) return this.functions.get(key);
    const module = path ? moduleName(path) : this.homeOf(name);
    const isOwn = this.modules[2].includes(module);
    if (isOwn) this.used.add(name);
    if (isOwn && this.wanted(name)?.kind === "value") this.noteAsked(name);
    const value = this.sandbox.use("import", [module, name]);
    if (typeof value === "function") this.functions.set(key, value);
    return value;
  }

  /** The names that a module exports. As the `this` of `all.f()` it has none, and so costs nothing to send. */
  namesIn(path: string): string[] {
    if (this.sandbox.boundary.isPacking) return [];
    this.ensureLoaded();
    return this.fault ? [] : (this.sandbox.perform("names", [moduleName(path)]).value as string[]);
  }

  /** Tells the program which of its CommonJS exports are there, now that it has run. */
  noteExports(): void {
    const wanted = this.program.wantedOfCommonJs;
    if (wanted.length === 0) return;
    const absent = this.sandbox.perform("absent", []).value as string[] | undefined;
    for (const { name } of absent ? wanted : [])
      this.program.noteExported(name, !absent?.includes(name));
  }

  /** Whether `require` gives this module's default export. The reference decides that, and not the student. */
  isWhole(path: string): boolean {
    return path.endsWith(".json") || this.exportsOf(path).some(({ isWhole }) => isWhole);
  }

  hasDefault(path: string): boolean {
    return this.exportsOf(path).some(({ isDefault }) => isDefault);
  }

  private exportsOf(path: string): Export[] {
    const given = this.surroundings.modules[path];
    if (given !== undefined) return readGiven(path, given).exported;
    return this.program.wanted.filter(({ file }) => moduleOf(file) === moduleName(path));
  }

  /** An export, or undefined if the file does not load. */
  peek(name: string): unknown {
    this.ensureLoaded();
    return this.fault ? undefined : this.sandbox.perform("import", [this.homeOf(name), name]).value;
  }

  /** Sends the calls of a global function to `spy`, or without one, no longer. */
  tap(path: Tappable, spy: unknown): void {
    if (this.taps.get(path) === spy) return;
    this.taps.set(path, spy);
    this.sandbox.perform("tap", [path, spy]);
  }

  /** Calls an exported function on copies of the arguments, and waits for all that it starts. It never throws. */
  call(
    name: string,
    given: unknown[],
    use = (target: unknown, args: unknown[]): unknown =>
      this.sandbox.use("apply", [target, undefined, ...args]),
  ): CallResult {
    const args = given.map((arg) => copyData(arg));
    const { sandbox, loop } = this;
    const [{ observer }, result] = [
      sandbox,
      { returned: undefined, args, events: [], watched: [] } as CallResult,
    ];
    try {
      const target = this.import(name);
      sandbox.observer =
        () =>
        ({ events, watched, fault }): void => {
          result.events = result.events.concat(events);
          result.watched = result.watched.concat(watched);
          result.fault ??= fault;
        };
      const value = use(target, args);
      if (!isVirtual(value)) return (loop.finish(value), { ...result, returned: value });
      VirtualPromise.watch(value, () => (result.fault ??= this.faultOf(value)), true);
      const wait = loop.finish(value);
      if (wait !== "done")
        result.fault ??= unsettled(wait === "late" ? LIMITS.programMs : undefined);
      return {
        ...result,
        returned: result.fault ? undefined : VirtualPromise.endingOf(value)?.value,
      };
    } catch (error) {
      if (!result.fault && !(error instanceof Stopped)) throw error;
      return { ...result, fault: result.fault ?? (error as Stopped).fault };
    } finally {
      sandbox.observer = observer;
    }
  }

  /** A mock may be made from the module that it replaces, which then loads with none. */
  private makeMocks(): Record<string, unknown> {
    const { mocks } = this;
    [this.mocks, this.isStale] = [new Map(), this.loads === 0];
    try {
      return Object.fromEntries([...mocks].map(([module, make]) => [module, make()]));
    } finally {
      this.mocks = mocks;
    }
  }

  private wanted(name: string): Export | undefined {
    return this.program.wanted.find((each) => each.name === name);
  }

  private homeOf(name: string): string {
    const { files } = this.program;
    const home = files.find(({ exports }) => exports.has(name)) ?? files[0];
    return moduleOf(this.wanted(name)?.file ?? home.name);
  }

  private ensureLoaded(): void {
    if (!this.isStale || this.fault) return;
    const { input } = this.sandbox;
    this.restart();
    this.type(input);
  }
}
