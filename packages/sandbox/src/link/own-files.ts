// The assignment's own files, which every student of a class shares, and so are read once.
import { textOf, userError } from "@gridbook/common";
import { isInCircle, moduleName, Program, type Submission } from "@gridbook/source";
import { link } from "./link";

const programs = new Map<string, Program>();

function read(files: Submission, isReference: boolean): Program {
  const key = `${isReference}${Object.entries(files)}`;
  if (!programs.has(key)) {
    const program = new Program(files);
    const { problem, exported } = program;
    if (problem)
      throw userError`The assignment's ${problem.at.file} does not parse. ${textOf(problem)}`;
    programs.set(
      key,
      new Program(
        files,
        exported.filter(
          ({ kind, name }) => isReference && (kind === "class" || isInCircle(program, name)),
        ),
      ),
    );
  }
  return programs.get(key)!;
}

/**
 * Its classes are tracked, so that they can give way to the student's. So are functions that call each
 * other, or else a stand-in for one would hide a mistake in the other.
 */
export const referenceProgram = (files: Submission): Program => read(files, true);

/** The modules that student code may import, linked. */
export const linkGiven = (modules: Record<string, string>): [module: string, code: string][] =>
  Object.entries(modules).map(([name, source]) => [
    moduleName(name),
    link(
      read({ [name]: name.endsWith(".json") ? `export default ${source}` : source }, false),
    )[0][1],
  ]);
