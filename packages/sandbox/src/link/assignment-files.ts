// The assignment's files: the reference, and the modules that student code may import. Every student
// of a class shares them, so each is parsed once.
import { ensured, textOf, userError } from "@gridbook/common";
import { type Export, isInCircle, moduleName, Program, type Submission } from "@gridbook/source";
import { link } from "./link";
import type { Loading } from "./plan";

const programs = new Map<string, Program>();

function read(files: Submission, wanted?: Export[]): Program {
  const key = `${JSON.stringify(wanted?.filter(isUnexported))}${Object.entries(files)}`;
  return ensured(programs, key, () => {
    const program = new Program(files);
    const problem = program.problem ?? program.syntaxErrors[0];
    if (problem)
      throw userError`The assignment's ${problem.at.file} does not parse. ${textOf(problem)}`;
    return new Program(files, wanted ? exportsToTrack(program, wanted) : []);
  });
}

const isUnexported = ({ isGlobal, isScript }: Export): boolean => Boolean(isGlobal || isScript);

/**
 * The reference's classes are tracked, so that they can give way to the student's. So are functions
 * that call each other, or else a stand-in for one would hide a mistake in the other.
 */
function exportsToTrack(reference: Program, wanted: Export[]): Export[] {
  const globals = wanted.filter(({ isGlobal }) => isGlobal);
  const tracked = [...reference.exported, ...globals].filter(
    ({ kind, name }) => kind === "class" || isInCircle(reference, name),
  );
  return [...tracked, ...wanted.filter(({ isScript }) => isScript)];
}

/** `wanted` is what the assignment asks of the student. */
export const referenceProgram = (files: Submission, wanted: Export[]): Program =>
  read(files, wanted);

export function readGiven(name: string, source: string): Program {
  const code = name.endsWith(".json") ? `export default ${source}` : source;
  return read({ [name]: code });
}

/** The modules that student code may import, linked. */
export const linkGiven = (
  modules: Record<string, string>,
  loading?: Loading,
): [module: string, code: string][] =>
  Object.entries(modules).map(([name, source]) => {
    const [[, code]] = link(readGiven(name, source), { loading });
    return [moduleName(name), code];
  });

/** The names of those modules that export a function or a class, on which a test may spy. */
export const replaceableOf = (modules: Record<string, string>): string[] =>
  Object.entries(modules)
    .filter(([name, source]) =>
      readGiven(name, source).exported.some(({ kind }) => kind !== "value"),
    )
    .map(([name]) => moduleName(name));

/** Packages that have been bundled as CommonJS, as linked modules. */
export const linkPackages = (packages: Record<string, string>): [module: string, code: string][] =>
  Object.entries(packages).map(([name, code]) => [moduleName(name), linkPackage(code)]);

const linkPackage = (code: string): string => `(function (linker) {
  const { require, module, exports } = linker.locals("package.js", false);
  (function () {${code}\n}).call(exports);
  const all = module.exports;
  const isModule = Boolean(all?.__esModule);
  linker.provide(isModule ? all : { ...all, default: all }, !isModule);
})`;
