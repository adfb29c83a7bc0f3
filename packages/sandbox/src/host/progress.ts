// Keeps the mark of a run: how far it has come, and which units have run.
import type { Mark } from "./mark";

/** The units that ran in one part of a run. */
export type UnitsRun = Pick<Mark, "called" | "asked" | "calledAtLoad">;

export class Progress {
  readonly mark: Mark;
  /** The units that are the reference's. */
  replaced: string[] = [];

  /** `units` are the names behind the indexes in signals. */
  constructor(
    run: string,
    clockMs: number,
    readonly units: string[],
  ) {
    this.mark = { run, step: 0, clockMs, called: [], asked: [], calledAtLoad: [] };
  }

  get isLoading(): boolean {
    return this.mark.statement !== undefined;
  }

  /** Records that a unit has run. `isAsked` is set if a test called it itself. */
  note(unit: string, isAsked: boolean): void {
    const { called, asked, calledAtLoad } = this.mark;
    addOnce(this.isLoading ? calledAtLoad : called, unit);
    if (isAsked && !this.isLoading) addOnce(asked, unit);
  }

  /** Gives the units that have run, and starts the lists again. */
  takeUnits(): UnitsRun {
    const { called, asked, calledAtLoad } = this.mark;
    Object.assign(this.mark, { called: [], asked: [], calledAtLoad: [] });
    return { called, asked, calledAtLoad };
  }

  /** The student's code that may be what is running: a top-level statement, or the units of this test. */
  get suspects(): string[] {
    if (this.isLoading) return [`statement ${this.mark.statement}`];
    return this.mark.called.filter((unit) => !this.replaced.includes(unit));
  }
}

function addOnce(list: string[], item: string): void {
  if (!list.includes(item)) list.push(item);
}
