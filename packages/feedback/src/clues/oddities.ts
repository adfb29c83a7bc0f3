// Clues about things that happened in the call, and that a reader of the code would not suspect.
import { clip, code, plural, say } from "@gridbook/common";
import { isRunaway, type Note, textOfValue, Thing, type Value } from "@gridbook/sandbox";
import { isFunction, keyOf } from "@gridbook/source";
import { partsOf } from "./expressions";
import { circumstances } from "./phrases";
import {
  argumentOf,
  clueAt,
  exitOf,
  isArray,
  isFunctionValue,
  type TracedClue,
  type TracedFailure,
} from "./traced-failure";

const MAX_INPUT_LENGTH = 30;

/** The methods of the built-in collections that are called for what they do. */
const METHODS_WITH_EFFECTS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear|forEach)$/;

/** A method that changes nothing was called as if it did: `text.trim();` */
export function lostValue({ trace }: TracedFailure): TracedClue | undefined {
  const note = trace.notes.find(isCallWithNoEffect);
  if (!note) return undefined;
  const { at, code: text } = note.expression;
  const words = say`On line ${at}, ${code(text)} only gives a value, and changes nothing. That value is not kept.`;
  return clueAt("copy", words, note.step, at);
}

function isCallWithNoEffect(note: Note): boolean {
  const { node, parent } = note.expression;
  if (parent.type !== "ExpressionStatement" || node.type !== "CallExpression") return false;
  const ranStudentCode = note.exits.length > 0;
  const { callee } = node;
  if (ranStudentCode || callee.type !== "MemberExpression" || callee.computed) return false;
  if (METHODS_WITH_EFFECTS.test(Reflect.get(callee.property, "name"))) return false;

  const parts = partsOf(note);
  const owner = parts.find(({ expression }) => expression.parent === callee)?.value;
  // A callback that was not traced, such as `println`, may be the whole point of the call.
  const hasCallback =
    node.arguments.some(isFunction) || parts.some(({ value }) => isFunctionValue(value));
  return (typeof owner === "string" || isBuiltInCollection(owner)) && !hasCallback;
}

/** A subclass has a label of its own, and may have methods with effects. */
function isBuiltInCollection(value: Value): boolean {
  if (!(value instanceof Thing)) return false;
  const { kind, label } = value;
  if (kind === "array") return label === "";
  return (kind === "map" && label === "Map") || (kind === "set" && label === "Set");
}

const isScanner = (value: Value): value is Thing =>
  value instanceof Thing && value.label === "Scanner" && value.at().entries.has("unread");

/** What a Scanner has not given out yet, in quotation marks. */
function unreadInputOf(value: Value, time?: number): string | undefined {
  if (!isScanner(value)) return undefined;
  const unread = value.at(time).entries.get("unread");
  if (typeof unread !== "string" || !unread.trim()) return undefined;
  return JSON.stringify(clip(unread.trim(), MAX_INPUT_LENGTH));
}

/**
 * A `catch` hid an error. Catching can be the plan, so this is told only of errors that nobody
 * plans for, or if the call never ends.
 */
export function swallowedError({ trace, failure }: TracedFailure): TracedClue | undefined {
  const isUnplanned = (error: Value): boolean =>
    /^(Type|Reference)Error|ENOENT/.test(textOfValue(error));
  const caught = trace.catches.find(({ error }) => isRunaway(failure.kind) || isUnplanned(error));
  if (!caught) return undefined;

  const { error, from, site } = caught;
  const count = trace.catches.filter((each) => each.from.site === from.site).length;
  const times = count > 1 && ` ${plural(count, "time")}`;
  const errorSentence = textOfValue(error).replace(/\.?$/, ".");
  // A Scanner that rejects a word does not consume it, so a loop that retries meets it again.
  const unread = [...from.values.values()].map((value) => unreadInputOf(value)).find(Boolean);
  const stuck = count > 1 && unread && ` All that time, ${unread} stayed unread.`;
  const words = say`Line ${from.site.at} threw an error${times}, and the catch on line ${site.at} took it. ${errorSentence}${stuck}`;
  return clueAt("caught", words, from);
}

/** The call was given a Scanner with something in it, and used another one. */
export function unreadInput({ trace, call }: TracedFailure): TracedClue | undefined {
  const isUsed = (value: Value): boolean => trace.notes.some((note) => note.value === value);
  // `given` begins with the call's `this`, which is no argument.
  const index = trace.given.findIndex((value) => unreadInputOf(value, 0) && !isUsed(value)) - 1;
  const other = trace.notes.find(({ value }) => isScanner(value));
  if (index < 0 || !other || trace.isCut) return undefined;
  const unread = unreadInputOf(argumentOf(trace, index));
  const { at } = other.expression;
  const words = say`${code(call.paramAt(index))} held ${unread}, and was never read. Line ${at} uses another Scanner.`;
  return clueAt("unread", words, other.step, at);
}

/** One array was passed under two names: `next = world; step(world, next);` */
export function sameArrays({ trace }: TracedFailure): TracedClue | undefined {
  for (const note of trace.notes) {
    const aliases = aliasedArgumentsOf(note);
    if (aliases.length < 2) continue;
    const assignment = trace.notes.findLast(
      ({ expression: { binds }, value, time }) =>
        time < note.time &&
        value === aliases[0].value &&
        binds &&
        aliases.some(({ expression }) => expression.reads === binds),
    );
    const since =
      assignment &&
      say` They have been since line ${assignment.expression.at}, which copies no cells.`;
    const [first, second] = aliases.map(({ expression }) => code(expression.code));
    const words = say`In the call on line ${note.expression.at}, ${first} and ${second} are one and the same array.${since}`;
    const { step, expression } = assignment ?? note;
    return clueAt("alias", words, step, expression.at);
  }
  return undefined;
}

/** The arguments of a call that are the same array as another, but are written differently. */
function aliasedArgumentsOf(note: Note): Note[] {
  const { node } = note.expression;
  if (node.type !== "CallExpression") return [];
  const arrays = partsOf(note).filter(
    ({ value, expression }) => expression.parent === node && isArray(value),
  );
  return arrays.filter((one) =>
    arrays.some(
      (other) => other.value === one.value && other.expression.code !== one.expression.code,
    ),
  );
}

/** One array is several rows of a grid, and that array was then changed. */
export function sameRows(traced: TracedFailure): TracedClue | undefined {
  return sameRowsInResult(traced) ?? filledWithOneRow(traced);
}

/** `new Array(4).fill(new Array(4).fill(false))`, wherever it goes then. */
function filledWithOneRow({ trace }: TracedFailure): TracedClue | undefined {
  for (const note of trace.notes) {
    const { node, at } = note.expression;
    const isFill =
      node.type === "CallExpression" &&
      node.callee.type === "MemberExpression" &&
      keyOf(node.callee) === "fill";
    const row = isFill && isArray(note.value) && note.value.at().entries.get(0);
    if (!isArray(note.value) || !(row instanceof Thing) || row !== note.value.at().entries.get(1))
      continue;
    if (row.at().time <= note.time) continue;
    const words = say`On line ${at}, ${code("fill")} puts one and the same ${row.kind} in every place. So a change to one row shows in all of them.`;
    return clueAt("alias", words, note.step, at);
  }
  return undefined;
}

function sameRowsInResult({ trace, failure }: TracedFailure): TracedClue | undefined {
  const result = exitOf(trace)?.exit?.value;
  if (failure.place?.name !== "result" || !isArray(result)) return undefined;
  const [row, nextRow] = result.at().entries.values();
  if (!(row instanceof Thing) || row !== nextRow) return undefined;
  const made = trace.authors.get(row.states[0]);
  const changed = trace.authors.get(row.states[row.states.length - 1]);
  if (!made || !changed || made === changed) return undefined;
  const words = say`${code("result[0]")} and ${code("result[1]")} are one and the same ${row.kind}, made on line ${made.site.at}. What line ${changed.site.at} does to one shows in both.`;
  return clueAt("alias", words, made);
}

/** A write made an argument or one of its rows longer, or gave it a key that is no index. */
export function strayWrite({ trace, failure, call }: TracedFailure): TracedClue | undefined {
  const { place, kind } = failure;
  if (!place || (kind !== "shape" && kind !== "stray-key")) return undefined;
  const index = call.before.findIndex((_, at) => call.paramAt(at) === place.name);
  const argument = argumentOf(trace, index);
  if (index < 0 || !(argument instanceof Thing)) return undefined;

  const rows = [...argument.at(0).entries.values()];
  for (const step of trace.steps) {
    const write = step.touches.find(
      ({ thing, isWrite, isOutside }) =>
        isWrite && isOutside && (thing === argument || rows.includes(thing)),
    );
    if (!write) continue;
    const row = write.thing === argument ? "" : `[${rows.indexOf(write.thing)}]`;
    const target = code(`${place.name}${row}[${write.key}]`);
    const words = say`Line ${step.site.at} wrote ${target}${circumstances(step)}. There was no such place before.`;
    return clueAt("cell", words, step);
  }
  return undefined;
}

/** The first write into what a call was given. It is asked for only where that should have been left alone. */
export function writeToInput({ trace, call }: TracedFailure): TracedClue | undefined {
  for (const [index, argument] of trace.given.slice(1).entries()) {
    const things = new Set([argument].filter((value) => value instanceof Thing));
    for (const thing of things)
      for (const part of thing.at(0).entries.values()) if (part instanceof Thing) things.add(part);
    const [change] = [...things]
      .flatMap(({ states }) => states.slice(1, 2))
      .sort((a, b) => a.time - b.time);
    const step = change && trace.authors.get(change);
    if (!step) continue;
    const words = say`Line ${step.site.at} changes what is in ${code(call.paramAt(index))}. That is no copy, so the test's own data is changed too.`;
    return clueAt("spoilt", words, step);
  }
  return undefined;
}
