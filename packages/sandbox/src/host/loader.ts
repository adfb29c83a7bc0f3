// Links a submission with what it may import, and loads it into a sandbox as often as it is asked.
import { moduleName, type Program, type Submission, unitsOf } from "@gridbook/source";
import type { Fault } from "../faults";
import type { Edits } from "../link/edits";
import { pairFields } from "../link/fields";
import { link, type LinkOptions } from "../link/link";
import { linkGiven, linkPackages, referenceProgram, replaceableOf } from "../link/assignment-files";
import type { Loading } from "../link/plan";
import {
  DOM,
  type Event,
  type LoadRequest,
  PACKAGE,
  REFERENCE,
  STAND_IN,
  STUDENT,
} from "../protocol";
import type { FactorySource } from "./interpreter";
import type { Sandbox } from "./sandbox";

/** All that a submission is run among. */
export interface Surroundings {
  seed: number;
  /** The source of each module that it may import, by its path. */
  modules: Record<string, string>;
  /** More such modules, by name, which are linked already. */
  libraries?: Record<string, string>;
  /** The code of each package that it imports, as one CommonJS module, by its specifier. */
  packages?: Record<string, string>;
  /** The text of each file that it may read, by its path. */
  data?: Record<string, string>;
  /** Where it is at hand. */
  reference?: Submission;
  loading?: Loading;
  /** Set if the assignment has a DOM. A page may read any file that is handed out. */
  dom?: { readFile: (path: string) => string | undefined };
  /** False switches the heap shortcut off. */
  usesHeapShortcut?: boolean;
}

/** How one load differs from a plain one. */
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

/** The program with an experiment's code in it, and which of that code's changes is switched on. */
export interface Mutation {
  edits: Edits;
  /** The index of a site, and of a change there. */
  change: number[];
}

/** How the code that runs differs from the student's. */
export interface Alterations {
  /** The units to take from the reference. */
  replaced: string[];
  /** The indexes of the top-level statements to leave out. */
  skipped: number[];
  isInstrumented?: boolean;
  mutation?: Mutation;
}

/** So that each load of one run has draws of its own. */
const SEED_STRIDE = 1_000_003;

const withPrefix = (prefix: string, modules: FactorySource[]): FactorySource[] =>
  modules.map(([name, code]) => [prefix + name, code]);

const namesOf = (modules: FactorySource[]): string[] => modules.map(([name]) => name);

export class Loader {
  readonly moduleNames: LoadRequest["modules"];
  readonly fields: LoadRequest["fields"] = {};
  /** Why the files do not load, if they do not. */
  fault?: Fault;
  /** How often they have been loaded. */
  loads = 0;
  /** What they printed when they last loaded, if that was with `playFrom`. */
  events: Event[] = [];
  /** Set once code has been compiled after the start, which a tape would not repeat. */
  hasCompiledSince = false;
  /** Set if a top-level statement has closed the sandbox. The run must start again without these. */
  mustSkip?: number[];
  /** Set if each of the student's files is to wait until a test asks for it. */
  isOnDemand = false;
  private readonly linking: LinkOptions;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly program: Program,
    private readonly surroundings: Surroundings,
    private readonly alterations: Alterations,
  ) {
    const units = program.wanted.flatMap(unitsOf);
    const replaced = units.filter(({ name }) => alterations.replaced.includes(name));
    // A method of the reference can reach only the fields that are not private.
    const isOpen = replaced.some(({ member }) => member !== undefined);
    const unhidden = replaced.filter((unit) => program.definitionOf(unit)?.hiddenBy);
    const replaceable = replaceableOf(surroundings.modules);
    const { loading } = surroundings;
    const values = program.wanted.filter(({ kind }) => kind === "value").map(({ name }) => name);
    this.linking = {
      replaceable,
      loading,
      replacedValues: values.filter((name) => alterations.replaced.includes(name)),
      skipped: alterations.skipped,
      isOpen,
      unhidden,
      isTraced: Boolean(alterations.isInstrumented),
      edits: alterations.mutation?.edits,
    };

    let lent: FactorySource[] = [];
    if (alterations.replaced.length > 0 && surroundings.reference) {
      const reference = referenceProgram(surroundings.reference, program.wanted);
      if (isOpen) this.fields = pairFields(program, reference, unhidden);
      lent = link(reference, { isOpen: true, lends: sandbox.progress.units, replaceable, loading });
    }
    const libraries = Object.entries(surroundings.libraries ?? {});
    const given = [...libraries, ...linkGiven(surroundings.modules, loading)];
    const own = link(program, this.linking);
    this.moduleNames = [namesOf(given), namesOf(lent), namesOf(own)];
    const packages = withPrefix(PACKAGE, linkPackages(surroundings.packages ?? {}));
    const groups: FactorySource[][] = [
      surroundings.dom ? [[DOM, sandbox.domScript]] : [],
      [...packages, ...given],
      withPrefix(REFERENCE, lent),
      withPrefix(STUDENT, own),
    ];
    this.fault = sandbox.open(groups.filter((group) => group.length > 0));
  }

  /** Whether the files' top-level names can be reached, exported or not. */
  get hasTopLevelNames(): boolean {
    return this.surroundings.loading !== undefined;
  }

  /** Loads the files afresh. Whatever imports one of the `mocks` gets that in the module's place. */
  load({ standIns = {}, watch = "", playFrom }: Setup, mocks: Record<string, unknown>): void {
    const { sandbox } = this;
    this.compileStandIns(standIns);
    const request: LoadRequest = {
      seed: this.surroundings.seed + SEED_STRIDE * this.loads,
      exports: this.program.wanted,
      units: sandbox.progress.units,
      replaced: this.alterations.replaced,
      modules: this.moduleNames,
      isOnDemand: this.isOnDemand,
      isInWindow: this.surroundings.dom && !this.isOnDemand,
      scripts: (this.surroundings.loading?.scripts ?? []).map(moduleName),
      fields: this.fields,
      watch,
      playFrom,
      change: this.alterations.mutation?.change,
    };
    this.loads++;
    sandbox.loop.calendar.start(request.seed);
    sandbox.services.input = [];
    const { mark } = sandbox.progress;
    mark.statement = -1;
    sandbox.services.ignoresTimers = true;
    const outcome = sandbox.perform("load", [JSON.stringify(request), { ...standIns }, mocks]);
    sandbox.services.ignoresTimers = false;
    this.fault = outcome.fault;
    this.events = outcome.events;
    if (!this.fault) mark.statement = undefined;
  }

  /**
   * Students leave top-level calls in to try their code, and one may fault only under a stand-in or on
   * some draws. If that is why the load failed, this leaves all such calls out, and says to load again.
   */
  dropTopLevelCalls(): boolean {
    const calls = this.program.statements.filter(({ declares }) => !declares);
    const { statement } = this.sandbox.progress.mark;
    if (!calls.some(({ index }) => index === statement)) return false;
    const skipped = [...this.alterations.skipped, ...calls.map(({ index }) => index)];
    if (this.sandbox.isClosed) {
      this.mustSkip = skipped;
      return false;
    }
    this.fault = undefined;
    for (const [name, code] of link(this.program, { ...this.linking, skipped }))
      this.fault ??= this.compile(STUDENT + name, code);
    return true;
  }

  private compileStandIns(standIns: NonNullable<Setup["standIns"]>): void {
    for (const [name, standIn] of Object.entries(standIns)) {
      if (typeof standIn !== "string") continue;
      const objection = this.compile(STAND_IN + name, `(${standIn})`);
      if (objection?.kind === "error")
        throw new Error(`The stand-in for ${name} does not parse: ${objection.text}`);
    }
  }

  private compile(key: string, code: string): Fault | undefined {
    this.hasCompiledSince = true;
    return this.sandbox.define(key, code);
  }
}
