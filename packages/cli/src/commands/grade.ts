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
import { gradeDirectly } from "@gridbook/course/direct";
import type { Report } from "@gridbook/grader/report";
import { UserError } from "@gridbook/sandbox";
import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { RENDERERS, type Format } from "../render";
import { renderError } from "../render/error";
import { styleFor } from "../render/style";
import { renderText } from "../render/text";

export interface GradeOptions extends FileChoice {
  only?: string;
  seed: number;
  format: Format;
  output?: string;
  minScore?: number;
  types?: boolean;
  watch?: boolean;
}

export async function grade(slug: string | undefined, options: GradeOptions): Promise<void> {
  const folders = foldersOf(slug);
  if (folders.length > 1 && (options.file ?? options.only) !== undefined) {
    throw new UserError(
      `Say which assignment this is for: ${allSlugs().join(" or ")}. For example:\n\n  ${commandLine("grade", allSlugs()[0], ...(options.file ? ["--file", options.file] : ["--only", options.only!]))}`,
    );
  }
  const files = folders.map((folder) => chosenFile(folder, options));
  files.forEach(readSource);
  if (options.output !== undefined) checkOutput(userPath(options.output), files);

  if (options.watch) return watch(folders, files, options);

  const reports: Report[] = [];
  for (const [index, folder] of folders.entries())
    reports.push(await reportOn(folder, files[index], options));
  await present(reports, options);

  const short = reports.find(({ score }) => score < (options.minScore ?? 0));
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
    const report = await reportOn(folders[files.indexOf(file)], file, options).catch(
      (error: Error) => error,
    );
    // At the start, each assignment's report stays on the screen.
    if (options.format === "text" && (files.length === 1 || shown === file)) console.clear();
    shown = file;
    try {
      if (report instanceof Error) throw report;
      await present([report], options);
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

async function reportOn(folder: string, file: string, options: GradeOptions): Promise<Report> {
  const { seed, only, types } = options;
  const source = readSource(file);
  const report = await gradeDirectly({ folder, source, file: shownPath(file), seed, only });
  if (types && !report.problem)
    report.notes.push(...(await import("@gridbook/course/type-advice")).typeAdvice(folder, source));
  return report;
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
}

async function present(reports: Report[], options: GradeOptions): Promise<void> {
  const { format, output, file, solution } = options;
  if (output === undefined && format !== "text")
    return void process.stdout.write(await RENDERERS[format](reports));

  const choice = file !== undefined ? ["--file", file] : solution ? ["--solution"] : [];
  for (const report of reports) {
    const command = (name: string): string => commandLine(name, report.assignment, ...choice);
    process.stdout.write(
      renderText(report, styleFor(process.stdout), {
        grade: options.watch ? undefined : command("grade"),
        play: command("play"),
      }),
    );
  }
  if (output === undefined) return;
  mkdirSync(path.dirname(userPath(output)), { recursive: true });
  writeFileSync(userPath(output), await RENDERERS[format](reports));
  console.log(`Saved the report as ${output}.`);
}
