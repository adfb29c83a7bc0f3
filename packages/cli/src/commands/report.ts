// One file's report, from its text to the screen or the --output file.
import {
  type AssignmentFolder,
  commandLine,
  shownPath,
  userPath,
  type FileChoice,
  type Work,
} from "@gridbook/course";
import { gradingOf } from "@gridbook/course/direct";
import { firstFailure, type Report } from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RENDERERS, type Format } from "../render";
import { styleFor } from "../render/style";
import { renderAdvice, renderVerdicts } from "../render/text";
import { showComplaints, typeNotes } from "./types";
import { shownPathsOf } from "./work";

export interface GradeOptions extends FileChoice {
  only?: string;
  seed: number;
  format: Format;
  output?: string;
  minScore?: number;
  types?: boolean;
  trace?: boolean;
  watch?: boolean;
}

/** A report with the text that it is about, since the file may be saved again meanwhile. */
export interface Graded {
  folder: AssignmentFolder;
  source: Submission;
  report: Report;
  /** Finds the first failure's line, which takes a moment. It gives the table for `--trace` too. */
  explain: (signal?: AbortSignal) => Promise<{ report: Report; trace?: string[] }>;
}

export async function gradeFile(
  folder: AssignmentFolder,
  work: Work,
  options: GradeOptions,
): Promise<Graded> {
  const { seed, only, types } = options;
  const source = work.files;
  const paths = shownPathsOf(work);
  const grading = await gradingOf(folder, source, seed);
  const report = { ...(await grading.report(shownPath(work.place), only)), paths };
  if (types && !report.problem) report.notes.push(...(await typeNotes(folder, source)));
  async function explain(signal?: AbortSignal): ReturnType<Graded["explain"]> {
    const explained = { ...(await grading.explained(report, "first", signal)), paths };
    const first = firstFailure(report);
    if (!options.trace || !first) return { report: explained };
    const { traceLines } = await import("../render/trace");
    const replay = await grading.replay(first.check.id, { entersHelpers: false });
    return { report: explained, trace: traceLines(replay, source, styleFor(process.stdout)) };
  }
  return { folder, source, report, explain };
}

/** Once `signal` is aborted, nothing more is shown. */
export async function present(
  graded: Graded[],
  options: GradeOptions,
  signal?: AbortSignal,
): Promise<void> {
  const { format, output, file, solution } = options;
  const isText = output !== undefined || format === "text";
  const reports: Report[] = [];
  const choice = file !== undefined ? ["--file", file] : solution ? ["--solution"] : [];
  const style = styleFor(process.stdout);
  for (const { folder, source, report: verdicts, explain } of graded) {
    if (isText)
      await new Promise((resolve) =>
        process.stdout.write(renderVerdicts(verdicts, style), resolve),
      );
    const { report, trace } = await explain(signal);
    if (signal?.aborted) return;
    reports.push(report);
    if (!isText) continue;
    const command = (name: string): string => commandLine(name, report.assignment, ...choice);
    const commands = { grade: options.watch ? undefined : command("grade"), play: command("play") };
    process.stdout.write(renderAdvice(report, style, commands, trace));
    if (!options.types && !firstFailure(report)?.check.suspect?.isSure)
      await showComplaints(folder, source, report);
  }
  if (!isText) process.stdout.write(await RENDERERS[format](reports));
  if (output === undefined) return;
  mkdirSync(path.dirname(userPath(output)), { recursive: true });
  writeFileSync(userPath(output), await RENDERERS[format](reports));
  console.log(`Saved the report as ${output}.`);
}
