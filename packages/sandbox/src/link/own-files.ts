// The assignment's own files, which every student of a class shares, and so are read once.
import { textOf, userError } from "@gridbook/common";
import { moduleName, Program, type Submission } from "@gridbook/source";
import { link } from "./link";

const programs = new Map<string, Program>();

function read(files: Submission, isReference: boolean): Program {
  const key = `${isReference}${Object.entries(files)}`;
  if (!programs.has(key)) {
    const { problem, exported } = new Program(files);
    if (problem)
      throw userError`The assignment's ${problem.at.file} does not parse. ${textOf(problem)}`;
    programs.set(
      key,
      new Program(
        files,
        exported.filter(({ kind }) => isReference && kind === "class"),
      ),
    );
  }
  return programs.get(key)!;
}

/** Its classes are tracked, so that they can give way to the student's. */
export const referenceProgram = (files: Submission): Program => read(files, true);

/** The modules that student code may import, linked. */
export const linkGiven = (modules: Record<string, string>): [module: string, code: string][] =>
  Object.entries(modules).map(([name, source]) => [
    moduleName(name),
    link(
      read({ [name]: name.endsWith(".json") ? `export default ${source}` : source }, false),
    )[0][1],
  ]);
