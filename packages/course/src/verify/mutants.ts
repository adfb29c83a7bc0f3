import type { Assignment } from "@gridbook/grader/front-end";
import { isCodeFile, isOwnTests, PROGRAM } from "@gridbook/source";
import { stubOf } from "../outline";
import { regionsOf } from "../outline/regions";

export interface Mutant {
  /** Such as `main: moves++ => moves--`. It has no line number, so it outlasts edits elsewhere. */
  name: string;
  /** The name of the file that it changes, and that file's text. */
  file: string;
  source: string;
  /** The function, the constant or the member of a class that it changes. */
  unit: string;
}

/** Every one-place change that Stryker can make to what students write of the reference. */
export async function mutantsOf(
  file: string,
  reference: string,
  { functions, exports, ownStarter }: Assignment,
): Promise<Mutant[]> {
  if (isOwnTests(file) || !isCodeFile(file)) return [];
  // Loaded late, because only a checkout has it.
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silent = new Proxy({}, { get: () => (): boolean => false });
  const { mutants } = await new Instrumenter(silent as never).instrument(
    [{ name: file, content: reference, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const isScript = exports.some((each) => each.isScript && each.file === file);
  const parts = isScript ? [] : regionsOf(reference);
  const lines = reference.split("\n");
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, column);
  const brief = (code: string): string => code.replace(/\s+/g, " ").slice(0, 70);

  const graded = functions.map(({ name }) => name);
  const starter = ownStarter ? "" : stubOf(reference, graded, file);
  const given = parts.filter(
    ({ member, start, end }) => member && starter.includes(reference.slice(start, end)),
  );

  return mutants.flatMap(({ location, replacement, mutatorName }) => {
    const start = offsetOf(location.start);
    const end = offsetOf(location.end);
    // What is required and exported is the starter's.
    if (/\brequire\(|^(module\.)?exports\b[^(]*$/.test(lines[location.start.line])) return [];
    if (given.some((part) => part.start <= start && end <= part.end)) return [];
    const { name: owner = isScript ? PROGRAM : "the file", isClass: isField } =
      parts.findLast((part) => part.start <= start && end <= part.end) ?? {};
    // Stryker replaces a node, and as text a weaker operator would bind differently.
    const isOperation =
      /Operator|Conditional/.test(mutatorName) && !/^(for|case|default)\b/.test(replacement);
    const text = isOperation ? `(${replacement})` : replacement;
    return {
      file,
      name: `${owner}: ${brief(reference.slice(start, end))} => ${brief(replacement)}`,
      unit: isField ? `${owner}.constructor` : owner.replace(".set ", "."),
      source: reference.slice(0, start) + text + reference.slice(end),
    };
  });
}
