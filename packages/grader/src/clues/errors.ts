// The values behind an error, and reads of what is not there.
import { clip, code, isSameLine, listOf, plural, say, type Words } from "@gridbook/common";
import type { Miss } from "@gridbook/sandbox";
import { circumstances, type Evidence, type Findings, found } from "./facts";

/** "`world[r]` does not exist: `r` is 6, and `world` has 6 rows" */
export function describeMiss({ access, key, object }: Miss): Words {
  if (key === undefined) return say`${code(access.object)} is ${object.text}`;
  const what = object.ids ? (object.ids.length > 1 ? "row" : "item") : "character";
  const size =
    object.length === undefined
      ? `is ${clip(object.text ?? "", 40)}`
      : `has ${plural(object.length, what)}`;
  if (access.key === undefined)
    return say`${code(access.code)} does not exist: ${code(access.object)} is ${object.ids ? "an array" : clip(object.text ?? "", 40)}, and has nothing named ${code(key)}`;
  const index = access.key === key ? "" : say`${code(access.key)} is ${key}, and `;
  return say`${code(access.code)} does not exist: ${index}${code(access.object)} ${size}`;
}

export function errorClues({ trace, call }: Evidence): Findings {
  const { last, within } = trace;
  if (!last || !["error", "thrown"].includes(call.outcome.fault?.kind ?? "")) return undefined;
  const { at } = last.site;
  const latest = last.misses.at(-1);
  // An object that is not there was itself looked up, a moment before or on an earlier line.
  const cause =
    latest && latest.key === undefined
      ? (last.misses.findLast(({ access }) => access.code === latest.access.object) ?? latest)
      : latest;
  if (within) {
    const { routine, values } = within;
    const given = routine.params.map(
      (name, index) =>
        say`${code(name)} = ${values[index]?.startsWith("[[") ? "a board" : clip(values[index] ?? "", 24)}`,
    );
    const miss = cause?.via && cause;
    const inside = miss && say` In there, ${describeMiss(miss)}.`;
    const words = say`calls ${code(routine.name)} with ${given.length > 0 ? listOf(given) : "nothing"}.`;
    return found("error", say`Line ${at} ${words}${inside}`, last, at, miss);
  }
  const caller = last.caller && !isSameLine(last.caller.site.at, at) ? last.caller : undefined;
  const own = cause && !cause.via ? cause : undefined;
  const words = own
    ? say`On line ${own.access.at}, ${describeMiss(own)}.`
    : say`The error came from line ${at}, ${code(last.site.code)}${circumstances(last)}.`;
  const first = found("error", words, last, own?.access.at, own);
  if (!caller) return [first];
  return [
    first,
    found(
      "error",
      say`That was in the call on line ${caller.site.at}${circumstances(caller)}.`,
      caller,
    ),
  ];
}

/** A read that gave undefined with no error: a misspelt name, or an index that is no whole number. */
export function oddReadClues({ trace }: Evidence): Findings {
  const isOdd = ({ access, key, object }: Miss): boolean =>
    key !== undefined &&
    object.ids !== undefined &&
    (access.key === undefined || !/^-?\d+$/.test(key));
  const miss = trace.steps.flatMap(({ misses }) => misses).find((each) => isOdd(each) && !each.via);
  if (!miss) return undefined;
  const { step, access } = miss;
  return found("error", say`On line ${access.at}, ${describeMiss(miss)}.`, step, access.at, miss);
}
