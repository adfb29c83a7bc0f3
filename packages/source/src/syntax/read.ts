// Reads as much of a file as can be read.
import { type Problem, textOf } from "@gridbook/common";
import { layoutOf } from "../layout";
import { FENCE } from "../tokens";
import type { Export } from "../units";
import { isScript, parsePlain, parseSource, type Parsed } from "./parse";
import { recover, type SyntaxDamage } from "./recover";
import { asFunction } from "./script";
import { explain, foreignness, problemIn, type NamedSource } from "./wording";

export type ParsedFile = Parsed & SyntaxDamage;

/** Its errors are numbered from `firstError`. */
export function readFile(
  source: NamedSource,
  wanted: Export[] = [],
  firstError = 0,
): ParsedFile | Problem {
  const options = { file: source.name, isScript: isScript(source.name, source.text) };
  const whole = parseSource(source.text, options);
  const noDamage = { errors: [], broken: new Map(), values: [] };
  // Each line of a script builds on those above it, so none can be set aside.
  const script = wanted.find((each) => each.isScript);
  if ("tree" in whole) {
    // A pair of Markdown fences parses, as template strings with the whole file between them.
    const unfenced = FENCE.test(source.text) ? recover(source, wanted, firstError) : undefined;
    const file = unfenced ?? { ...whole, ...noDamage };
    if (!script) return file;
    const wrapped = parsePlain(asFunction(file, script.name), options);
    return { ...file, ...wrapped, isCommonJs: false };
  }
  const foreign = foreignness(source.text);
  if (foreign) return problemIn(source, "foreign", whole.line, () => [foreign]);
  const recovered = recover(source, wanted, firstError);
  if (recovered) return script ? recovered.errors[0] : recovered;
  return explain(source, whole, layoutOf(source.text), 0);
}

/** Stands for a file of which nothing can be read, so that the others can run. */
export const unreadable = (problem: Problem, wanted: Export[], error: number): ParsedFile => ({
  ...parsePlain("", { file: problem.at.file }),
  errors: [problem],
  broken: new Map(wanted.map(({ name }) => [name, error])),
  values: [],
});

/** As Node reads it. A file with a syntax error does nothing but throw that, from its line. */
export function readWhole(source: NamedSource, wanted: Export[], firstError: number): ParsedFile {
  const file = readFile(source, wanted, firstError);
  const problem = "tree" in file ? file.errors.at(0) : file;
  if (!problem) return file as ParsedFile;
  const message = JSON.stringify(textOf(problem));
  const code = `${"\n".repeat(problem.at.line - 1)}throw new SyntaxError(${message});`;
  return { ...unreadable(problem, wanted, firstError), ...parsePlain(code, { file: source.name }) };
}
