import { Grading, UserError, type Report } from "@gridbook/grader/engine";
import { createEngine } from "@gridbook/grader/node";
import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { commandLine, shownPath, userPath } from "../invocation";
import { runSuite } from "../jest/run";
import { jobFor } from "../job";
import { allSlugs, chosenFile, foldersOf, type FileChoice } from "../project";
import { RENDERERS, type Format } from "../render";
import { styleFor } from "../render/style";
import { renderText } from "../render/text";
import { readSource } from "../source-file";

export interface GradeOptions extends FileChoice {
  only?: string;
  seed: number;
  format: Format;
  output?: string;
  minScore?: number;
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

  const reports: Report[] = [];
  for (const [index, folder] of folders.entries())
    reports.push(await gradeInJest(folder, files[index], options));
  present(reports, options);

  const short = reports.find(({ score }) => score < (options.minScore ?? 0));
  if (short) {
    console.error(
      `${short.title}: ${short.score} is below the minimum score of ${options.minScore}.`,
    );
    process.exitCode = 1;
  }
}

async function gradeInJest(
  folder: string,
  file: string,
  { seed, only }: GradeOptions,
): Promise<Report> {
  const suite = path.join(folder, `${path.basename(folder)}.test.ts`);
  if (!existsSync(suite))
    throw new UserError(`${shownPath(suite)} is missing. Restore it: it hands the checks to Jest.`);
  const result = await runSuite(folder, { file, shownAs: shownPath(file), seed, only });
  if (typeof result !== "string") return result;

  // Outside Jest the same fault comes as an error of its own, with a better message than Jest's.
  const { loadAssignment } = await import("../load");
  await new Grading(
    createEngine(),
    jobFor(loadAssignment(folder), folder, readSource(file), seed),
  ).report(file, only);
  throw new UserError(
    `${shownPath(suite)} did not run. Restore it, or correct what Jest reports:\n\n${result}`,
  );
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

function present(reports: Report[], options: GradeOptions): void {
  const { format, output, file, solution } = options;
  if (output === undefined && format !== "text")
    return void process.stdout.write(RENDERERS[format](reports));

  const choice = file !== undefined ? ["--file", file] : solution ? ["--solution"] : [];
  for (const report of reports) {
    const command = (name: string): string => commandLine(name, report.assignment, ...choice);
    process.stdout.write(
      renderText(report, styleFor(process.stdout), {
        grade: command("grade"),
        play: command("play"),
      }),
    );
  }
  if (output === undefined) return;
  mkdirSync(path.dirname(userPath(output)), { recursive: true });
  writeFileSync(userPath(output), RENDERERS[format](reports));
  console.log(`Saved the report as ${output}.`);
}
