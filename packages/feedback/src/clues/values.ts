// Where the wrong part of a result or of an argument got its value.
import { code, say } from "@gridbook/common";
import {
  type Note,
  type Step,
  textOfValue,
  Thing,
  type Trace,
  type Value,
} from "@gridbook/sandbox";
import type { Failure } from "../report/report";
import {
  circumstances,
  type TracedFailure,
  exitOf,
  type TracedClue,
  clueAt,
} from "./traced-failure";
import { OriginTracker, isWrite, type ValueOrigin, partsOf, placeOf } from "./origin";

/** The first part that is wrong: as code, and the entry that it is, unless it is the whole value. */
interface WrongPart {
  name: string;
  value: Value;
  /** The result or the argument that it is part of. */
  root: Value;
  entry?: [Thing, Value];
  isResult: boolean;
}

function spotOf({ trace, failure: { place, trail }, call }: TracedFailure): WrongPart | undefined {
  if (!place || trace.isCut) return undefined;
  const argument = call.before.findIndex((_, index) => call.paramAt(index) === place.name);
  const exit = exitOf(trace)?.exit;
  if (argument < 0 && (place.name !== "result" || !exit)) return undefined;
  const root = argument < 0 ? exit!.value : trace.given[argument + 1];
  let spot: WrongPart = { name: place.name, value: root, root, isResult: argument < 0 };
  for (const key of trail?.keys ?? place.path) {
    const { name, value } = spot;
    if (!(value instanceof Thing) || !value.at().entries.has(key)) break;
    const way =
      { array: `[${key}]`, map: `.get(${textOfValue(key)})` }[value.kind as string] ?? `.${key}`;
    spot = { ...spot, name: name + way, value: value.at().entries.get(key), entry: [value, key] };
  }
  return spot;
}

/** The first character that is wrong, if the wrong part is a text that is long enough to have one. */
export function offsetIn(yours: unknown, expected: unknown): number | undefined {
  if (typeof yours !== "string" || typeof expected !== "string") return undefined;
  let at = 0;
  while (at < yours.length && yours[at] === expected[at]) at++;
  return at < yours.length ? at : undefined;
}

/** "on line 5, from `a + b`, when `a` was 1" */
export function describeOrigin({ step, note }: ValueOrigin): Pick<TracedClue, "at" | "words"> {
  const { at = step.site.at, code: text = "", node } = note?.expression ?? {};
  const isWorked = node && node.type !== "Literal" && text.length <= 50;
  const from = isWorked && say`, ${isWrite(note!) ? "in" : "from"} ${code(text)}`;
  return { at, words: say`on line ${at}${from}${circumstances(step)}` };
}

/** The step whose numbers are this cell's indexes, which is the loop's turn for it. */
export function turnFor(
  { trace, failure }: TracedFailure,
  fits: (step: Step) => boolean = () => true,
): Step | undefined {
  const path = failure.place?.path ?? [];
  const numbersIn = ({ values, caller }: Step): string =>
    caller ? "" : `,${[...values.values()].filter((value) => typeof value === "number")},`;
  const isTurn = (step: Step): boolean =>
    step.site.kind !== "loop" && numbersIn(step).includes(`,${path},`);
  return path.length > 0 ? trace.steps.findLast((step) => fits(step) && isTurn(step)) : undefined;
}

export const isOfAnotherType = ({ kind, trail }: Failure): boolean =>
  kind === "not-boolean" || typeof trail?.yours !== typeof trail?.expected;

export function originClue(traced: TracedFailure): TracedClue | undefined {
  const { trace, failure } = traced;
  const spot = spotOf(traced);
  if (!spot) return undefined;
  const follower = new OriginTracker(trace);
  const [name, offset] = [
    spot.entry || !spot.isResult ? code(spot.name) : "the result",
    offsetIn(failure.trail?.yours, failure.trail?.expected),
  ];
  const isOdd = spot.isResult && !failure.trail?.keys.length && isOfAnotherType(failure);
  if (spot.value instanceof Thing && !spot.entry && !isOdd) {
    const change = follower.lastChange(spot.value, Infinity);
    if (!change) return rebinding(trace, spot);
    if (change.isMaking) return undefined;
    return clueAt(
      "origin",
      say`The last change to ${name} was on line ${change.step.site.at}${circumstances(change.step)}.`,
      change.step,
    );
  }

  const exit = exitOf(trace);
  const origin = spot.entry
    ? follower.fromPlace(...spot.entry, Infinity, offset)
    : spot.isResult && follower.fromExit(exit!, offset);
  if (!origin || origin.isBulk) {
    const copy = spot.entry && (changedCopy(trace, spot) ?? changedOther(trace, spot));
    if (copy || !origin || !spot.entry)
      return copy ?? rebinding(trace, spot) ?? leftAlone(traced, spot, follower);
    const { at } = origin.step.site;
    const words = say`${name} got its value on line ${at}, together with others, and nothing changed it after that.`;
    return clueAt("origin", words, turnFor(traced) ?? origin.step, at);
  }
  // That a `return` gave what it gave is no news.
  if (origin.step === exit && !spot.entry && offset === undefined && !isOdd) return undefined;
  const { at, words } = describeOrigin(origin);
  const isLong = offset !== undefined && String(spot.value).length > 1;
  const subject = isLong
    ? say`The first wrong character of ${name} was made`
    : say`The wrong value of ${name} was made`;
  return clueAt("origin", say`${subject} ${words}.`, origin.step, at);
}

/** An entry of an argument is as it was, though others have changed. */
function leftAlone(
  traced: TracedFailure,
  { name, root, entry, isResult }: WrongPart,
  follower: OriginTracker,
): TracedClue | undefined {
  const change = entry && !isResult && follower.lastChange(root as Thing, Infinity);
  const [thing, key] = entry ?? [];
  const isKept = thing?.states.every(
    ({ entries }) => entries.get(key) === thing.at().entries.get(key),
  );
  if (!change || !isKept || traced.trace.authors.has(thing!.states[0])) return undefined;
  const { at } = change.step.site;
  const words = say`Nothing changed ${code(name)}. The last change to another part was on line ${at}.`;
  return clueAt("origin", words, turnFor(traced) ?? change.step, at);
}

/** An entry was read into a variable, and then only the variable was given another value. */
function changedCopy(trace: Trace, { name, entry, value }: WrongPart): TracedClue | undefined {
  const follower = new OriginTracker(trace);
  const isEntry = (place?: unknown[]): boolean =>
    place?.[0] === entry![0] && place[1] === entry![1];
  const copies = new Set<unknown>();
  for (const note of trace.notes) {
    const { binds, at } = note.expression;
    if (!binds) continue;
    const source = isWrite(note) ? (partsOf(note).at(-1) ?? note) : note;
    const isFresh = isEntry(placeOf(source));
    const isCopy =
      copies.delete(binds) ||
      (isWrite(note) && binds.value === null && isEntry(follower.takenFrom(binds.id, value, note)));
    if (isFresh) copies.add(binds);
    else if (isCopy && isWrite(note) && note.value !== value) {
      const words = say`Line ${at} changes ${code(binds.id.name)}, which only holds a copy of the value in ${code(name)}. Nothing changed ${code(name)} itself.`;
      return clueAt("copy", words, note.step, at);
    }
  }
  return undefined;
}

/** The right place of another array was written, which began as a copy of the one that the test looks at. */
function changedOther({ notes }: Trace, { name, entry }: WrongPart): TracedClue | undefined {
  const [thing, key] = entry!;
  const isCopy = (other: Thing): boolean =>
    notes.some(
      (note) =>
        note.value === other &&
        other.states[0].time > note.step.time &&
        partsOf(note).some(({ value }) => value === thing),
    );
  const note = notes.find((each) => {
    const [other, otherKey] = (isWrite(each) && placeOf(each)) || [];
    return other && other !== thing && otherKey === key && isCopy(other);
  });
  if (!note) return undefined;
  const { at } = note.expression;
  return clueAt(
    "copy",
    say`Line ${at} writes into a copy of the array. Nothing changed ${code(name)} itself.`,
    note.step,
    at,
  );
}

/** A parameter was given another array, and the caller's was left behind. */
function rebinding({ notes, given }: Trace, { name, isResult }: WrongPart): TracedClue | undefined {
  const isRebinding = ({ expression: { binds }, step, value }: Note): boolean =>
    binds?.kind === "parameter" &&
    !step.caller &&
    step.first!.values.get(binds.id.name) instanceof Thing &&
    !given.includes(value);
  const note = isResult ? undefined : notes.find(isRebinding);
  if (!note) return undefined;
  const { at, binds } = note.expression;
  const words = say`Line ${at} makes the name ${code(binds!.id.name)} mean something else. Nothing changed the caller's ${code(name)}.`;
  return clueAt("copy", words, note.step, at);
}
