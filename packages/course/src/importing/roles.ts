// Decides what each of a project's files is for. Where a run of the tests can show that, it does.
import { codeOnly, isHtmlFile, isStyleFile, Program, unwrap } from "@gridbook/source";
import { existsSync } from "node:fs";
import path from "node:path";
import { type FoundTests, isOwnCode } from "./find-tests";
import { isCode, linksIn, type Project } from "./project";
import { answersIn, isNamedAsSolution } from "./solutions";

const TOOL_CONFIG =
  /(^|\/)([\w.-]+\.(config|conf|setup)\.\w+|package\.json|[jt]sconfig\.json|gulpfile\.js)$/i;
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|__mocks__|helpers?|support|fixtures)\//i;
const USES_RUNNER =
  /(?<![.\w$])(expect|before(Each|All)?|after(Each|All)?|describe|test|it)\s*\(|\b(jest|global)\s*\./;
const MAX_PAGE_LENGTH = 100_000;
const PROSE = /\.(md|txt)$/i;
const ABOUT_THE_PROJECT = /^(licen[sc]e|contributing|changelog|code_of_conduct|claude|agents)\b/i;
const TO_ANSWER = /answer|response|question|reflection|essay|write-?up/i;

export const isToolConfig = (project: Project, file: string): boolean =>
  TOOL_CONFIG.test(project.nameOf(file));

/** The code that belongs to the tests: they import it, and it is no work of the student's. */
export function helpersOf(project: Project, { tests, setup }: FoundTests): string[] {
  const helpers = new Set([...tests, ...setup.filter((entry) => path.isAbsolute(entry))]);
  const isHelper = (file: string): boolean =>
    existsSync(file) &&
    (!isCode(file) ||
      project.nameOf(file).startsWith("../") ||
      TEST_FOLDER.test(project.nameOf(file)) ||
      (USES_RUNNER.test(codeOnly(project.textOf(file))) && project.packagesOf(file).length > 0));
  for (const file of helpers)
    for (const each of project.importsOf(file).filter(isHelper)) helpers.add(each);
  return [...helpers];
}

/** All the code and the pages that may be the student's. A test may import a file that they are to create. */
export function candidatesOf(project: Project, helpers: string[]): string[] {
  // A test may try for a solution that only the staff have, and fall back on the student's file.
  const imported = helpers
    .flatMap((file) => project.importsOf(file))
    .filter((file) => existsSync(file) || !isNamedAsSolution(project.nameOf(file)));
  const present = project.files.filter(
    (file) => isOwnCode(project, file) && !isToolConfig(project, file),
  );
  const code = [...new Set([...imported, ...present])].filter(isCode);
  return [...code, ...project.files.filter((file) => isOfPage(project, file))].filter(
    (file) => !helpers.includes(file),
  );
}

/** A page or a style sheet, unless it is there only to run the tests or is a library's. */
export function isOfPage(project: Project, file: string): boolean {
  const name = project.nameOf(file);
  if (TEST_FOLDER.test(name) || /\.min\.css$|jasmine|mocha/i.test(name)) return false;
  if (project.textOf(file).length > MAX_PAGE_LENGTH) return false;
  const isRunner = (html: string): boolean =>
    linksIn(html).some((address) => /jasmine|mocha/i.test(address));
  return isStyleFile(file) || (isHtmlFile(file) && !isRunner(project.textOf(file)));
}

const MIN_DATA_LINES = 10;

/** A long file of nothing but constants is there to be used, and not to be written. */
export function isOnlyData(project: Project, file: string): boolean {
  const [parsed] = new Program({ [path.basename(file)]: project.textOf(file) }).files;
  if (!parsed || /=>|\b(function|class)\b/.test(codeOnly(parsed.code))) return false;
  return parsed.tree.body
    .map(unwrap)
    .some(({ loc }) => loc && loc.end.line - loc.start.line >= MIN_DATA_LINES);
}

const isNamedIn = (text: string, name: string): boolean =>
  new RegExp(`(?<![\\w.-])${name.replace(/[^\w]/g, "\\$&")}(?![\\w-])`).test(text);

export interface Others {
  /** What students write and no test grades. */
  written: string[];
  given: string[];
  solutions: string[];
}

/**
 * Sorts the files that the tests do not use. One is given only if the `instructions` name it, or its folder.
 * `graded` are the names that the tests are about.
 */
export function sortOthers(
  project: Project,
  files: string[],
  instructions: string,
  graded: string[],
): Others {
  const others: Others = { written: [], given: [], solutions: [] };
  for (const file of files) {
    const base = path.basename(file);
    const folder = `${path.posix.dirname(project.nameOf(file))}/`;
    const isMentioned =
      isNamedIn(instructions, base) || (folder !== "./" && isNamedIn(instructions, folder));
    if (isNamedAsSolution(project.nameOf(file)) || answersIn(project, file, graded) > 0)
      others.solutions.push(file);
    else if (!isMentioned || isToolConfig(project, file) || ABOUT_THE_PROJECT.test(base)) continue;
    else if (PROSE.test(base) && TO_ANSWER.test(base)) others.written.push(file);
    else others.given.push(file);
  }
  return others;
}
