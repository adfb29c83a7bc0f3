// The values behind an error, and reads of what is not there.
import { clip, plural } from "@gridbook/common";
import type { Miss } from "@gridbook/sandbox";
import { circumstances, code, found, listOf, type Evidence, type Finding } from "./facts";

/** "`world[r]` does not exist: `r` is 6, and `world` has 6 rows" */
export function describeMiss({ access, key, object }: Miss): string {
  if (key === undefined) return `${code(access.object)} is ${object.text}`;
  const what = object.ids ? (object.ids.length > 1 ? "row" : "item") : "character";
  const size =
    object.length === undefined
      ? `is ${clip(object.text ?? "", 40)}`
      : `has ${plural(object.length, what)}`;
  if (access.key === undefined)
    return `${code(access.code)} does not exist: ${code(access.object)} is ${object.ids ? "an array" : clip(object.text ?? "", 40)}, and has nothing named ${code(key)}`;
  const index = access.key === key ? "" : `${code(access.key)} is ${key}, and `;
  return `${code(access.code)} does not exist: ${index}${code(access.object)} ${size}`;
}

export function errorClues({ trace, call }: Evidence): Finding[] {
  const { last, within } = trace;
  if (!last || !["error", "thrown"].includes(call.outcome.fault?.kind ?? "")) return [];
  const { line } = last.site;
  const latest = last.misses.at(-1);
  // An object that is not there was itself looked up, a moment before or on an earlier line.
  const cause =
    latest && latest.key === undefined
      ? (last.misses.findLast(({ access }) => access.code === latest.access.object) ?? latest)
      : latest;
  if (within) {
    const { routine, values } = within;
    const given = routine.params.map(
      (name, at) =>
        `${code(name)} = ${values[at]?.startsWith("[[") ? "a board" : clip(values[at] ?? "", 24)}`,
    );
    const inside = cause?.via ? ` In there, ${describeMiss(cause)}.` : "";
    return [
      found(
        "error",
        last,
        `Line ${line} calls ${code(routine.name)} with ${listOf(given) || "nothing"}.${inside}`,
      ),
    ];
  }
  const caller = last.caller && last.caller.site.line !== line ? last.caller : undefined;
  const own = cause && !cause.via ? cause : undefined;
  const text = own
    ? `On line ${own.access.line}, ${describeMiss(own)}.`
    : `The error came from line ${line}, ${code(last.site.code)}${circumstances(last)}.`;
  return [
    found("error", last, text, own?.access.line),
    ...(caller
      ? [
          found(
            "error",
            caller,
            `That was in the call on line ${caller.site.line}${circumstances(caller)}.`,
          ),
        ]
      : []),
  ];
}

/** A read that gave undefined with no error: a misspelt name, or an index that is no whole number. */
export function oddReadClues({ trace }: Evidence): Finding[] {
  const isOdd = ({ access, key, object }: Miss): boolean =>
    key !== undefined &&
    object.ids !== undefined &&
    (access.key === undefined || !/^-?\d+$/.test(key));
  const miss = trace.steps.flatMap(({ misses }) => misses).find((each) => isOdd(each) && !each.via);
  return miss
    ? [
        found(
          "error",
          miss.step,
          `On line ${miss.access.line}, ${describeMiss(miss)}.`,
          miss.access.line,
        ),
      ]
    : [];
}
