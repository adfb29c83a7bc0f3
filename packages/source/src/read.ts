// Reads as much of a file as can be read.
import { normalise } from "./decode";
import type { Part } from "./exports";
import { layoutOf } from "./layout";
import { parseSource, problemOf, type Parsed, type Problem } from "./parse";
import { recover, type Damage } from "./recover";
import { FENCE } from "./tokens";
import { explain, foreignness } from "./wording";

export type Reading = Parsed & Damage;

export function readSource(source: string, parts: Part[]): Reading | Problem {
  const whole = parseSource(source);
  if ("tree" in whole) {
    // Two fences parse, as template strings with the whole file between them.
    const unfenced = FENCE.test(source) ? recover(source, parts) : undefined;
    return unfenced ?? { ...whole, errors: [], broken: new Map(), values: [] };
  }
  const message = foreignness(source);
  if (message) return { ...problemOf(source, { message, line: whole.line }), isForeign: true };
  return recover(source, parts) ?? problemOf(source, explain(whole, layoutOf(source), 0));
}

/** Reads a file that belongs to no assignment. */
export const readText = (text: string): Reading | Problem => readSource(normalise(text), []);

/** The first mistake in a file that must have none. */
export function syntaxProblem(text: string): Problem | undefined {
  const reading = readText(text);
  return "tree" in reading ? reading.errors[0] : reading;
}
