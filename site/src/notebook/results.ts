// Grades the notebook, and holds what came of it.
import { describeStatus, type FunctionResult, type Report } from "@gridbook/grader/report";
import type { Problem } from "@gridbook/sandbox";
import { batch, computed, signal } from "@preact/signals";
import { totalOf } from "./cells";
import { ask } from "./client";
import type { Problems } from "./protocol";
import { cells, data, functionCells, texts, type Cell } from "./store";

export interface Result {
  /** The cell's text when it was graded. */
  text: string;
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
    for (const cell of functionCells.toSorted(
      (a, b) => Number(b === first) - Number(a === first),
    )) {
      const { report, problems } = await ask({ texts: snapshot }, "grade", cell.about.name);
      if (turn !== latest) return;
      batch(() => {
        record(cell, snapshot, report, problems, cell === first);
        recordHelpers(snapshot, report, problems);
        isBusy.value = false;
      });
    }
    if (!first) notice.value = { text: summary() };
  } catch (error) {
    notice.value = { text: (error as Error).message };
    isBusy.value = false;
  }
}

function record(
  cell: Cell,
  snapshot: string[],
  report: Report,
  problems: Problems,
  isAsked: boolean,
): void {
  const { name } = cell.about;
  const [result] = report.functions;
  const text = snapshot[cell.index];
  const problem = problems[name] ?? report.problem;
  const { status, score, maxScore, checks } = result;
  cell.progress = { status: problem ? "failed" : status, score, waiting: report.waiting };
  if (problem) {
    results[cell.index].value = { text, problem, verdict: `${name} cannot run yet.` };
  } else if (checks.every((check) => check.status === "not-started")) {
    const throws = cell.about.starter.split("throw ").length - 1;
    const gap = ["undefined as never", "the throw line"][throws] ?? "each throw line";
    const verdict = `${name} is not written yet. Replace ${gap} with your code.`;
    results[cell.index].value = isAsked ? { text, verdict } : undefined;
  } else {
    const remark = status === "passed" ? "all checks pass" : describeStatus(result, report);
    const broken =
      cells[0].about.name in problems
        ? ["The helpers' cell does not parse, so it was left out."]
        : [];
    const notes = isAsked ? [...broken, ...report.notes] : [];
    results[cell.index].value = {
      text,
      checks,
      notes,
      verdict: `${score} of ${maxScore} points: ${remark}.`,
    };
  }
}

function recordHelpers([text]: string[], { notes }: Report, problems: Problems): void {
  const problem = problems[cells[0].about.name];
  if (problem) results[0].value = { text, problem, verdict: "This cell cannot run yet." };
  else if (asked.value === cells[0])
    results[0].value = { text, notes, verdict: "This cell is ready to use." };
  else results[0].value = undefined;
}

function summary(): string {
  const next = ["failed", "not-started"]
    .map((status) => functionCells.find(({ progress }) => progress?.status === status))
    .find(Boolean);
  const advice = next ? `Work on ${next.about.name} next.` : "Download your file, and hand it in.";
  return `${totals.value.score} of ${totalOf(data.cells)} points. ${advice}`;
}
