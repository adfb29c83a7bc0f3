import { UserError } from "@gridbook/common";
import { Program } from "./program";

const programs = new Map<string, Program>();

/**
 * One of the assignment's own files, which every student of a class shares. The reference's classes
 * are tracked, so that they can give way to the student's.
 */
export function ownProgram(name: string, source: string, isReference = false): Program {
  const key = `${isReference}${source}`;
  if (!programs.has(key)) {
    const plain = Program.compile(name.endsWith(".json") ? `export default ${source}` : source);
    if (!(plain instanceof Program))
      throw new UserError(`The assignment's ${name} does not parse. ${plain.message}`);
    const classes = plain.exported.filter(({ kind }) => isReference && kind === "class");
    programs.set(key, plain.tracking(classes));
  }
  return programs.get(key)!;
}
