// Starts sessions of one program, each in a fresh sandbox and under every limit.
import { type Definition, fingerprintOf, type Program, type Unit } from "@gridbook/source";
import { LIMITS } from "../limits";
import { readersOfOtherFields } from "../link/fields";
import { referenceProgram } from "../link/assignment-files";
import { Clock } from "./clock";
import type { Engine } from "./engine";
import type { Surroundings } from "./loader";
import type { Mark } from "./mark";
import type { Sandbox } from "./sandbox";
import { Session, type SessionOptions } from "./session";
import { findStartup, type Startup, type LoadAttempt } from "./startup";
import { budgetForTracing } from "./tracing";
import type { Budget } from "./step-meter";

export interface RunOptions extends Partial<Budget>, Partial<Omit<SessionOptions, "skipped">> {
  /** Set if no test's code will run, which is all that needs the clock. */
  isUntimed?: boolean;
}

function budgetOf(options: RunOptions): Budget {
  const { steps = LIMITS.steps, totalSteps = LIMITS.totalSteps, calls = LIMITS.calls } = options;
  const { reserve, reserveSteps } = options;
  const budget = { steps, totalSteps, calls, reserve, reserveSteps };
  return options.tracing ? budgetForTracing(budget) : budget;
}

export class Runner {
  private readonly clock: Clock;
  /** By the units that are replaced. */
  private readonly startups = new Map<string, Promise<Startup>>();

  /** `stalls` are calls at which an earlier go at this program had to be ended from outside. */
  constructor(
    private readonly engine: Engine,
    readonly program: Program,
    private readonly surroundings: Surroundings,
    private readonly loadSteps: number = LIMITS.steps,
    stalls: Mark[] = [],
  ) {
    this.clock = new Clock(engine, program, [...stalls]);
  }

  /** `work` must be repeatable: it starts again when the clock runs out. */
  async run<T>(key: string, options: RunOptions, work: (session: Session) => T): Promise<T> {
    const { skipped } = await this.startup(options.replaced);
    const first = await this.start(key, options, [...skipped.keys()], (session) => {
      const result = work(session);
      return { result, mustSkip: session.loader.mustSkip };
    });
    return first.mustSkip ? this.start(key, options, first.mustSkip, work) : first.result;
  }

  /** A session that lasts for as long as nothing else uses the engine. No test may run in it. */
  async open(options: RunOptions): Promise<Session> {
    if (this.surroundings.dom) await this.engine.loadDom();
    const sandbox = this.clock.open(await this.engine.ready(), "open", budgetOf(options));
    return new Session(sandbox, this.program, this.surroundings, { replaced: [], skipped: [] });
  }

  /** Which top-level statements must be left out for the files to load. */
  startup(replaced: string[] = []): Promise<Startup> {
    const key = replaced.join();
    const startup = this.startups.get(key) ?? this.searchForStartup(replaced);
    this.startups.set(key, startup);
    return startup;
  }

  /** All the code on which a run depends that uses these exports. */
  async fingerprint(exports: string[], replaced: string[]): Promise<string[] | undefined> {
    const { skipped } = await this.startup(replaced);
    const texts = fingerprintOf(this.program, exports, replaced, [...skipped.keys()]);
    if (!texts || replaced.length === 0) return texts;
    return [...texts, ...Object.values(this.surroundings.reference ?? {})];
  }

  get hasReference(): boolean {
    return this.surroundings.reference !== undefined;
  }

  /** How the reference writes a class or a method, where that is at hand. */
  referenceDefinitionOf(unit: Unit): Definition | undefined {
    const { reference } = this.surroundings;
    return reference && referenceProgram(reference, this.program.wanted).definitionOf(unit);
  }

  /** The methods of a class that read a field which the reference lacks. Undefined if it has no such field. */
  readersOfOtherFields(name: string): string[] | undefined {
    const { reference } = this.surroundings;
    if (!reference) return undefined;
    return readersOfOtherFields(
      this.program,
      referenceProgram(reference, this.program.wanted),
      name,
    );
  }

  private async searchForStartup(replaced: string[]): Promise<Startup> {
    const options = { replaced, steps: this.loadSteps, isUntimed: true };
    const load: LoadAttempt = (tries, skipped) =>
      this.start(`load ${tries}`, options, skipped, ({ modules, mark }) => {
        const fault = modules.load();
        if (!fault && replaced.length === 0) modules.noteExports();
        return { fault, statement: mark.statement ?? -1 };
      });
    // A page's script can run only in its page, which the tests set up.
    if (this.surroundings.dom && this.surroundings.loading) return { skipped: new Map() };
    if (this.program.isExact) {
      // Nothing is left out, and a fault costs only the tests that load its file.
      await load(1, []);
      return { skipped: new Map() };
    }
    const asWritten = replaced.length > 0 ? await this.startup() : undefined;
    return findStartup(this.program.statements, load, asWritten);
  }

  private async start<T>(
    key: string,
    options: RunOptions,
    skipped: number[],
    work: (session: Session) => T,
  ): Promise<T> {
    if (this.surroundings.dom) await this.engine.loadDom();
    const { replaced = [], tracing, isTaped, mutation } = options;
    const sessionOptions = { replaced, skipped, tracing, isTaped, mutation };
    const inSession = (sandbox: Sandbox): T =>
      work(new Session(sandbox, this.program, this.surroundings, sessionOptions));
    const name = replaced.length > 0 ? `${key} [${replaced}]` : key;
    if (options.isUntimed) return this.clock.runUntimed(name, budgetOf(options), inSession);
    return this.clock.run(name, budgetOf(options), inSession);
  }
}
