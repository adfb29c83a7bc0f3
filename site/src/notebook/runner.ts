// Grades the notebook, and holds what came of it.
import { isSameLine, say, textOf, type Message, type Problem, type Words } from "@gridbook/common";
import type { Loaded } from "@gridbook/grader/front-end";
import type { CheckResult, Report } from "@gridbook/grader/report";
import { batch, signal } from "@preact/signals";
import { holds, totalOf, type Joined } from "./cells";
import { ask } from "./client";
import { currentWork, keepRun } from "./history/versions";
import { complain, notice } from "./notice";
import {
  cells,
  data,
  file,
  functionCells,
  hasSeveralFiles,
  stampOf,
  topCells,
  totals,
  type Cell,
} from "./store";
import { tallyOf } from "./tally";
import { checksumOf, sync } from "./work/storage";

export interface Result {
  /** The file as it was graded. */
  snapshot: Joined;
  verdict: Words;
  problem?: Problem;
  checks?: CheckResult[];
  tests?: CheckResult[];
  /** The id of the first failure, until its line has been sought. */
  seeking?: string;
  notes?: Message[];
  printed?: string;
}

export const results = cells.map(() => signal<Result | undefined>(undefined));
/** The cell that was last run. Only its result is announced. */
export const asked = signal<Cell | undefined>(undefined);
export const isBusy = signal(false);

let latest = 0;

/** Grades `first` and shows its result, then the other functions, since they may depend on it. */
export async function run(first?: Cell): Promise<void> {
  const [turn, snapshot, work] = [++latest, file.value, currentWork()];
  keepRun(work);
  // Asked once a visit, since Firefox puts the question to the student.
  if (turn === 1) navigator.storage?.persist?.().catch(() => undefined);
  batch(() => {
    asked.value = first;
    isBusy.value = true;
    notice.value = first ? undefined : { text: "Running…" };
  });
  try {
    const loaded = await ask(snapshot, "load");
    let error: Problem | undefined;
    const inOrder = functionCells.toSorted((a, b) => Number(b === first) - Number(a === first));
    for (const cell of inOrder) {
      const report = await ask(snapshot, "grade", cell.about.name);
      if (turn !== latest) return;
      error = report.problem ?? report.syntaxErrors?.[0] ?? loaded.faults[0];
      batch(() => {
        record(cell, snapshot, report, cell === first);
        for (const top of topCells) recordHelpers(top, snapshot, report, loaded);
        isBusy.value = false;
      });
    }
    keepRun(work, totals.value.score);
    if (!first) notice.value = { summary: { text: summary(error), source: snapshot.source } };
    // The cell that was run comes first, and a new Run ends this.
    for (const cell of inOrder) {
      const id = results[cell.index].value?.seeking;
      if (turn !== latest) return;
      if (id !== undefined) await explain(cell, id);
    }
  } catch (error) {
    complain(error as Error);
    isBusy.value = false;
  }
}

/** Finds the line to look at in one of a cell's failures. */
export async function explain(cell: Cell, id: string): Promise<CheckResult | undefined> {
  const result = results[cell.index];
  const { snapshot } = result.value!;
  const check = (await ask(snapshot, "explain", id).catch(complain)) || undefined;
  if (result.value?.snapshot !== snapshot) return check;
  const checks = result.value.checks?.map((each) => (each.id === check?.id ? check : each));
  const { seeking } = result.value;
  result.value = { ...result.value, checks, seeking: seeking === id ? undefined : seeking };
  return check;
}

function errorIn({ index }: Cell, snapshot: Joined, errors?: Problem[]): Problem | undefined {
  return errors?.find(({ at }) => holds(snapshot, index, at));
}

function record(cell: Cell, snapshot: Joined, report: Report, isAsked: boolean): void {
  const { name } = cell.about;
  const [result] = report.functions;
  const problem = report.problem ?? errorIn(cell, snapshot, report.syntaxErrors);
  const { status, score, checks, tests } = result;
  const stamps = [checksumOf(snapshot.texts[cell.index]), stampOf(snapshot.source)];
  sync({ [`progress/${name}`]: [status, score, report.waiting, ...stamps].join(" ") });
  const isStopped = checks.every(
    ({ failure }) =>
      report.problem || (failure?.cause === problem?.kind && isSameLine(failure?.at, problem?.at)),
  );
  const show = (verdict: Words, details?: Partial<Result>): void => {
    results[cell.index].value = { snapshot, problem, verdict, ...details };
  };
  if (problem && isStopped) {
    show(say`${name} cannot run yet.`);
  } else if (checks.some((check) => check.status !== "not-started")) {
    const notes = isAsked ? notesBeside(report, problem) : [];
    const seeking = checks.find(({ failure }) => failure)?.id;
    show(tallyOf(result, report), { checks, tests, seeking, notes });
  } else if (isAsked || problem) {
    const unwritten = say`${name} is not written yet. ${howToStart(snapshot.texts[cell.index])}`;
    show(
      cell.about.isScript && !cell.about.isProgram
        ? say`There is no test yet. Put each into test("its name", () => { ... }).`
        : unwritten,
    );
  } else {
    results[cell.index].value = undefined;
  }
}

const notesBeside = ({ notes }: Report, shown?: Problem): Message[] =>
  notes.filter(({ kind, at }) => kind !== shown?.kind || !isSameLine(at, shown.at));

function howToStart(code: string): string {
  const throws = code.split("throw ").length - 1;
  if (throws > 0) return `Replace ${throws > 1 ? "each" : "the"} throw line with your code.`;
  return code.includes("undefined as never")
    ? "Replace undefined as never with your code."
    : "Put your code between its { and }.";
}

function recordHelpers(
  helpers: Cell,
  snapshot: Joined,
  report: Report,
  { printed, faults }: Loaded,
): void {
  const syntaxError = errorIn(helpers, snapshot, report.syntaxErrors);
  const problem = syntaxError ?? errorIn(helpers, snapshot, faults) ?? report.problem;
  const isAsked = asked.value === helpers;
  const verdict = syntaxError
    ? "This cell has a syntax error."
    : report.problem
      ? "The file cannot run yet."
      : problem
        ? "This cell has an error."
        : "This cell is ready to use.";
  const notes = isAsked ? notesBeside(report, problem) : [];
  results[helpers.index].value =
    isAsked || (problem && !report.problem)
      ? { snapshot, problem, notes, printed, verdict: [verdict] }
      : undefined;
}

function summary(error?: Problem): string {
  const next = ["failed", "not-started"]
    .map((status) => functionCells.find(({ progress }) => progress.value?.status === status))
    .find(Boolean);
  const advice = error
    ? textOf(error)
    : next
      ? `Work on ${next.about.name} next.`
      : `Download your ${hasSeveralFiles ? "zip" : "file"}, and hand it in.`;
  return `${totals.value.score} of ${totalOf(data.cells)} points. ${advice}`;
}
