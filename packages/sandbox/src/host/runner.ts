import type { Fault } from "../faults";
import { LIMITS } from "../limits";
import { Program } from "../source/program";
import { UserError } from "../user-error";
import type { Engine } from "./engine";
import { Sandbox, type Mark, type Outcome } from "./sandbox";

export interface Surroundings {
  assignment: { functions: { name: string; prints?: boolean }[] };
  seed: number;
  /** The source of each of the assignment's `modules`. */
  modules: Record<string, string>;
  /** The reference's source, where it is at hand. */
  reference?: string;
  /** Calls at which an earlier go at this job had to be ended from outside. */
  stalls?: Mark[];
}

export interface Setup {
  /** Function name to the source of a function that takes its place. */
  standIns?: Record<string, string>;
  /** A function whose number arguments each run records. */
  watch?: string;
}

/** The student's file inside one sandbox. */
export interface Instance {
  load: () => Outcome;
  /** Loads the file afresh, so that its top-level variables start again. */
  restart: (setup?: Setup) => void;
  call: (name: string, args: unknown[], typed?: string[]) => Outcome;
  mark: Mark;
}

export interface Startup {
  /** Top-level statements that are left out, with the fault of each that was tried. */
  skipped: Map<number, Fault | undefined>;
  /** The exports that are not functions. */
  constants: Record<string, unknown>;
  /** Set if the file cannot be loaded at all. */
  fault?: Fault;
}

/** Past this many faults at the top level, the remaining statements are not tried one by one. */
const MAX_SKIPS = 8;
/** A whole check may take this many times the clock limit of one call. */
const CALLS_PER_CLOCK = 4;

const NO_OUTCOME: Outcome = {
  returned: undefined,
  args: [],
  reused: false,
  events: [],
  watched: [],
};

/** Runs one student's program in fresh sandboxes, under every limit. */
export class Runner {
  private readonly stalls: Mark[];
  private readonly startups = new Map<string, Promise<Startup>>();

  constructor(
    private readonly engine: Engine,
    private readonly job: Surroundings,
    readonly program: Program,
  ) {
    this.stalls = [...(job.stalls ?? [])];
  }

  /** `work` must be repeatable: it starts again when the clock runs out. */
  async run<T>(
    key: string,
    spec: { steps?: number },
    replaced: string[],
    work: (instance: Instance) => T,
  ): Promise<T> {
    const skipped = [...(await this.startup(replaced)).skipped.keys()];
    return this.attempt(`${key} [${replaced.join()}]`, spec.steps, replaced, skipped, work);
  }

  /** Finds the top-level statements that fault, given which functions are replaced. */
  startup(replaced: string[] = []): Promise<Startup> {
    const key = replaced.join();
    if (!this.startups.has(key)) this.startups.set(key, this.findStartup(replaced));
    return this.startups.get(key)!;
  }

  private async findStartup(replaced: string[]): Promise<Startup> {
    const { statements } = this.program;
    const known = replaced.length > 0 ? (await this.startup()).skipped : undefined;
    const skipped: Startup["skipped"] = new Map();
    for (const { index, declares, isModuleOnly } of statements) {
      // A declaration gets a second chance, since its value may have come from a broken helper.
      if (isModuleOnly || (known?.has(index) && !declares)) skipped.set(index, undefined);
    }
    for (let tries = 1; ; tries++) {
      const key = `load ${tries} [${replaced.join()}]`;
      const { fault, returned, statement } = await this.attempt(
        key,
        undefined,
        replaced,
        [...skipped.keys()],
        ({ load, mark }) => ({ ...load(), statement: mark.statement ?? -1 }),
      );
      if (!fault) return { skipped, constants: returned as Startup["constants"] };
      if (skipped.has(statement) || !statements.some(({ index }) => index === statement)) {
        return { skipped, constants: {}, fault };
      }
      skipped.set(statement, fault);
      for (const { index, declares } of tries < MAX_SKIPS ? [] : statements) {
        if (index > statement && (!declares || tries >= 2 * MAX_SKIPS))
          skipped.set(index, undefined);
      }
    }
  }

  private async attempt<T>(
    key: string,
    steps: number = LIMITS.steps,
    replaced: string[],
    skipped: number[],
    work: (instance: Instance) => T,
  ): Promise<T> {
    const { engine } = this;
    const { host } = engine;
    const limit = this.stalls.length === 0 ? LIMITS.clockMs : (LIMITS.repeatClockMs * steps) / 1e6;
    for (let wallMs = limit; ;) {
      const stall = this.stalls.find((each) => each.attempt === key);
      const sandbox = new Sandbox(engine, await engine.ready(), key, stall);
      const [cpuStart, wallStart] = [host.cpuMs(), performance.now()];
      let result: { value: T } | undefined;
      try {
        host.within(Math.ceil(wallMs), () => {
          result = { value: work(this.instance(sandbox, steps, replaced, skipped)) };
        });
      } finally {
        if (!result) engine.discard();
      }
      if (result) return result.value;

      // Only processor time counts: on a busy machine the attempt starts again with longer.
      const used = host.cpuMs() - cpuStart;
      const usedByLastCall = Math.min(
        used - (sandbox.budgetStart - wallStart),
        performance.now() - sandbox.budgetStart,
      );
      const isStuck = usedByLastCall >= limit * 0.75 || used >= LIMITS.clockMs * CALLS_PER_CLOCK;
      if (isStuck && !stall && sandbox.mark.step > 0) this.stalls.push(sandbox.mark);
      else wallMs *= 2;
    }
  }

  private instance(
    sandbox: Sandbox,
    steps: number,
    replaced: string[],
    skipped: number[],
  ): Instance {
    const { assignment, modules, reference, seed } = this.job;
    const { program } = this;
    const own = Object.entries(
      replaced.length > 0 ? { ...modules, reference: reference! } : modules,
    );
    let fault = sandbox.open([
      ...own.map(([name, source]): [string, string] => [name, linkOwn(name, source)]),
      ["student", program.link(skipped)],
    ]);
    let loads = 0;

    const load = ({ standIns = {}, watch = "" }: Setup = {}): Outcome => {
      if (fault) return { ...NO_OUTCOME, fault };
      for (const [name, code] of Object.entries(standIns)) {
        const objection = sandbox.define(`standIn:${name}`, `(${code})`);
        if (objection?.kind === "error")
          throw new Error(`The stand-in for ${name} does not parse: ${objection.text}`);
      }
      const outcome = sandbox.load({
        seed: seed + 1_000_003 * loads++,
        names: assignment.functions.map((spec) => spec.name),
        quiet: assignment.functions.filter((spec) => !spec.prints).map((spec) => spec.name),
        replaced,
        supplied: Object.keys(standIns),
        modules: Object.keys(modules),
        watch,
      });
      fault = outcome.fault;
      return outcome;
    };
    // Trial code at the top level may fault only under a stand-in, or only on some draws.
    const loadDespiteTrials = (setup?: Setup): void => {
      const trials = program.statements
        .filter(({ declares }) => !declares)
        .map(({ index }) => index);
      if (!load(setup).fault || !trials.includes(sandbox.mark.statement!)) return;
      fault = sandbox.define("student", program.link([...skipped, ...trials]));
      load(setup);
    };
    const call = (name: string, args: unknown[], typed: string[] = []): Outcome => {
      if (loads === 0) loadDespiteTrials();
      return fault ? { ...NO_OUTCOME, fault } : sandbox.call({ name, args, typed }, steps);
    };
    return { load, restart: loadDespiteTrials, call, mark: sandbox.mark };
  }
}

const linked = new Map<string, string>();

/** Links one of the assignment's own files, which every student of a class shares. */
export function linkOwn(name: string, source: string): string {
  if (!linked.has(source)) {
    const program = Program.compile(source);
    if (!(program instanceof Program))
      throw new UserError(`The assignment's ${name}.ts does not parse. ${program.message}`);
    linked.set(source, program.link());
  }
  return linked.get(source)!;
}
