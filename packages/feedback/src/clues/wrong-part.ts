// A failure says which part of a value is wrong, such as `result[2][3]`. This finds it in the trace.
import { type Note, type Step, textOfValue, Thing, type Value } from "@gridbook/sandbox";
import type { Failure } from "../report/report";
import type { EntryRef } from "./expressions";
import { argumentOf, exitOf, type TracedFailure } from "./traced-failure";

/** The first wrong part of a call's result, or of an argument that the call should have changed. */
export interface WrongPart {
  /** As code. */
  name: string;
  value: Value;
  /** The result or the argument that it is part of. */
  root: Value;
  /** Absent if the root is wrong as a whole. */
  entry?: EntryRef;
  isResult: boolean;
}

export function wrongPartOf(traced: TracedFailure): WrongPart | undefined {
  const { place, trail } = traced.failure;
  const part = place && !traced.trace.isCut ? wrongRootOf(traced, place.name) : undefined;
  if (!place || !part) return undefined;
  for (const key of trail?.keys ?? place.path) {
    const thing = part.value;
    if (!(thing instanceof Thing) || !thing.at().entries.has(key)) break;
    part.name += accessCode(thing, key);
    part.value = thing.at().entries.get(key);
    part.entry = { thing, key };
  }
  return part;
}

/** The result, the argument or the field that has the wrong part in it. */
function wrongRootOf({ trace, call, field }: TracedFailure, name: string): WrongPart | undefined {
  if (field !== undefined) {
    const isThis = ({ expression, step }: Note): boolean =>
      expression.node.type === "ThisExpression" && !step.caller;
    const thing = trace.notes.find(isThis)?.value;
    if (!(thing instanceof Thing) || !thing.at().entries.has(field)) return undefined;
    const value = thing.at().entries.get(field);
    return { name, value, root: thing, entry: { thing, key: field }, isResult: false };
  }
  const argument = call.before.findIndex((_, index) => call.paramAt(index) === name);
  const isResult = argument < 0;
  const exit = exitOf(trace)?.exit;
  if (isResult && (name !== "result" || !exit)) return undefined;
  const root = isResult ? exit?.value : argumentOf(trace, argument);
  return { name, value: root, root, isResult };
}

function accessCode({ kind }: Thing, key: Value): string {
  if (kind === "array") return `[${key}]`;
  return kind === "map" ? `.get(${textOfValue(key)})` : `.${key}`;
}

/** For two strings, the offset of the first wrong character. There is none if `yours` just ends early. */
export function firstWrongOffset(yours: unknown, expected: unknown): number | undefined {
  if (typeof yours !== "string" || typeof expected !== "string") return undefined;
  let offset = 0;
  while (offset < yours.length && yours[offset] === expected[offset]) offset++;
  return offset < yours.length ? offset : undefined;
}

export const isOfAnotherType = ({ kind, trail }: Failure): boolean =>
  kind === "not-boolean" || typeof trail?.yours !== typeof trail?.expected;

/**
 * A step from the turn of the loops that dealt with the wrong cell. It is known by its variables:
 * neighbouring numbers among them are the cell's indexes.
 */
export function stepForWrongCell(
  { trace, failure }: TracedFailure,
  fits: (step: Step) => boolean = () => true,
): Step | undefined {
  const path = failure.place?.path ?? [];
  if (path.length === 0) return undefined;
  const isCellsTurn = ({ site, values, caller }: Step): boolean => {
    if (site.kind === "loop" || caller) return false;
    const numbers = [...values.values()].filter((value) => typeof value === "number");
    return `,${numbers},`.includes(`,${path},`);
  };
  return trace.steps.findLast((step) => fits(step) && isCellsTurn(step));
}
