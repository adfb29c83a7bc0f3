// The assignment's own files, which every student of a class shares, and so are read once.
import { textOf, userError } from "@gridbook/common";
import { type Export, isInCircle, moduleName, Program, type Submission } from "@gridbook/source";
import { link } from "./link";

const programs = new Map<string, Program>();

function read(files: Submission, isReference: boolean): Program {
  const key = `${isReference}${Object.entries(files)}`;
  if (!programs.has(key)) {
    const program = new Program(files);
    const { exported, scripts } = program;
    const problem = program.problem ?? program.syntaxErrors[0];
    if (problem)
      throw userError`The assignment's ${problem.at.file} does not parse. ${textOf(problem)}`;
    const isTracked = ({ kind, name }: Export): boolean =>
      kind === "class" || isInCircle(program, name);
    programs.set(
      key,
      new Program(files, isReference ? [...exported.filter(isTracked), ...scripts] : []),
    );
  }
  return programs.get(key)!;
}

/**
 * Its classes are tracked, so that they can give way to the student's. So are functions that call each
 * other, or else a stand-in for one would hide a mistake in the other.
 */
export const referenceProgram = (files: Submission): Program => read(files, true);

export const readGiven = (name: string, source: string): Program =>
  read({ [name]: name.endsWith(".json") ? `export default ${source}` : source }, false);

/** The modules that student code may import, linked. */
export const linkGiven = (modules: Record<string, string>): [module: string, code: string][] =>
  Object.entries(modules).map(([name, source]) => [
    moduleName(name),
    link(readGiven(name, source))[0][1],
  ]);

/** Those of them that have a function or a class, on which a test may spy. */
export const replaceableOf = (modules: Record<string, string>): string[] =>
  Object.entries(modules).flatMap(([name, source]) =>
    readGiven(name, source).exported.some(({ kind }) => kind !== "value") ? moduleName(name) : [],
  );
