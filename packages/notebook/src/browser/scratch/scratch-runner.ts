// Runs one function's scratch cell, which the page calls "Try it", and holds what came of that.
import type { Tried } from "@gridbook/feedback/report";
import { signal } from "@preact/signals";
import { randomSeed } from "../lazy-client";
import type { Notebook } from "../notebook";
import { complain } from "../notice";
import type { Stepper } from "../stepping";
import type { Cell } from "../store";

/** What came of a run, with all that is needed to repeat it. */
export interface ScratchRun extends Tried {
  source: string;
  scratch: string;
  seed: number;
}

export class ScratchRunner {
  readonly isOpen = signal(false);
  readonly isRunning = signal(false);
  readonly lastRun = signal<ScratchRun | undefined>(undefined);
  /** Goes up each time that the panel should take the focus. */
  readonly focusRequests = signal(0);

  constructor(
    private readonly cell: Cell,
    private readonly notebook: Notebook,
    private readonly stepper: Stepper,
  ) {}

  /** The last run, unless the code has been edited since. */
  currentRun(): ScratchRun | undefined {
    const run = this.lastRun.value;
    return this.notebook.store.isCurrent(this.cell, run) ? run : undefined;
  }

  async run(): Promise<void> {
    const { cell, notebook, stepper } = this;
    const { source } = notebook.store.file.value;
    const work = { source, scratch: cell.scratch.text.value, seed: randomSeed() };
    if (stepper.open.value?.scratch !== undefined) stepper.close();

    this.isRunning.value = true;
    const request = notebook.grader.ask(work, "try", work.scratch, cell.about.file);
    const tried = await request.catch(complain);
    if (tried) this.lastRun.value = { ...work, ...tried };
    this.isRunning.value = false;
  }

  /** Replays the run that is on the page, with the same random numbers. */
  async stepThrough(): Promise<void> {
    const { cell, notebook, stepper } = this;
    if (!this.currentRun()) await this.run();
    const run = this.currentRun();
    if (!run) return;
    const { source, scratch, seed } = run;
    const request = notebook.grader.ask({ source, seed }, "trace", scratch, cell.about.file);
    await stepper.show({ cell, source, scratch }, request);
  }

  /** Puts a failed check's call into the scratch cell, and runs it. */
  async tryCall(checkId: string): Promise<void> {
    const { store, grader } = this.notebook;
    if (!(await this.stepper.stillFails(this.cell, checkId))) return;
    const script = await grader.ask(store.file.value, "script", checkId);
    if (!script)
      throw new Error("This check's call cannot be written as code. Step through it instead.");
    await this.putScript(script);
    this.isOpen.value = true;
    await this.run();
    this.focusRequests.value++;
  }

  backToExample(): Promise<void> {
    const { scratch, about } = this.cell;
    const { undo } = this.notebook;
    undo.replace({ [scratch.key]: scratch.starter }, `resetting Try it under ${about.name}`);
    return undo.announce(`The example of ${about.name} is back in Try it.`);
  }

  /** Undo is offered only if the script replaces something that the student wrote. */
  private async putScript(script: string): Promise<void> {
    const { scratch, about } = this.cell;
    const { undo } = this.notebook;
    undo.needNoCopy.add(script);
    const old = scratch.text.value;
    if (old === "" || old === scratch.starter || undo.needNoCopy.has(old))
      return scratch.write(script);
    undo.replace({ [scratch.key]: script }, `trying a call of ${about.name}`);
    await undo.announce("The check's call has replaced what you had in Try it.");
  }
}
