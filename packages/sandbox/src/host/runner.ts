import { type Definition, fingerprintOf, type Program, type Unit } from "@gridbook/source";
import { LIMITS } from "../limits";
import { readersOfOtherFields } from "../link/fields";
import { referenceProgram } from "../link/own-files";
import { Clock } from "./clock";
import type { Engine } from "./engine";
import type { Mark } from "./mark";
import {
  type Alterations,
  Session,
  slowed,
  type Surroundings,
  type Tracing,
  type Variant,
} from "./session";
import { findStartup, type Startup } from "./startup";
import type { Budget } from "./work";

export interface RunOptions extends Partial<Budget> {
  /** The units to take from the reference. */
  replaced?: string[];
  tracing?: Tracing;
  variant?: Variant;
  /** Whether to keep a tape. */
  isTaped?: boolean;
  /** Set if no test's code will run, which is all that needs the clock. */
  isUntimed?: boolean;
}

/** Starts sessions of one program, each in a fresh sandbox and under every limit. */
export class Runner {
  private readonly clock: Clock;
  private readonly startups = new Map<string, Promise<Startup>>();

  /** `stalls` are calls at which an earlier go at this program had to be ended from outside. */
  constructor(
    engine: Engine,
    readonly program: Program,
    private readonly surroundings: Surroundings,
    private readonly loadSteps: number = LIMITS.steps,
    stalls: Mark[] = [],
  ) {
    this.clock = new Clock(engine, program, [...stalls]);
  }

  /** `work` must be repeatable: it starts again when the clock runs out. */
  async run<T>(key: string, options: RunOptions, work: (session: Session) => T): Promise<T> {
    const { replaced = [], tracing, isTaped, variant } = options;
    const without = (skipped: number[]): Promise<[T, number[] | undefined]> =>
      this.start(key, options, { replaced, skipped, tracing, isTaped, variant }, (session) => [
        work(session),
        session.mustSkip,
      ]);
    const [result, mustSkip] = await without([...(await this.startup(replaced)).skipped.keys()]);
    return mustSkip ? (await without(mustSkip))[0] : result;
  }

  /** All the code on which a run depends that uses these exports. */
  async fingerprint(exports: string[], replaced: string[]): Promise<string[] | undefined> {
    const skipped = [...(await this.startup(replaced)).skipped.keys()];
    const texts = fingerprintOf(this.program, exports, replaced, skipped);
    return texts && replaced.length > 0
      ? [...texts, ...Object.values(this.surroundings.reference!)]
      : texts;
  }

  /** How the reference writes a unit, where that is at hand. */
  modelOf(unit: Unit): Definition | undefined {
    const { reference } = this.surroundings;
    return reference && referenceProgram(reference).definitionOf(unit);
  }

  readersOfOtherFields(name: string): string[] | undefined {
    return readersOfOtherFields(this.program, referenceProgram(this.surroundings.reference!), name);
  }

  startup(replaced: string[] = []): Promise<Startup> {
    const key = replaced.join();
    if (!this.startups.has(key)) this.startups.set(key, this.search(replaced));
    return this.startups.get(key)!;
  }

  private async search(replaced: string[]): Promise<Startup> {
    return findStartup(
      this.program.statements,
      (tries, skipped) =>
        this.start(
          `load ${tries}`,
          { steps: this.loadSteps, isUntimed: true },
          { replaced, skipped },
          (session) => {
            const fault = session.load();
            if (!fault && replaced.length === 0) session.noteExports();
            return { fault, statement: session.mark.statement ?? -1 };
          },
        ),
      replaced.length > 0 ? await this.startup() : undefined,
    );
  }

  private start<T>(
    key: string,
    {
      steps = LIMITS.steps,
      totalSteps = LIMITS.totalSteps,
      calls = LIMITS.calls,
      reserve,
      reserveSteps,
      isUntimed,
    }: RunOptions,
    alterations: Alterations,
    work: (session: Session) => T,
  ): Promise<T> {
    const name = alterations.replaced.length > 0 ? `${key} [${alterations.replaced}]` : key;
    const budget = { steps, totalSteps, calls, reserve, reserveSteps };
    return this.clock[isUntimed ? "runUntimed" : "run"](
      name,
      alterations.tracing ? slowed(budget) : budget,
      (sandbox) => work(new Session(sandbox, this.program, this.surroundings, alterations)),
    );
  }
}
