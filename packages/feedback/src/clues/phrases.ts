// Parts of sentences that several clues share.
import { code, listOf, plural, say, type Words } from "@gridbook/common";
import { type Miss, type Step, textOfValue, Thing, type Value } from "@gridbook/sandbox";
import { isWrite } from "./expressions";
import type { ValueOrigin } from "./origin";
import { isArray, type TracedClue } from "./traced-failure";

const MAX_VARIABLES = 4;
const MAX_VALUE_LENGTH = 24;
const MAX_OBJECT_LENGTH = 40;
const MAX_EXPRESSION_LENGTH = 50;

/** A value as it was at `time`, short enough to be one of several in a sentence. */
export const shortText = (value: Value, time = 0): string =>
  textOfValue(value, time, MAX_VALUE_LENGTH);

/** ", when `r` was 1 and `c` was 2", for the plain values that the step mentions. */
export function circumstances({ site, values }: Step, opening = ", when"): Words {
  const facts = site.mentions
    .filter((name) => values.has(name) && !(values.get(name) instanceof Thing))
    .map((name) => say`${code(name)} was ${shortText(values.get(name))}`);
  return facts.length > 0 ? say`${opening} ${listOf(facts.slice(0, MAX_VARIABLES))}` : [];
}

/** "on line 5, from `a + b`, when `a` was 1" */
export function describeOrigin({ step, note }: ValueOrigin): Pick<TracedClue, "at" | "words"> {
  const at = note?.expression.at ?? step.site.at;
  const isWorthQuoting =
    note !== undefined &&
    note.expression.node.type !== "Literal" &&
    note.expression.code.length <= MAX_EXPRESSION_LENGTH;
  const from =
    isWorthQuoting && say`, ${isWrite(note) ? "in" : "from"} ${code(note.expression.code)}`;
  return { at, words: say`on line ${at}${from}${circumstances(step)}` };
}

export const isBoard = (value: Value, time?: number): boolean =>
  isArray(value) && isArray(value.at(time).entries.get(0));

/** A read of what is not there: "`world[r]` does not exist: `r` is 6, and `world` has 6 rows" */
export function describeMiss({ access, key, object, time }: Miss): Words {
  const text = textOfValue(object, time, MAX_OBJECT_LENGTH);
  if (key === undefined) return say`${code(access.object)} is ${text}`;
  // An access with a dot has no key expression.
  if (access.key === undefined)
    return say`${code(access.code)} does not exist: ${code(access.object)} is ${isArray(object) ? "an array" : text}, and has nothing named ${code(key)}`;
  const index = access.key !== key && say`${code(access.key)} is ${key}, and `;
  const size = describeSize(object, time) ?? `is ${text}`;
  return say`${code(access.code)} does not exist: ${index}${code(access.object)} ${size}`;
}

function describeSize(value: Value, time: number): string | undefined {
  if (typeof value === "string") return `has ${plural(value.length, "character")}`;
  if (!isArray(value)) return undefined;
  return `has ${plural(value.at(time).size, isBoard(value, time) ? "row" : "item")}`;
}
