// Clues about what was not there: the values behind an error, and a read that gave undefined.
// A `Miss` is a read of an element or a field that does not exist.
import { code, isSameLine, listOf, say } from "@gridbook/common";
import type { Miss, Step, Trace } from "@gridbook/sandbox";
import { OriginTracker } from "./origin";
import { circumstances, describeMiss, describeOrigin, isBoard, shortText } from "./phrases";
import {
  clueAt,
  exitOf,
  isArray,
  isFunctionValue,
  type TracedClue,
  type TracedFailure,
} from "./traced-failure";

export function errorClues({ trace, call }: TracedFailure): TracedClue[] {
  const { last, within } = trace;
  const { fault } = call.outcome;
  if (!last || (fault?.kind !== "error" && fault?.kind !== "thrown")) return [];
  const miss = missBehindError(last);
  if (within) return [helperCallClue(last, within, miss)];

  // The error's own words say all there is to say of a wrong name, or of a class used as an object.
  if (fault.text?.startsWith("ReferenceError") || isFunctionValue(miss?.object)) return [];
  if (miss && !miss.via) return [missClue(miss, last), ...culpritClues(trace, miss, last)];

  const when = circumstances(last, " when");
  if (when.length === 0) return [];
  return [clueAt("error", say`The error came${when}, on line ${last.site.at}.`, last)];
}

/** If `world[r][c]` fails because `world[r]` is undefined, the miss to tell of is `world[r]`. */
function missBehindError({ misses }: Step): Miss | undefined {
  const latest = misses.at(-1);
  if (!latest || latest.key !== undefined) return latest;
  return misses.findLast(({ access }) => access.code === latest.access.object) ?? latest;
}

function missClue(miss: Miss, step: Step): TracedClue {
  const { at } = miss.access;
  return clueAt("error", say`On line ${at}, ${describeMiss(miss)}.`, step, at);
}

/** The error came from a helper that passes its own checks, so what matters is its arguments. */
function helperCallClue(
  step: Step,
  { routine, values }: NonNullable<Trace["within"]>,
  miss?: Miss,
): TracedClue {
  const given = routine.params.map((name, index) => {
    const value = values[index];
    return say`${code(name)} = ${isBoard(value) ? "a board" : shortText(value, Infinity)}`;
  });
  const inside = miss?.via && say` In there, ${describeMiss(miss)}.`;
  const words = say`Line ${step.site.at} calls ${code(routine.name)} with ${given.length > 0 ? listOf(given) : "nothing"}.${inside}`;
  return clueAt("error", words, step);
}

/** Where the bad index or the missing object got its value, if that was on another line. */
function culpritClues(trace: Trace, miss: Miss, step: Step): TracedClue[] {
  const culprit = miss.key === undefined ? miss.access.object : miss.access.key;
  const note = step.notes.findLast(
    ({ expression, time }) => time < miss.time && expression.code === culprit,
  );
  if (!note) return [];
  const origin = new OriginTracker(trace).fromNote(note);
  if (isSameLine(origin.step.site.at, step.site.at)) return [];
  const { at, words } = describeOrigin(origin);
  const sentence = say`That value of ${code(note.expression.code)} was made ${words}.`;
  return [clueAt("origin", sentence, origin.step, at)];
}

/** A read gave undefined with no error: it was `list.lenght` or `list[1.5]`, or was the result. */
export function oddRead({ trace, failure }: TracedFailure): TracedClue | undefined {
  const isOdd = ({ access, key, object, via }: Miss): boolean => {
    if (via || key === undefined || !isArray(object)) return false;
    return access.key === undefined || !/^-?\d+$/.test(key);
  };
  const odd = trace.steps.flatMap(({ misses }) => misses).find(isOdd);
  if (odd) return missClue(odd, odd.step);

  const step = exitOf(trace);
  const gaveUndefined = failure.values?.yours === "undefined" && step?.exit?.value === undefined;
  const returned = gaveUndefined ? step?.misses.at(-1) : undefined;
  return returned && missClue(returned, returned.step);
}
