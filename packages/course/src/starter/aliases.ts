// Which of a test file's imports mean the solution, though that may be kept in another place.
import { UserError, userError } from "@gridbook/common";
import { Program, requiredAs, type Specifier, specifiersIn, tokensOf } from "@gridbook/source";
import { realpathSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { findModule } from "../assignment/sources";
import { shownPath } from "../disk/invocation";
import { parse } from "../outline/declarations";

export const stemOf = (file: string): string => file.replace(/\.[cm]?[jt]s$/, "");
export const targetOf = (file: string, imported: string): string =>
  path.resolve(path.dirname(file), imported);

export function resolve(target: string): string | undefined {
  const found = findModule(target);
  return found && realpathSync(found);
}

export const relativeImportsOf = (source: string): Specifier[] =>
  specifiersIn(source).filter(({ path }) => /^\.\.?(\/|$)/.test(path));

/** The exports that an import takes, used or not. For a whole module named `all`, each `all.name`. */
function namesTaken(source: string, { start, end }: Specifier): string[] {
  const words = tokensOf(source).map(({ text }) => text);
  const membersOf = (local?: string): string[] =>
    words.filter((_, at) => words[at - 1] === "." && words[at - 2] === local);
  const statements = parse(source).statements.filter(ts.isImportDeclaration);
  const { name, namedBindings: list } =
    statements.find((each) => each.moduleSpecifier.end === end + 1)?.importClause ?? {};
  const named =
    list && ts.isNamedImports(list)
      ? list.elements.map((each) => (each.propertyName ?? each.name).text)
      : membersOf(list?.name.text);
  const [{ bindings, code }] = new Program({ tests: source }).files;
  const required = [...bindings.values()]
    .filter(({ statement }) =>
      code.slice(statement.start, statement.end).includes(source.slice(start - 1, end + 1)),
    )
    .flatMap((binding) => requiredAs(binding) ?? [])
    .flatMap(({ name, local }) =>
      name !== "*" ? name : membersOf(local).length > 0 ? membersOf(local) : "default",
    );
  return [...(name ? ["default"] : []), ...named, ...required];
}

/** By the path that the tests import, without its extension, the solution that it means. */
export function aliasesOf(
  tests: string,
  solutions: string[],
  read: (file: string) => string,
): Map<string, string> {
  const suite = read(tests);
  const given = solutions.flatMap((file) =>
    relativeImportsOf(read(file)).flatMap((each) => resolve(targetOf(file, each.path)) ?? []),
  );
  const imports = relativeImportsOf(suite)
    .filter((each) => !each.path.endsWith(".json"))
    .map((each) => ({
      ...each,
      names: namesTaken(suite, each),
      target: targetOf(tests, each.path),
    }));
  const others = imports.filter(
    ({ target }) => ![...given, ...solutions].includes(resolve(target) ?? ""),
  );
  const programs = solutions.map((file) => new Program({ [file]: read(file) }));
  const aliases = new Map<string, string>();
  solutions.forEach((solution, index) => {
    const offered = programs[index].files[0].exports;
    const direct = imports.filter(({ target }) => resolve(target) === solution);
    const namesakes = others.filter(
      ({ target }) =>
        solutions.length > 1 && path.basename(stemOf(target)) === path.basename(stemOf(solution)),
    );
    // What is read from a whole CommonJS module may be a member of its one export.
    const isWhole = programs[index].exported.some((each) => each.isWhole);
    const fitting = others.filter(
      ({ names }) => names.length > 0 && (isWhole || names.every((name) => offered.has(name))),
    );
    const found = [direct, namesakes, fitting].find(({ length }) => length > 0) ?? [];
    const [stem, rival] = new Set(found.map(({ target }) => stemOf(target)));
    if (rival && found !== direct)
      throw userError`${shownPath(solution)} fits more than one import of ${shownPath(tests)}: ${found.map((each) => `"${each.path}"`).join(" and ")}. Make the student's one point at the solution file.`;
    if (stem) aliases.set(stem, solution);
  });
  if (
    aliases.size > 0 ||
    programs.some(({ scripts }) => scripts.length > 0 && /\b(program|ownTests)\b/.test(suite))
  )
    return aliases;

  const ofTests = shownPath(tests);
  const ofSolution = solutions.map(shownPath).join(" or ");
  const lacking = others.flatMap((each) => {
    const names = each.names.filter(
      (name) => !programs.some(({ files }) => files[0].exports.has(name)),
    );
    return names.length > 0 ? `${names.join(", ")} from "${each.path}"` : [];
  });
  throw new UserError(
    lacking.length > 0
      ? `${ofTests} imports ${lacking.join(", and ")}, which ${ofSolution} does not export. Export what the tests use, or check that the two files belong together.`
      : `${ofTests} does not import the student's module. Import what it tests by a relative path, as in import { add } from "./add", or run a script with expect(program).toPrint(...). Are --tests and --solution the right way round?`,
  );
}
