// Clues for code that changes a copy of a value, where the test looks at the original.
import { code, say } from "@gridbook/common";
import { type Note, Thing, type Trace } from "@gridbook/sandbox";
import type { Declaration } from "@gridbook/source";
import { entryOf, type EntryRef, isSameEntry, isWrite, partsOf } from "./expressions";
import { OriginTracker } from "./origin";
import { clueAt, type TracedClue } from "./traced-failure";
import type { WrongPart } from "./wrong-part";

export function changedCopy(trace: Trace, part: WrongPart): TracedClue | undefined {
  const { entry } = part;
  return entry && (changedVariable(trace, part, entry) ?? changedOtherArray(trace, part, entry));
}

/** `let cell = row[0]; cell = true;` */
function changedVariable(
  trace: Trace,
  { name, value }: WrongPart,
  entry: EntryRef,
): TracedClue | undefined {
  const tracker = new OriginTracker(trace);
  /** The variables that were last given the entry's value. */
  const copies = new Set<Declaration>();
  for (const note of trace.notes) {
    const { binds: variable, at } = note.expression;
    if (!variable) continue;

    const source = isWrite(note) ? (partsOf(note).at(-1) ?? note) : note;
    if (isSameEntry(entryOf(source), entry)) {
      copies.add(variable);
      continue;
    }
    const wasCopy = copies.has(variable);
    copies.delete(variable);
    if (!isWrite(note) || note.value === value) continue;

    // The variable of a `for...of` is declared with no value, and gets its copy from the loop.
    const isLoopCopy =
      variable.value === null && isSameEntry(tracker.takenFrom(variable.id, value, note), entry);
    if (wasCopy || isLoopCopy) {
      const words = say`Line ${at} changes ${code(variable.id.name)}, which only holds a copy of the value in ${code(name)}. Nothing changed ${code(name)} itself.`;
      return clueAt("copy", words, note.step, at);
    }
  }
  return undefined;
}

/** `const copy = [...row]; copy[0] = true;` */
function changedOtherArray(
  { notes }: Trace,
  { name }: WrongPart,
  { thing, key }: EntryRef,
): TracedClue | undefined {
  const isMadeFromOriginal = (other: Thing): boolean =>
    notes.some(
      (note) =>
        note.value === other &&
        other.states[0].time > note.step.time &&
        partsOf(note).some(({ value }) => value === thing),
    );
  const write = notes.filter(isWrite).find((note) => {
    const target = entryOf(note);
    return (
      target && target.thing !== thing && target.key === key && isMadeFromOriginal(target.thing)
    );
  });
  if (!write) return undefined;
  const { at } = write.expression;
  const words = say`Line ${at} writes into a copy of the array. Nothing changed ${code(name)} itself.`;
  return clueAt("copy", words, write.step, at);
}

/** `function clear(row) { row = []; }` */
export function reboundParameter(
  { notes, given }: Trace,
  { name, isResult }: WrongPart,
): TracedClue | undefined {
  if (isResult) return undefined;
  const isRebinding = ({ expression: { binds }, step, value }: Note): boolean =>
    binds?.kind === "parameter" &&
    !step.caller &&
    step.first?.values.get(binds.id.name) instanceof Thing &&
    !given.includes(value);
  const note = notes.find(isRebinding);
  if (!note?.expression.binds) return undefined;
  const { at, binds } = note.expression;
  const words = say`Line ${at} makes the name ${code(binds.id.name)} mean something else. Nothing changed the caller's ${code(name)}.`;
  return clueAt("copy", words, note.step, at);
}
