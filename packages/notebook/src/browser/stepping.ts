// The replay that is open, if any. There is one for the whole page, as its lines may be in any cell.
import type { Location } from "@gridbook/common";
import type { CheckResult, Replay } from "@gridbook/feedback/report";
import { computed, signal } from "@preact/signals";
import type { Notebook } from "./notebook";
import { complain } from "./notice";
import type { Cell } from "./store";

/** What is replayed: a check, or the cell's scratch code. */
interface ReplaySubject {
  cell: Cell;
  check?: CheckResult;
  scratch?: string;
  /** The file as it was replayed. */
  source: string;
  entersHelpers?: boolean;
}

export interface OpenReplay extends ReplaySubject {
  replay: Replay;
  /** The index of the step that is shown. */
  at: number;
}

export interface LitLine extends Location {
  /** Whether this is the step at which the call went wrong. */
  isKey: boolean;
  cell: Cell;
}

export class Stepper {
  readonly open = signal<OpenReplay | undefined>(undefined);

  /** The line of the file to light. There is none after an edit, when its number may mean another. */
  readonly litLine = computed((): LitLine | undefined => {
    const open = this.open.value;
    if (!open || !this.notebook.store.isCurrent(open.cell, open)) return undefined;
    const { replay, at, cell } = open;
    return { ...replay.steps[at].at, isKey: replay.key?.step === at, cell };
  });

  constructor(private readonly notebook: Notebook) {
    // A new grade replaces the failure that the replay was about.
    notebook.runner.isBusy.subscribe((isRunning) => {
      if (isRunning) this.close();
    });
  }

  close(): void {
    this.open.value = undefined;
  }

  async show(subject: ReplaySubject, request: Promise<Replay | undefined>): Promise<void> {
    try {
      const replay = await request;
      if (!replay?.steps.length)
        throw new Error("That ran no line of your code that can be stepped through.");
      this.open.value = { ...subject, replay, at: replay.opening ?? 0 };
    } catch (error) {
      this.close();
      complain(error as Error);
    }
  }

  async stepThrough(cell: Cell, id: string, entersHelpers = false): Promise<void> {
    const { runner, grader } = this.notebook;
    if (!(await this.stillFails(cell, id))) return;
    const source = runner.results[cell.index].value?.snapshot.source;
    const check = await runner.explain(cell, id);
    if (!check || source === undefined) return;
    const request = grader.ask({ source }, "replay", id, entersHelpers);
    await this.show({ cell, check, source, entersHelpers }, request);
  }

  /** Runs the cell again if its code has changed, since what is on the page must be of the same code. */
  async stillFails(cell: Cell, id: string): Promise<boolean> {
    const { store, runner } = this.notebook;
    const result = runner.results[cell.index];
    if (!store.isCurrent(cell, result.value?.snapshot)) await runner.run(cell);
    const { tests = [], checks = [] } = result.value ?? {};
    return [...tests, ...checks].some((check) => check.id === id && check.failure);
  }
}
