// A submission in one sandbox, with the wrappers that its run has asked for.
import type { Program } from "@gridbook/source";
import type { Fault } from "../faults";
import type { Trace } from "../trace/trace";
import { HeapShortcut } from "./heap-shortcut";
import { LoadedModules } from "./loaded-modules";
import { type Alterations, Loader, type Surroundings } from "./loader";
import type { Loop } from "./loop";
import type { Mark } from "./mark";
import { Pages } from "./pages";
import type { Sandbox, Usage } from "./sandbox";
import { type Tape, TapePlayer, TapeRecorder } from "./tape";
import { budgetForTracing, Tracing, type TracingOptions } from "./tracing";
import type { Budget } from "./step-meter";

export interface SessionOptions extends Omit<Alterations, "isInstrumented"> {
  tracing?: TracingOptions;
  /** Whether to keep a tape. */
  isTaped?: boolean;
}

export class Session {
  readonly loader: Loader;
  readonly modules: LoadedModules;
  /** Where the assignment has a DOM. */
  readonly pages?: Pages;
  private readonly tracing?: Tracing;
  private readonly recorder?: TapeRecorder;

  constructor(
    readonly sandbox: Sandbox,
    readonly program: Program,
    private readonly surroundings: Surroundings,
    private readonly options: SessionOptions,
  ) {
    const { tracing, isTaped, replaced } = options;
    sandbox.services.data = surroundings.data ?? {};
    sandbox.progress.replaced = replaced;
    if (surroundings.dom) this.pages = new Pages(sandbox, program, surroundings.dom.readFile);
    sandbox.services.pages = this.pages;

    // Each of these wraps the transport that the one before it has left.
    if (surroundings.usesHeapShortcut !== false) sandbox.transport = new HeapShortcut(sandbox);
    if (isTaped) sandbox.transport = this.recorder = new TapeRecorder(sandbox);
    if (tracing) sandbox.transport = this.tracing = new Tracing(sandbox, program, tracing);

    const alterations = { ...options, isInstrumented: tracing !== undefined };
    this.loader = new Loader(sandbox, program, surroundings, alterations);
    this.modules = new LoadedModules(sandbox, this.loader, program, surroundings.modules, (name) =>
      this.noteAsked(name),
    );
  }

  get mark(): Mark {
    return this.sandbox.progress.mark;
  }

  get loop(): Loop {
    return this.sandbox.loop;
  }

  /** The `mark.step` of the operation that is about to start, or of the one that it is inside. */
  get nextStep(): number {
    return this.sandbox.depth === 0 ? this.mark.step + 1 : this.mark.step;
  }

  /** Sets the lines that later calls read in turn. */
  type(lines: string[]): void {
    this.sandbox.services.input = [...lines];
  }

  /** Why a promise of student code's was rejected. */
  faultOf(promise: object): Fault | undefined {
    return this.sandbox.jobRunner.faults.get(promise);
  }

  /** What has been used since this was last asked. What follows has `budget`, or the same again. */
  takeUsage(budget?: Budget): Usage {
    const usage = this.sandbox.takeUsage(
      budget && this.tracing ? budgetForTracing(budget) : budget,
    );
    // The guest reports each unit only once, until it is told to forget.
    const hasRun = usage.called.length + usage.calledAtLoad.length > 0;
    if (hasRun) this.sandbox.perform("forgetUnits", []);
    return usage;
  }

  /** Records that a test has used a unit in a way that the sandbox cannot see. */
  noteAsked(unit: string): void {
    if (!this.sandbox.progress.units.includes(unit)) return;
    this.sandbox.progress.note(unit, true);
    this.recorder?.tape?.noted.add(unit);
  }

  /** For a mutation's code: the sites that have run since this was last asked, with the types seen there. */
  takeProbes(): [site: number, types: number][] {
    const json = this.sandbox.perform("takeProbes", []).value as string | undefined;
    return JSON.parse(json ?? "[]");
  }

  /** What the traced operation did. */
  trace(): Trace {
    if (!this.tracing) throw new Error("This run is not traced.");
    return this.tracing.read();
  }

  /** What has passed across the boundary, if that was recorded and can be played again. */
  get tape(): Tape | undefined {
    return this.loader.hasCompiledSince ? undefined : this.recorder?.tape;
  }

  /** What a run depends on, beside the student's code. A tape fits only sessions with the same. */
  get tapeKey(): string {
    const { seed, usesHeapShortcut } = this.surroundings;
    const { moduleNames, fields } = this.loader;
    return JSON.stringify([seed, usesHeapShortcut, this.options.replaced, moduleNames, fields]);
  }

  /** In place of a test, in a session that has not loaded. Gives the tape that this code repeats. */
  play(tapes: Tape[]): Tape | undefined {
    if (this.loader.fault) return undefined;
    const player = new TapePlayer(this.sandbox, tapes);
    this.sandbox.transport = player;
    const tape = player.play();
    for (const unit of tape?.noted ?? []) this.noteAsked(unit);
    return tape;
  }
}
