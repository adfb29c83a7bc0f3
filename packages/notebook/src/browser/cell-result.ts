// What a cell shows after a Run, made from the grader's report.
import { isSameLine, say, type Message, type Problem, type Words } from "@gridbook/common";
import type { Loaded } from "@gridbook/feedback";
import type { CheckResult, FunctionResult, Report, Status } from "@gridbook/feedback/report";
import { holds, type Joined } from "./cells";
import type { Cell } from "./store";
import { tallyOf } from "./tally";

export interface CellResult {
  /** The file as it was graded. */
  snapshot: Joined;
  verdict: Words;
  problem?: Problem;
  checks?: CheckResult[];
  tests?: CheckResult[];
  /** For a whole file, the rows that its checks belong to. */
  rows?: FunctionResult[];
  /** The id of the first failure, until its line has been sought. */
  seeking?: string;
  notes?: Message[];
  printed?: string;
}

export interface Graded {
  cell: Cell;
  snapshot: Joined;
  report: Report;
  /** Whether this is the cell whose Run was pressed. The others say less. */
  isAsked: boolean;
}

/** `report` is on this function alone. One that is not started says nothing unless it is asked. */
export function functionResult(graded: Graded): CellResult | undefined {
  const { cell, snapshot, report, isAsked } = graded;
  const [result] = report.functions;
  const { checks, tests } = result;
  const problem = report.problem ?? errorInCell(graded, report.syntaxErrors);

  if (problem && (report.problem || checks.every((check) => failsFrom(problem, check))))
    return { snapshot, problem, verdict: say`${cell.about.name} cannot run yet.` };

  if (checks.some(({ status }) => status !== "not-started")) {
    const notes = isAsked ? notesBeside(report, problem) : [];
    const seeking = checks.find(({ failure }) => failure)?.id;
    return { snapshot, problem, verdict: tallyOf(result, report), checks, tests, seeking, notes };
  }
  if (isAsked || problem) return { snapshot, problem, verdict: describeUnwritten(graded) };
  return undefined;
}

/** All of a report's rows, as one. */
export function mergedRows({ functions, score, maxScore, only = "" }: Report): FunctionResult {
  const worstFirst: Status[] = ["failed", "not-started", "waiting"];
  const status = worstFirst.find((each) => functions.some((row) => row.status === each));
  const checks = functions.flatMap((row) => row.checks);
  return { name: only, status: status ?? "passed", score, maxScore, checks };
}

/** `report` is on all that one file is graded for, and `loaded` is what the file does by itself. */
export function fileResult(graded: Graded, { printed, faults }: Loaded): CellResult | undefined {
  const { cell, snapshot, report, isAsked } = graded;
  const syntaxError = report.problem ?? errorInCell(graded, report.syntaxErrors);
  const problem = syntaxError ?? faults.at(0);
  const merged = mergedRows(report);
  const { checks } = merged;
  const shown = { snapshot, problem, printed };
  if (problem && checks.every(({ status }) => status !== "passed")) {
    const why = syntaxError ? "cannot run yet" : "stops as it loads";
    return { ...shown, verdict: say`${cell.about.name} ${why}.` };
  }
  if (!isAsked && checks.every(({ status }) => status === "not-started")) return undefined;
  if (checks.length === 0) return { ...shown, verdict: say`It ran with no error.` };

  const notes = isAsked ? notesBeside(report, problem) : [];
  const seeking = checks.find(({ failure }) => failure)?.id;
  const rows = report.functions;
  return { ...shown, verdict: tallyOf(merged, report), checks, rows, seeking, notes };
}

/** The top of a file has no checks, so it tells only of errors, and of what it printed. */
export function topResult(graded: Graded, { printed, faults }: Loaded): CellResult | undefined {
  const { snapshot, report, isAsked } = graded;
  const syntaxError = errorInCell(graded, report.syntaxErrors);
  const problem = syntaxError ?? errorInCell(graded, faults) ?? report.problem;
  const hasOwnProblem = problem && !report.problem;
  if (!isAsked && !hasOwnProblem) return undefined;

  let verdict = "This cell is ready to use.";
  if (syntaxError) verdict = "This cell has a syntax error.";
  else if (report.problem) verdict = "The file cannot run yet.";
  else if (problem) verdict = "This cell has an error.";
  const notes = isAsked ? notesBeside(report, problem) : [];
  return { snapshot, problem, notes, printed, verdict: [verdict] };
}

function errorInCell({ cell, snapshot }: Graded, errors?: Problem[]): Problem | undefined {
  return errors?.find(({ at }) => holds(snapshot, cell.index, at));
}

function failsFrom(problem: Problem, { failure }: CheckResult): boolean {
  return failure?.cause === problem.kind && isSameLine(failure.at, problem.at);
}

/** The report's notes, without one that repeats the problem that is shown. */
function notesBeside({ notes }: Report, shown?: Problem): Message[] {
  return notes.filter(({ kind, at }) => kind !== shown?.kind || !isSameLine(at, shown.at));
}

function describeUnwritten({ cell: { about, index }, snapshot }: Graded): Words {
  const isOwnTests = about.isScript && !about.isProgram;
  if (isOwnTests) return say`There is no test yet. Put each into test("its name", () => { ... }).`;
  return say`${about.name} is not written yet. ${howToStart(snapshot.texts[index])}`;
}

function howToStart(code: string): string {
  const throws = code.split("throw ").length - 1;
  if (throws > 0) return `Replace ${throws > 1 ? "each" : "the"} throw line with your code.`;
  if (code.includes("undefined as never")) return "Replace undefined as never with your code.";
  return "Put your code between its { and }.";
}
