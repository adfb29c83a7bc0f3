// The values behind an error, and reads of what is not there.
import { code, isSameLine, listOf, plural, say, type Words } from "@gridbook/common";
import { type Miss, type Step, textOfValue, Thing, type Value } from "@gridbook/sandbox";
import {
  circumstances,
  type TracedFailure,
  exitOf,
  type TracedClue,
  type FoundClues,
  clueAt,
} from "./traced-failure";
import { OriginTracker } from "./origin";
import { describeOrigin } from "./values";

const isArray = (value: Value): value is Thing => value instanceof Thing && value.kind === "array";
const isBoard = (value: Value, time?: number): boolean =>
  isArray(value) && isArray(value.at(time).entries.get(0));

/** "`world[r]` does not exist: `r` is 6, and `world` has 6 rows" */
export function describeMiss({ access, key, object, time }: Miss): Words {
  const text = textOfValue(object, time, 40);
  if (key === undefined) return say`${code(access.object)} is ${text}`;
  if (access.key === undefined)
    return say`${code(access.code)} does not exist: ${code(access.object)} is ${isArray(object) ? "an array" : text}, and has nothing named ${code(key)}`;
  const size = isArray(object)
    ? `has ${plural(object.at(time).size, isBoard(object, time) ? "row" : "item")}`
    : typeof object === "string"
      ? `has ${plural(object.length, "character")}`
      : `is ${text}`;
  const index = access.key !== key && say`${code(access.key)} is ${key}, and `;
  return say`${code(access.code)} does not exist: ${index}${code(access.object)} ${size}`;
}

export function errorClues({ trace, call }: TracedFailure): FoundClues {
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
        say`${code(name)} = ${isBoard(values[index]) ? "a board" : textOfValue(values[index], Infinity, 24)}`,
    );
    const inside = cause?.via && say` In there, ${describeMiss(cause)}.`;
    const words = say`Line ${at} calls ${code(routine.name)} with ${given.length > 0 ? listOf(given) : "nothing"}.${inside}`;
    return clueAt("error", words, last);
  }
  const when = circumstances(last, " when");
  // The error's own words say all that there is of a wrong name, or of a class used as an object.
  const isOfName =
    call.outcome.fault!.text?.startsWith("ReferenceError") ||
    (cause?.object instanceof Thing && cause.object.kind === "function");
  if (isOfName) return undefined;
  if (!cause || cause.via)
    return when.length > 0
      ? clueAt("error", say`The error came${when}, on line ${at}.`, last)
      : undefined;

  const first = clueAt(
    "error",
    say`On line ${cause.access.at}, ${describeMiss(cause)}.`,
    last,
    cause.access.at,
  );
  const culprit = cause.key === undefined ? cause.access.object : cause.access.key;
  const note = last.notes.findLast(
    ({ expression, time }) => time < cause.time && expression.code === culprit,
  );
  const origin = note && new OriginTracker(trace).fromNote(note);
  if (!origin || origin.step === last || isSameLine(origin.step.site.at, at)) return first;
  const { at: there, words } = describeOrigin(origin);
  return [
    first,
    clueAt("origin", say`That value of ${code(culprit!)} was made ${words}.`, origin.step, there),
  ];
}

/** A read that gave undefined with no error: a misspelt name, an index that is no whole number, or the result itself. */
export function oddRead({ trace, failure }: TracedFailure): TracedClue | undefined {
  const isOdd = ({ access, key, object }: Miss): boolean =>
    key !== undefined && isArray(object) && (access.key === undefined || !/^-?\d+$/.test(key));
  const exit = exitOf(trace);
  const given = failure.values?.yours === "undefined" && exit?.exit!.value === undefined;
  const miss =
    trace.steps.flatMap(({ misses }) => misses).find((each) => isOdd(each) && !each.via) ??
    (given ? exit?.misses.at(-1) : undefined);
  return (
    miss &&
    clueAt(
      "error",
      say`On line ${miss.access.at}, ${describeMiss(miss)}.`,
      miss.step,
      miss.access.at,
    )
  );
}

/** The test wanted a value, and the function has no `return` on the way that it took. */
export function missingReturn({ trace, failure }: TracedFailure): TracedClue | undefined {
  const step = exitOf(trace);
  if (step?.exit!.site.kind !== "end" || failure.place?.name !== "result") return undefined;
  const words = say`It came to its end on line ${step.exit.site.at} without reaching a return. The last line that ran was ${step.site.at}${circumstances(step)}.`;
  return clueAt("result", words, step);
}

/** A `return` in a callback of `forEach` ends only the callback. */
export function lostReturn({ trace, failure }: TracedFailure): TracedClue | undefined {
  const note = trace.notes.find(
    ({ expression: { node }, exits }) =>
      node.type === "CallExpression" &&
      node.callee.type === "MemberExpression" &&
      Reflect.get(node.callee.property, "name") === "forEach" &&
      exits.some(isExplicit),
  );
  const step = failure.place?.name === "result" && note?.exits.find(isExplicit);
  if (!step) return undefined;
  const words = say`The return on line ${step.site.at} leaves only the small function that forEach calls, and its value is lost.`;
  return clueAt("copy", words, step);
}

const isExplicit = ({ notes }: Step): boolean =>
  notes.at(-1)?.expression.parent.type === "ReturnStatement";
