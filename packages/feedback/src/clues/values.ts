// The clue that says where the wrong part of a result, or of an argument, got its value.
import { code, type Phrase, say } from "@gridbook/common";
import { Thing } from "@gridbook/sandbox";
import { changedCopy, reboundParameter } from "./copies";
import { OriginTracker } from "./origin";
import { circumstances, describeOrigin } from "./phrases";
import { clueAt, exitOf, type TracedClue, type TracedFailure } from "./traced-failure";
import {
  firstWrongOffset,
  isOfAnotherType,
  stepForWrongCell,
  type WrongPart,
  wrongPartOf,
} from "./wrong-part";

export function originClue(traced: TracedFailure): TracedClue | undefined {
  const { trace, failure } = traced;
  const part = wrongPartOf(traced);
  if (!part) return undefined;
  const { value, entry, isResult } = part;
  const isResultOfWrongType = isResult && !failure.trail?.keys.length && isOfAnotherType(failure);
  if (value instanceof Thing && !entry && !isResultOfWrongType)
    return lastChangeClue(traced, part, value);

  const tracker = new OriginTracker(trace);
  const offset = firstWrongOffset(failure.trail?.yours, failure.trail?.expected);
  const exit = exitOf(trace);
  // With no `return`, no line has made the result.
  if (isResult && exit?.exit?.site.kind === "end") return undefined;
  const origin = entry
    ? tracker.fromEntry(entry, Infinity, offset)
    : isResult && exit && tracker.fromExit(exit, offset);

  // No line gave this part a value of its own, so look for a write that went somewhere else.
  if (!origin || origin.isBulk) {
    const copy = changedCopy(trace, part);
    if (copy) return copy;
    if (!origin || !entry) return reboundParameter(trace, part) ?? leftAloneClue(traced, part);
    const { at } = origin.step.site;
    const words = say`${nameOf(part)} got its value on line ${at}, together with others, and nothing changed it after that.`;
    return clueAt("origin", words, stepForWrongCell(traced) ?? origin.step, at);
  }

  // It is no help to hear that the wrong result came from the `return`.
  if (origin.step === exit && !entry && offset === undefined && !isResultOfWrongType)
    return undefined;
  const { at, words } = describeOrigin(origin);
  const isInLongText = offset !== undefined && String(value).length > 1;
  const subject = isInLongText
    ? say`The first wrong character of ${nameOf(part)} was made`
    : say`The wrong value of ${nameOf(part)} was made`;
  return clueAt("origin", say`${subject} ${words}.`, origin.step, at);
}

const nameOf = ({ name, entry, isResult }: WrongPart): Phrase =>
  isResult && !entry ? "the result" : code(name);

/** For an array or an object that is wrong as a whole, as when it has the wrong length. */
function lastChangeClue(
  { trace }: TracedFailure,
  part: WrongPart,
  thing: Thing,
): TracedClue | undefined {
  const change = new OriginTracker(trace).lastChange(thing, Infinity);
  if (!change) return reboundParameter(trace, part);
  if (change.isMaking) return undefined;
  const { step } = change;
  const words = say`The last change to ${nameOf(part)} was on line ${step.site.at}${circumstances(step)}.`;
  return clueAt("origin", words, step);
}

/** An entry of an argument is as it was, though other entries have changed. */
function leftAloneClue(traced: TracedFailure, part: WrongPart): TracedClue | undefined {
  const { name, root, entry, isResult } = part;
  if (!entry || isResult || !(root instanceof Thing)) return undefined;
  const { thing, key } = entry;
  const finalValue = thing.at().entries.get(key);
  const isUnchanged = thing.states.every(({ entries }) => entries.get(key) === finalValue);
  const isMadeInCall = traced.trace.authors.has(thing.states[0]);
  const change = new OriginTracker(traced.trace).lastChange(root, Infinity);
  if (!change || !isUnchanged || isMadeInCall) return undefined;
  const { at } = change.step.site;
  const words = say`Nothing changed ${code(name)}. The last change to another part was on line ${at}.`;
  return clueAt("origin", words, stepForWrongCell(traced) ?? change.step, at);
}
