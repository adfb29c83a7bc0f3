import { UserError } from "../user-error";
import { Program } from "./program";

const linked = new Map<string, string>();

/**
 * Links one of the assignment's own files, which every student of a class shares. The reference
 * is linked so that its classes can give way to the student's.
 */
export function linkOwn(name: string, source: string, isReference = false): string {
  const key = `${isReference}${source}`;
  if (!linked.has(key)) {
    const text = name.endsWith(".json") ? `export default ${source}` : source;
    const plain = Program.compile(text);
    if (!(plain instanceof Program))
      throw new UserError(`The assignment's ${name} does not parse. ${plain.message}`);
    const classes = plain.exported.filter(({ kind }) => isReference && kind === "class");
    linked.set(key, plain.tracking(classes).link([], isReference));
  }
  return linked.get(key)!;
}
