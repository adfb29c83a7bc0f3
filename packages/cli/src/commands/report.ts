// One file's report, from its text to the screen or the --output file.
import { commandLine, readCodeFile, shownPath, userPath, type FileChoice } from "@gridbook/course";
import { gradingOf } from "@gridbook/course/direct";
import { firstFailure, type Report } from "@gridbook/grader/report";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RENDERERS, type Format } from "../render";
import { styleFor } from "../render/style";
import { renderText } from "../render/text";
import { showComplaints, typeNotes } from "./types";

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
  folder: string;
  source: string;
  report: Report;
  /** The table for `--trace`. */
  trace?: string[];
}

export async function gradeFile(
  folder: string,
  file: string,
  options: GradeOptions,
): Promise<Graded> {
  const { seed, only, types } = options;
  const source = readCodeFile(file);
  const grading = await gradingOf(folder, source, seed);
  const report = await grading.report(shownPath(file), only);
  if (types && !report.problem) report.notes.push(...(await typeNotes(folder, source)));
  const first = options.trace && firstFailure(report);
  if (!first) return { folder, source, report };
  const { traceLines } = await import("../render/trace");
  const replay = await grading.replay(first.check.id, { entersHelpers: false });
  return { folder, source, report, trace: traceLines(replay, source, styleFor(process.stdout)) };
}

export async function present(graded: Graded[], options: GradeOptions): Promise<void> {
  const { format, output, file, solution } = options;
  const reports = graded.map(({ report }) => report);
  if (output === undefined && format !== "text")
    return void process.stdout.write(await RENDERERS[format](reports));

  const choice = file !== undefined ? ["--file", file] : solution ? ["--solution"] : [];
  for (const { folder, source, report, trace } of graded) {
    const command = (name: string): string => commandLine(name, report.assignment, ...choice);
    const commands = { grade: options.watch ? undefined : command("grade"), play: command("play") };
    process.stdout.write(renderText(report, styleFor(process.stdout), commands, trace));
    if (!options.types) await showComplaints(folder, source, report);
  }
  if (output === undefined) return;
  mkdirSync(path.dirname(userPath(output)), { recursive: true });
  writeFileSync(userPath(output), await RENDERERS[format](reports));
  console.log(`Saved the report as ${output}.`);
}
