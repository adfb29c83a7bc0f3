// Grades the notebook, and holds what came of it.
import { describeStatus, type FunctionResult, type Report } from "@gridbook/grader/report";
import type { Problem } from "@gridbook/sandbox";
import { batch, computed, signal } from "@preact/signals";
import { holds, totalOf } from "./cells";
import { ask } from "./client";
import { cells, data, functionCells, texts, type Cell } from "./store";

export interface Result {
  /** Every cell's text when it was graded. */
  snapshot: string[];
  verdict: string;
  problem?: Problem;
  checks?: FunctionResult["checks"];
  notes?: string[];
}

export const results = cells.map(() => signal<Result | undefined>(undefined));
/** The cell that was last run. Only its result is announced. */
export const asked = signal<Cell | undefined>(undefined);
export const isBusy = signal(false);
/** What the toolbar has to say, with a way to take it back if there is one. */
export const notice = signal<{ text: string; undo?: () => void } | undefined>(undefined);

export const totals = computed(() => {
  const sum = (key: "score" | "waiting"): number =>
    functionCells.reduce((total, cell) => total + (cell.progress?.[key] ?? 0), 0);
  return { score: sum("score"), waiting: sum("waiting") };
});

let latest = 0;

/** Grades `first` and shows its result, then the other functions, since they may depend on it. */
export async function run(first?: Cell): Promise<void> {
  const [turn, snapshot] = [++latest, texts.value];
  batch(() => {
    asked.value = first;
    isBusy.value = true;
    notice.value = first ? undefined : { text: "Running…" };
  });
  try {
    let error: Problem | undefined;
    for (const cell of functionCells.toSorted(
      (a, b) => Number(b === first) - Number(a === first),
    )) {
      const report = await ask({ texts: snapshot }, "grade", cell.about.name);
      if (turn !== latest) return;
      error = report.problem ?? report.syntaxErrors?.[0];
      batch(() => {
        record(cell, snapshot, report, cell === first);
        recordHelpers(snapshot, report);
        isBusy.value = false;
      });
    }
    if (!first) notice.value = { text: summary(error) };
  } catch (error) {
    notice.value = { text: (error as Error).message };
    isBusy.value = false;
  }
}

function errorIn({ index }: Cell, snapshot: string[], report: Report): Problem | undefined {
  return report.syntaxErrors?.find(({ excerpt }) =>
    holds(data.cells, snapshot, index, excerpt.line),
  );
}

function record(cell: Cell, snapshot: string[], report: Report, isAsked: boolean): void {
  const { name } = cell.about;
  const [result] = report.functions;
  const problem = report.problem ?? errorIn(cell, snapshot, report);
  const { status, score, maxScore, checks } = result;
  cell.progress = { status, score, waiting: report.waiting };
  const isStopped = ({ message }: Problem): boolean =>
    checks.every((check) => check.message === message);
  if (problem && isStopped(problem)) {
    results[cell.index].value = { snapshot, problem, verdict: `${name} cannot run yet.` };
  } else if (checks.every((check) => check.status === "not-started")) {
    const throws = cell.about.starter.split("throw ").length - 1;
    const gap = ["undefined as never", "the throw line"][throws] ?? "each throw line";
    const verdict = `${name} is not written yet. Replace ${gap} with your code.`;
    results[cell.index].value = isAsked || problem ? { snapshot, problem, verdict } : undefined;
  } else {
    const remark = status === "passed" ? "all checks pass" : describeStatus(result, report);
    const notes = isAsked ? report.notes.filter((note) => note !== problem?.message) : [];
    results[cell.index].value = {
      snapshot,
      problem,
      checks,
      notes,
      verdict: `${score} of ${maxScore} points: ${remark}.`,
    };
  }
}

function recordHelpers(snapshot: string[], report: Report): void {
  const { notes } = report;
  const problem = errorIn(cells[0], snapshot, report);
  if (problem) results[0].value = { snapshot, problem, verdict: "This cell has a syntax error." };
  else if (asked.value === cells[0])
    results[0].value = { snapshot, notes, verdict: "This cell is ready to use." };
  else results[0].value = undefined;
}

function summary(error?: Problem): string {
  const next = ["failed", "not-started"]
    .map((status) => functionCells.find(({ progress }) => progress?.status === status))
    .find(Boolean);
  const advice = error
    ? error.message
    : next
      ? `Work on ${next.about.name} next.`
      : "Download your file, and hand it in.";
  return `${totals.value.score} of ${totalOf(data.cells)} points. ${advice}`;
}
