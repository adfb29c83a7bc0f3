// Lays out someone's tests and solution, with all that they import, as an assignment's files.
import { textOf, userError } from "@gridbook/common";
import { isJavaScript, Program } from "@gridbook/source";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { isTooLarge, possibleDataIn, readDataFile, readsFiles } from "../assignment/data";
import { JEST_CONFIG } from "../assignment/jest-config";
import { listFolder } from "../assignment/listing";
import { manualMockOf, snapshotFileOf } from "../assignment/sources";
import { relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { readCodeFile } from "../disk/source-file";
import { replaceSpans } from "../outline/spans";
import { aliasesOf, relativeImportsOf, resolve, stemOf, targetOf } from "./aliases";
import { jestSettingsFor } from "./jest-settings";

export interface Adopted {
  /** Contents by their path in the assignment's folder. */
  files: Record<string, string>;
}

const isCode = (file: string): boolean => /\.[cm]?[jt]s$/.test(file);
const endingOf = (file: string): string => (isJavaScript(file) ? ".js" : ".ts");

function readCode(file: string): string {
  const source = readCodeFile(file).replaceAll("\r\n", "\n");
  const { problem } = new Program({ [file]: source });
  if (problem) throw userError`${shownPath(file)} does not parse. ${textOf(problem)}`;
  return source;
}

/** The nearest folder that has them all. */
function homeOf(files: string[]): string {
  let home = path.dirname(files[0]);
  while (files.some((file) => relativeName(home, file).startsWith("../")))
    home = path.dirname(home);
  return home;
}

export function adopt(slug: string, testsFile: string, solutionFiles: string[]): Adopted {
  // Read first, for a plain word about a file that is not there.
  [testsFile, ...solutionFiles].forEach(readCode);
  const tests = realpathSync(testsFile);
  const solutions = [...new Set(solutionFiles.map((file) => realpathSync(file)))];
  if (solutions.includes(tests))
    throw userError`--tests and --solution name the same file. Give the Jest file, and the code that passes it.`;
  const home = homeOf(solutions);
  const isOne = solutions.length === 1;
  const names = new Map(
    solutions.map((file) => [
      file,
      (isOne ? slug : stemOf(relativeName(home, file))) + endingOf(file),
    ]),
  );
  const aliases = aliasesOf(tests, solutions, readCode);
  const places = new Map([[tests, `${slug}.test${endingOf(tests)}`]]);
  for (const [file, name] of names)
    places.set(file, isOne ? `staff/solution${endingOf(file)}` : `staff/solution/${name}`);

  function take(file: string, place: string): string {
    if ([...names.values(), ...places.values()].includes(place))
      throw userError`${shownPath(file)} would be copied to ${place}, and that name is taken. Rename the file, and its imports.`;
    return places.set(file, place).get(file)!;
  }

  function placeOf(importer: string, specifier: string): string {
    const target = targetOf(importer, specifier);
    // A solution that is kept elsewhere may be written as if it were in the student's place.
    const [alias] = [...aliases].find(([, file]) => file === importer) ?? [];
    const file =
      aliases.get(stemOf(target)) ??
      resolve(target) ??
      (alias && resolve(targetOf(alias, specifier)));
    if (!file)
      throw userError`${shownPath(importer)} imports "${specifier}", which is not there. Correct the path, or add the file.`;
    const ways = [home, path.dirname(tests)].map((from) => relativeName(from, file));
    const below = (names.has(importer) || !isOne ? ways : [ways[1]]).find(
      (way) => !/^(\.|staff\/)/.test(way) && !path.isAbsolute(way),
    );
    const place =
      names.get(file) ??
      places.get(file) ??
      take(file, (isOne && names.has(importer) ? undefined : below) ?? path.basename(file));
    const mock = manualMockOf(resolve(target) ?? file);
    if (existsSync(mock) && !places.has(mock)) take(mock, relativeName(".", manualMockOf(place)));
    return place;
  }

  const files: Adopted["files"] = {};
  for (const [file, place] of places) {
    const source = isCode(file) ? readCode(file) : readFileSync(file, "utf8");
    // Each of several solutions is written as if it were in the student's place.
    const from = path.posix.dirname((!isOne && names.get(file)) || place);
    const edits = (isCode(file) ? relativeImportsOf(source) : []).map((each) => {
      const to = path.posix.relative(from, placeOf(file, each.path));
      const ending = each.path.endsWith(".js") ? /\.ts$/ : /\.[jt]s$/;
      return { ...each, text: (to.startsWith("../") ? to : `./${to}`).replace(ending, "") };
    });
    files[place] = replaceSpans(source, edits);
  }
  for (const [file, place] of places) {
    if (!existsSync(snapshotFileOf(file))) continue;
    files[relativeName(".", snapshotFileOf(place))] = readFileSync(snapshotFileOf(file), "utf8");
  }
  const settings = jestSettingsFor(tests);
  if (Object.keys(settings).length > 0)
    files[JEST_CONFIG] = `${JSON.stringify(settings, null, 2)}\n`;
  if (!readsFiles(Object.values(files))) return { files };
  return { files: { ...possibleDataOf(home), ...possibleDataOf(path.dirname(tests)), ...files } };
}

/** Only running the tests shows which of these they read. The others are never handed out. */
function possibleDataOf(folder: string): Record<string, string> {
  const names = possibleDataIn(listFolder(folder)).filter(
    (name) => !isTooLarge(path.join(folder, name)),
  );
  return Object.fromEntries(names.map((name) => [name, readDataFile(path.join(folder, name))]));
}
