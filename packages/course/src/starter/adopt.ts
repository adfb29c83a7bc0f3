// Lays out someone's tests and solution, with all that they import, as an assignment's files.
import { textOf, UserError, userError } from "@gridbook/common";
import { Program, type Specifier, specifiersIn, tokensOf } from "@gridbook/source";
import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { findModule } from "../assignment/sources";
import { relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { readCodeFile } from "../disk/source-file";
import { parse } from "../outline/declarations";
import { replaceSpans } from "../outline/regions";

export const REFERENCE = "staff/solution.ts";

const stemOf = (file: string): string => file.replace(/\.[jt]s$/, "");
const targetOf = (file: string, imported: string): string =>
  path.resolve(path.dirname(file), imported);

function resolve(target: string): string | undefined {
  const found = findModule(target);
  return found && realpathSync(found);
}

function readCode(file: string): string {
  const source = readCodeFile(file).replaceAll("\r\n", "\n");
  const { problem } = new Program({ [file]: source });
  if (problem) throw userError`${shownPath(file)} does not parse. ${textOf(problem)}`;
  return source;
}

const relativeImportsOf = (source: string): Specifier[] =>
  specifiersIn(source).filter(({ path }) => /^\.\.?(\/|$)/.test(path));

/** The exports that an import takes, used or not. For `import * as all`, each `all.name`. */
function namesTaken(source: string, { end }: Specifier): string[] {
  const statements = parse(source).statements.filter(ts.isImportDeclaration);
  const { name, namedBindings: list } =
    statements.find((each) => each.moduleSpecifier.end === end + 1)?.importClause ?? {};
  const first = name ? ["default"] : [];
  if (list && ts.isNamedImports(list))
    return [...first, ...list.elements.map((each) => (each.propertyName ?? each.name).text)];
  const words = tokensOf(source).map(({ text }) => text);
  return [
    ...first,
    ...words.filter((_, at) => words[at - 1] === "." && words[at - 2] === list?.name.text),
  ];
}

/** Contents by their path in the assignment's folder. */
export function adopt(
  slug: string,
  testsFile: string,
  solutionFile: string,
): Record<string, string> {
  // Read first, for a plain word about a file that is not there.
  [testsFile, solutionFile].forEach(readCode);
  const [tests, solution] = [realpathSync(testsFile), realpathSync(solutionFile)];
  if (tests === solution)
    throw userError`--tests and --solution name the same file. Give the Jest file, and the code that passes it.`;
  const student = studentModuleOf(tests, solution);
  const places = new Map([
    [tests, `${slug}.test.ts`],
    [solution, REFERENCE],
  ]);

  const placeOf = (importer: string, imported: string): string => {
    const target = targetOf(importer, imported);
    // A solution that is kept elsewhere may be written as if it were in the student's place.
    const file =
      resolve(target) ?? (importer === solution ? resolve(targetOf(student, imported)) : undefined);
    if (stemOf(target) === student || file === solution) return `${slug}.ts`;
    if (!file)
      throw userError`${shownPath(importer)} imports "${imported}", which is not there. Correct the path, or add the file.`;
    if (places.has(file)) return places.get(file)!;
    const below = relativeName(path.dirname(tests), file);
    const place =
      importer === solution || /^(\.|staff\/)/.test(below) || path.isAbsolute(below)
        ? path.basename(file)
        : below;
    if ([`${slug}.ts`, "checks.ts", ...places.values()].includes(place))
      throw userError`${shownPath(file)} would be copied to ${place}, and that name is taken. Rename the file, and its imports.`;
    places.set(file, place);
    return place;
  };

  const files: Record<string, string> = {};
  for (const [file, place] of places) {
    const isCode = place.endsWith(".ts") || place.endsWith(".js");
    const source = isCode ? readCode(file) : readFileSync(file, "utf8");
    const edits = (isCode ? relativeImportsOf(source) : []).map((each) => {
      const to = path.posix.relative(path.posix.dirname(place), placeOf(file, each.path));
      return { ...each, text: (to.startsWith("../") ? to : `./${to}`).replace(/\.ts$/, "") };
    });
    files[place] = replaceSpans(source, edits);
  }
  return files;
}

/** The path, without its extension, by which the tests import the student's module. */
function studentModuleOf(tests: string, solution: string): string {
  const [suite, reference] = [tests, solution].map(readCode);
  const imports = relativeImportsOf(suite)
    .filter((each) => !each.path.endsWith(".json"))
    .map((each) => ({
      ...each,
      names: namesTaken(suite, each),
      target: targetOf(tests, each.path),
    }));
  const direct = imports.find(({ target }) => resolve(target) === solution);
  if (direct) return stemOf(direct.target);

  const exported = [...new Program({ solution: reference }).files[0].exports.keys()];
  const given = relativeImportsOf(reference).flatMap(
    (each) => resolve(targetOf(solution, each.path)) ?? [],
  );
  const others = imports.filter(({ target }) => !given.includes(resolve(target) ?? ""));
  const fitting = others.filter(
    ({ names }) => names.length > 0 && names.every((name) => exported.includes(name)),
  );
  const stems = [...new Set(fitting.map(({ target }) => stemOf(target)))];
  if (stems.length === 1) return stems[0];

  const [ofTests, ofSolution] = [shownPath(tests), shownPath(solution)];
  if (stems.length > 1)
    throw userError`${ofSolution} fits more than one import of ${ofTests}: ${fitting.map((each) => `"${each.path}"`).join(" and ")}. Make the student's one point at the solution file.`;
  const lacking = others.flatMap((each) => {
    const names = each.names.filter((name) => !exported.includes(name));
    return names.length > 0 ? `${names.join(", ")} from "${each.path}"` : [];
  });
  throw new UserError(
    lacking.length > 0
      ? `${ofTests} imports ${lacking.join(", and ")}, which ${ofSolution} does not export. Export what the tests use, or check that the two files belong together.`
      : `${ofTests} does not import the student's module. Import what it tests by a relative path, as in import { add } from "./add". Are --tests and --solution the right way round?`,
  );
}
