// Reads as much of a file as can be read.
import type { Problem } from "@gridbook/common";
import { layoutOf } from "../layout";
import { FENCE } from "../tokens";
import type { Export } from "../units";
import { parseSource, type Parsed } from "./parse";
import { recover, type Damage } from "./recover";
import { explain, foreignness, problemIn, type Text } from "./wording";

export type Reading = Parsed & Damage;

/** Its errors are numbered from `firstError`. */
export function readFile(source: Text, wanted: Export[] = [], firstError = 0): Reading | Problem {
  const whole = parseSource(source.text, source.name);
  if ("tree" in whole) {
    // Two fences parse, as template strings with the whole file between them.
    const unfenced = FENCE.test(source.text) ? recover(source, wanted, firstError) : undefined;
    return unfenced ?? { ...whole, errors: [], broken: new Map(), values: [] };
  }
  const foreign = foreignness(source.text);
  if (foreign) return problemIn(source, "foreign", whole.line, () => [foreign]);
  return recover(source, wanted, firstError) ?? explain(source, whole, layoutOf(source.text), 0);
}
