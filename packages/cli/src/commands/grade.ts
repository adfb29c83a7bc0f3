import { userError } from "@gridbook/common";
import { allSlugs, commandLine, foldersOf, shownPath, userPath, type Work } from "@gridbook/course";
import { existsSync, realpathSync, statSync } from "node:fs";
import { gradeFile, present, type Graded, type GradeOptions } from "./report";
import { chosenWork } from "./work";

export async function grade(slug: string | undefined, options: GradeOptions): Promise<void> {
  const folders = foldersOf(slug);
  if (folders.length > 1 && (options.file ?? options.only) !== undefined) {
    throw userError`Say which assignment this is for: ${allSlugs().join(" or ")}. For example:\n\n  ${commandLine("grade", allSlugs()[0], ...(options.file ? ["--file", options.file] : ["--only", options.only!]))}`;
  }
  if (options.trace && options.format !== "text" && options.output === undefined)
    throw userError`--trace is part of the text report. Leave out --format ${options.format}, or save that with --output.`;
  const works: Work[] = [];
  for (const folder of folders) works.push(await chosenWork(folder, options));
  const files = works
    .flatMap(({ paths, place }) => [place, ...Object.values(paths)])
    .filter(existsSync);
  if (options.output !== undefined) checkOutput(userPath(options.output), files);

  if (options.watch) return (await import("./watch")).watch(folders, works, options);

  const graded: Graded[] = [];
  for (const [index, folder] of folders.entries())
    graded.push(await gradeFile(folder, works[index], options));
  await present(graded, options);

  const short = graded.find(({ report }) => report.score < (options.minScore ?? 0))?.report;
  if (short) {
    console.error(
      `${short.title}: ${short.score} is below the minimum score of ${options.minScore}.`,
    );
    process.exitCode = 1;
  }
}

function checkOutput(output: string, graded: string[]): void {
  if (!existsSync(output)) return;
  if (statSync(output).isDirectory())
    throw userError`${shownPath(output)} is a folder. Give --output the name of a file.`;
  const target = realpathSync.native(output);
  if (
    /\.([cm]?[jt]s|mdx|java)$/i.test(target) ||
    graded.some((file) => realpathSync.native(file) === target)
  ) {
    throw userError`The report would overwrite the code in ${shownPath(output)}. Give --output another name, such as report.txt.`;
  }
  // A hard link does not say what its other names are.
  if (statSync(target).nlink > 1)
    throw userError`${shownPath(output)} is a link to another file, which the report would overwrite. Give --output another name.`;
}
