import {
  allSlugs,
  chosenFile,
  commandLine,
  foldersOf,
  readSource,
  shownPath,
  userPath,
  type FileChoice,
} from "@gridbook/course";
import { gradingOf } from "@gridbook/course/direct";
import { firstFailure, type Report } from "@gridbook/grader/report";
import { UserError, type Program } from "@gridbook/sandbox";
import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RENDERERS, type Format } from "../render";
import { renderError } from "../render/error";
import { styleFor } from "../render/style";
import { functionLines, renderText } from "../render/text";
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
interface Graded {
  folder: string;
  source: string;
  report: Report;
  /** The table for `--trace`. */
  trace?: string[];
}

export async function grade(slug: string | undefined, options: GradeOptions): Promise<void> {
  const folders = foldersOf(slug);
  if (folders.length > 1 && (options.file ?? options.only) !== undefined) {
    throw new UserError(
      `Say which assignment this is for: ${allSlugs().join(" or ")}. For example:\n\n  ${commandLine("grade", allSlugs()[0], ...(options.file ? ["--file", options.file] : ["--only", options.only!]))}`,
    );
  }
  if (options.trace && options.format !== "text" && options.output === undefined)
    throw new UserError(
      `--trace is part of the text report. Leave out --format ${options.format}, or save that with --output.`,
    );
  const files = folders.map((folder) => chosenFile(folder, options));
  files.forEach(readSource);
  if (options.output !== undefined) checkOutput(userPath(options.output), files);

  if (options.watch) return watch(folders, files, options);

  const graded: Graded[] = [];
  for (const [index, folder] of folders.entries())
    graded.push(await gradeFile(folder, files[index], options));
  await present(graded, options);

  const short = graded.find(({ report }) => report.score < (options.minScore ?? 0))?.report;
  if (short) {
    console.error(
      `${short.title}: ${short.score} is below the minimum score of ${options.minScore}.`,
    );
    process.exitCode = 1;
  }
}

async function watch(folders: string[], files: string[], options: GradeOptions): Promise<void> {
  const { onEachSave } = await import("./watch");
  let shown: string | undefined;
  await onEachSave(files, async (file) => {
    const folder = folders[files.indexOf(file)];
    const graded = await showEdited(folder, file, options)
      .then(() => gradeFile(folder, file, options))
      .catch((error: Error) => error);
    // At the start, each assignment's report stays on the screen.
    if (options.format === "text" && (files.length === 1 || shown === file)) console.clear();
    shown = file;
    try {
      if (graded instanceof Error) throw graded;
      await present([graded], options);
    } catch (error) {
      console.error(renderError(error));
    }
    const time = new Date().toTimeString().slice(0, 8);
    console.error(
      styleFor(process.stderr).dim(
        `${time}  Watching. Save to grade again, or press Ctrl-C to stop.`,
      ),
    );
  });
}

const lastSaves = new Map<string, Program | undefined>();

/** The whole report waits for the callers of what was edited. That function's own line need not. */
async function showEdited(folder: string, file: string, options: GradeOptions): Promise<void> {
  if (options.format !== "text" || options.only !== undefined) return;
  const grading = await gradingOf(folder, readSource(file), options.seed);
  const [before, now] = [lastSaves.get(file), grading.runner?.program];
  lastSaves.set(file, now);
  const codeOf = (program: Program, name: string): string =>
    String(program.fingerprint([name], [], []));
  const edited =
    before &&
    now &&
    grading.job.assignment.functions.find(({ name }) => codeOf(before, name) !== codeOf(now, name));
  if (!edited) return;
  const report = await grading.report(shownPath(file), edited.name);
  console.log(functionLines(report, styleFor(process.stdout)).join("\n"));
}

async function gradeFile(folder: string, file: string, options: GradeOptions): Promise<Graded> {
  const { seed, only, types } = options;
  const source = readSource(file);
  const grading = await gradingOf(folder, source, seed);
  const report = await grading.report(shownPath(file), only);
  if (types && !report.problem) report.notes.push(...(await typeNotes(folder, source)));
  const first = options.trace && firstFailure(report);
  if (!first) return { folder, source, report };
  const { traceLines } = await import("../render/trace");
  const replay = await grading.replay(first.check.id, { entersHelpers: false });
  return { folder, source, report, trace: traceLines(replay, source, styleFor(process.stdout)) };
}

function checkOutput(output: string, graded: string[]): void {
  if (!existsSync(output)) return;
  if (statSync(output).isDirectory())
    throw new UserError(`${shownPath(output)} is a folder. Give --output the name of a file.`);
  const target = realpathSync.native(output);
  if (
    /\.([cm]?[jt]s|mdx|java)$/i.test(target) ||
    graded.some((file) => realpathSync.native(file) === target)
  ) {
    throw new UserError(
      `The report would overwrite the code in ${shownPath(output)}. Give --output another name, such as report.txt.`,
    );
  }
  // A hard link does not say what its other names are.
  if (statSync(target).nlink > 1)
    throw new UserError(
      `${shownPath(output)} is a link to another file, which the report would overwrite. Give --output another name.`,
    );
}

async function present(graded: Graded[], options: GradeOptions): Promise<void> {
  const { format, output, file, solution } = options;
  const reports = graded.map(({ report }) => report);
  if (output === undefined && format !== "text")
    return void process.stdout.write(await RENDERERS[format](reports));

  const choice = file !== undefined ? ["--file", file] : solution ? ["--solution"] : [];
  for (const { folder, source, report, trace } of graded) {
    const command = (name: string): string => commandLine(name, report.assignment, ...choice);
    process.stdout.write(
      renderText(
        report,
        styleFor(process.stdout),
        {
          grade: options.watch ? undefined : command("grade"),
          play: command("play"),
        },
        trace,
      ),
    );
    if (!options.types) await showComplaints(folder, source, report);
  }
  if (output === undefined) return;
  mkdirSync(path.dirname(userPath(output)), { recursive: true });
  writeFileSync(userPath(output), await RENDERERS[format](reports));
  console.log(`Saved the report as ${output}.`);
}
