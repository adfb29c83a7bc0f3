// The assignment's files: the reference, and the modules that student code may import. Every student
// of a class shares them, so each is parsed once.
import { ensured, textOf, userError } from "@gridbook/common";
import { type Export, isInCircle, moduleName, Program, type Submission } from "@gridbook/source";
import { link } from "./link";

const programs = new Map<string, Program>();

function read(files: Submission, isReference: boolean): Program {
  const key = `${isReference}${Object.entries(files)}`;
  return ensured(programs, key, () => {
    const program = new Program(files);
    const problem = program.problem ?? program.syntaxErrors[0];
    if (problem)
      throw userError`The assignment's ${problem.at.file} does not parse. ${textOf(problem)}`;
    return new Program(files, isReference ? exportsToTrack(program) : []);
  });
}

/**
 * The reference's classes are tracked, so that they can give way to the student's. So are functions
 * that call each other, or else a stand-in for one would hide a mistake in the other.
 */
function exportsToTrack(reference: Program): Export[] {
  const tracked = reference.exported.filter(
    ({ kind, name }) => kind === "class" || isInCircle(reference, name),
  );
  return [...tracked, ...reference.scripts];
}

export const referenceProgram = (files: Submission): Program => read(files, true);

export function readGiven(name: string, source: string): Program {
  const code = name.endsWith(".json") ? `export default ${source}` : source;
  return read({ [name]: code }, false);
}

/** The modules that student code may import, linked. */
export const linkGiven = (modules: Record<string, string>): [module: string, code: string][] =>
  Object.entries(modules).map(([name, source]) => {
    const [[, code]] = link(readGiven(name, source));
    return [moduleName(name), code];
  });

/** The names of those modules that export a function or a class, on which a test may spy. */
export const replaceableOf = (modules: Record<string, string>): string[] =>
  Object.entries(modules)
    .filter(([name, source]) =>
      readGiven(name, source).exported.some(({ kind }) => kind !== "value"),
    )
    .map(([name]) => moduleName(name));
