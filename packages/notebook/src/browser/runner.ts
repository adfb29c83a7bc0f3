// Run: grades the notebook, and holds what came of it.
import { type Problem, textOf } from "@gridbook/common";
import type { Loaded } from "@gridbook/feedback";
import type { CheckResult, Report, Status } from "@gridbook/feedback/report";
import { batch, type Signal, signal } from "@preact/signals";
import {
  type CellResult,
  fileResult,
  functionResult,
  type Graded,
  mergedRows,
  topResult,
} from "./cell-result";
import { hasChecks, type Joined, totalOf } from "./cells";
import type { Grader } from "./lazy-client";
import type { VersionHistory } from "./history/versions";
import { complain, notice } from "./notice";
import type { Cell, WorkStore } from "./store";
import type { Browser } from "./work/storage";

/** After so long, a Run offers to stop. */
const SLOW_MS = 1500;

export class Runner {
  /** By the index of their cell. */
  readonly results: Signal<CellResult | undefined>[];
  /** The cell that was last run. Only its result is announced. */
  readonly asked = signal<Cell | undefined>(undefined);
  readonly isBusy = signal(false);
  /** A Run ends early once a later one has begun. */
  private runsBegun = 0;

  constructor(
    private readonly store: WorkStore,
    private readonly history: VersionHistory,
    private readonly grader: Grader,
    private readonly browser: Browser,
  ) {
    this.results = store.cells.map(() => signal(undefined));
  }

  /** Grades `first` and shows its result, then the other functions, since they may depend on it. */
  async run(first?: Cell): Promise<void> {
    const runNumber = ++this.runsBegun;
    // Asked once a visit, since Firefox puts the question to the student.
    if (runNumber === 1) this.browser.navigator.storage?.persist?.().catch(() => undefined);
    this.grader.stopGrading();
    const isSuperseded = (): boolean => runNumber !== this.runsBegun;
    const offer = { text: "Still running…", stop: (): void => this.stop() };
    const timer = setTimeout(() => {
      // A summary means that the verdicts are in, and is worth more than the offer.
      if (!isSuperseded() && !notice.value?.summary) notice.value = offer;
    }, SLOW_MS);
    try {
      await this.gradeAll(first, isSuperseded);
    } catch (error) {
      if (isSuperseded()) return;
      complain(error as Error);
      this.isBusy.value = false;
    } finally {
      clearTimeout(timer);
      if (notice.value === offer) notice.value = undefined;
    }
  }

  private stop(): void {
    this.runsBegun++;
    this.grader.stopGrading();
    batch(() => {
      this.isBusy.value = false;
      for (const result of this.results)
        if (result.value?.seeking) result.value = { ...result.value, seeking: undefined };
      notice.value = { text: "Stopped. Your code has not changed." };
    });
  }

  /** Finds the line to look at in one of a cell's failures. */
  async explain(cell: Cell, id: string): Promise<CheckResult | undefined> {
    const result = this.results[cell.index];
    const snapshot = result.value?.snapshot;
    if (!snapshot) return undefined;
    const explained = (await this.grader.ask(snapshot, "explain", id).catch(complain)) || undefined;

    const shown = result.value;
    if (shown?.snapshot !== snapshot) return explained;
    const checks = shown.checks?.map((check) => (check.id === explained?.id ? explained : check));
    const seeking = shown.seeking === id ? undefined : shown.seeking;
    result.value = { ...shown, checks, seeking };
    return explained;
  }

  private async gradeAll(first: Cell | undefined, isSuperseded: () => boolean): Promise<void> {
    const { store, history, grader } = this;
    const snapshot = store.file.value;
    const work = history.currentWork();
    history.keepRun(work);
    batch(() => {
      this.asked.value = first;
      this.isBusy.value = true;
      notice.value = first ? undefined : { text: "Running…" };
    });

    const cells = store.gradedCells.toSorted((a, b) => Number(b === first) - Number(a === first));
    const hasFileCells = store.cells.some(({ about }) => about.isFile);
    const whole = hasFileCells ? undefined : await grader.ask(snapshot, "load");
    let error: Problem | undefined;
    for (const cell of whole ? cells : this.fileCellsToRun(first)) {
      const loaded = whole ?? (await grader.ask(snapshot, "loadFile", cell.about.file));
      const report = await grader.ask(snapshot, "grade", cell.about.name);
      if (isSuperseded()) return;
      error ??= report.problem ?? report.syntaxErrors?.[0] ?? loaded.faults[0];
      batch(() => this.show(cell, snapshot, report, loaded));
    }
    this.isBusy.value = false;
    if (cells.length > 0) history.keepRun(work, store.totals.value.score);
    if (!first) notice.value = { summary: { text: this.summary(error), source: snapshot.source } };

    for (const cell of cells) {
      if (isSuperseded()) return;
      const id = this.results[cell.index].value?.seeking;
      if (id !== undefined) await this.explain(cell, id);
    }
  }

  private fileCellsToRun(first?: Cell): Cell[] {
    const { gradedCells, ungradedCells } = this.store;
    const cells = [...gradedCells, ...ungradedCells];
    return cells.sort((a, b) => Number(b === first) - Number(a === first));
  }

  private show(cell: Cell, snapshot: Joined, report: Report, loaded: Loaded): void {
    const gradedOf = (each: Cell): Graded => ({
      cell: each,
      snapshot,
      report,
      isAsked: each === this.asked.value,
    });
    const result = this.results[cell.index];
    if (hasChecks(cell.about)) {
      const { status, score } = mergedRows(report);
      this.store.noteGrade(cell, snapshot, { status, score, waiting: report.waiting });
    }
    if (cell.about.isFile) {
      result.value = fileResult(gradedOf(cell), loaded);
    } else {
      result.value = functionResult(gradedOf(cell));
      for (const top of this.store.ungradedCells)
        this.results[top.index].value = topResult(gradedOf(top), loaded);
    }
    this.isBusy.value = false;
  }

  private summary(error?: Problem): string {
    const { totals, data, gradedCells } = this.store;
    const advice = error ? textOf(error) : this.nextStep();
    if (gradedCells.length === 0) return error ? advice : "Your code ran with no error.";
    return `${totals.value.score} of ${totalOf(data.cells)} points. ${advice}`;
  }

  private nextStep(): string {
    const { cells, gradedCells, hasSeveralFiles } = this.store;
    const firstWith = (status: Status): Cell | undefined =>
      gradedCells.find(({ progress }) => progress.value?.status === status);
    const next = firstWith("failed") ?? firstWith("not-started");
    if (next) return `Work on ${next.about.name} next.`;
    if (cells.some(({ about, code }) => about.isUngraded && code.text.value === code.starter))
      return "Finish the files that no test grades, and then download your work.";
    return `Download your ${hasSeveralFiles ? "zip" : "file"}, and hand it in.`;
  }
}
