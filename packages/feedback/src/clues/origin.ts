// Follows a value backward through a trace, to the expression that made it. Variables, arguments,
// returns and array entries only carry a value, so the search goes on past them.
import {
  isSame,
  type Note,
  type State,
  type Step,
  Thing,
  type Trace,
  type Value,
} from "@gridbook/sandbox";
import type { AnyNode, Declaration } from "@gridbook/source";
import { entryOf, type EntryRef, isSameEntry, isWrite, partsOf } from "./expressions";
import { isArray } from "./traced-failure";

export interface ValueOrigin {
  step: Step;
  /** The expression that made it. There is none if a built-in or an untraced helper did. */
  note?: Note;
  /** Set if the step wrote many entries at once, as `fill` does, and so says little of this one. */
  isBulk?: boolean;
}

/** In a longer chain of copies, the search stops where it has come to. */
const MAX_HOPS = 300;

/** Methods that give back one of the values that their collection holds. */
const TAKING_METHODS = /^(get|at|pop|shift|find)$/;

/**
 * Where a method takes an `offset`, the value is a string, and the search is for that one character.
 * It may have come from any of the pieces that were joined to make the string.
 */
export class OriginTracker {
  private hops = 0;

  constructor(private readonly trace: Trace) {}

  /** The origin of an expression's value. That is the expression itself, unless it only carried it. */
  fromNote(note: Note, offset?: number): ValueOrigin {
    this.hops++;
    const earlier = this.hops <= MAX_HOPS ? this.behind(note, offset) : undefined;
    return earlier ?? { step: note.step, note };
  }

  /** The origin of what a function returned, given its last step. */
  fromExit(step: Step, offset?: number): ValueOrigin {
    const last = step.notes.at(-1);
    return last && step.exit?.site.kind === "return" ? this.fromNote(last, offset) : { step };
  }

  /** The origin of what an entry held at `time`. Undefined if that was there before the call. */
  fromEntry(entry: EntryRef, time: number, offset?: number): ValueOrigin | undefined {
    const { thing, key } = entry;
    const states = thing.states.filter((state, index) => index === 0 || state.time <= time);
    const value = states.at(-1)?.entries.get(key);
    const lastWithout = states.findLastIndex((state) => !holds(state, key, value));
    const before: State | undefined = states[lastWithout];
    const since: State | undefined = states[lastWithout + 1];
    const author = since && this.trace.authors.get(since);

    // The states miss an assignment that left the value as it was, or whose step is not over.
    const write = this.trace.notes.findLast(
      (note) =>
        note.time < time &&
        note.time > (author?.time ?? 0) &&
        isWrite(note) &&
        isSameEntry(entryOf(note), entry),
    );
    if (write) return this.fromNote(write, offset);
    if (!author) return undefined;

    // With no assignment, a method such as `push` put it there, or the thing was made with it.
    const maker = before
      ? author.notes.findLast((note) => note.time < since.time && isMethodCallOn(note, thing))
      : author.notes.find((note) => note.time > since.time && note.value === thing);
    const makerType = maker?.expression.node.type ?? "";
    // A thing that is first seen by being read was made before the call.
    if (!before && /^(Identifier|MemberExpression)$/.test(makerType)) return undefined;

    const changed = [...since.entries].filter(([each, item]) => !holds(before, each, item));
    const isBulk =
      changed.length > 1 &&
      !/^(Array|Object)Expression$/.test(makerType) &&
      changed.every(([, item]) => isSame(item, value));
    // A callback, as in `map`, works out each entry separately even if they all come out alike.
    const canFollow = maker && (!isBulk || maker.exits.length > 0);
    const source = canFollow ? this.amongInputs(maker, entry, value, offset) : undefined;
    return source ?? { step: author, isBulk };
  }

  /** The latest step that changed a thing or one of its rows, or else made it. */
  lastChange(thing: Thing, time: number): { step: Step; isMaking: boolean } | undefined {
    const rows = [...thing.at(time).entries.values()].filter((each) => each instanceof Thing);
    const [latest] = [thing, ...rows].sort((a, b) => b.at(time).time - a.at(time).time);
    const state = latest.at(time);
    const step = this.trace.authors.get(state);
    return step && { step, isMaking: state === latest.states[0] };
  }

  /** The origin of a character of `text`, given the call or the operation that put `text` together. */
  fromPieces(note: Note, text: string, offset: number): ValueOrigin | undefined {
    const { node } = note.expression;
    let position = 0;
    /** Moves past the next copy of a piece in `text`. Gives the character's offset, if it is in there. */
    const offsetWithin = (value: Value): number | undefined => {
      const piece = value instanceof Thing ? "" : String(value);
      const start = piece ? text.indexOf(piece, position) : -1;
      if (start < 0) return undefined;
      position = start + piece.length;
      return start <= offset && offset < position ? offset - start : undefined;
    };

    for (const [index, part] of partsOf(note).entries()) {
      if (node.type === "TemplateLiteral") position += node.quasis[index].value.cooked?.length ?? 0;
      const { value, time } = part;
      if (isArray(value)) {
        for (const [key, item] of value.at(time).entries) {
          const inItem = offsetWithin(item);
          if (inItem !== undefined) return this.fromEntry({ thing: value, key }, time, inItem);
        }
      }
      const inPart = offsetWithin(value);
      if (inPart !== undefined) return this.fromNote(part, inPart);
    }
    return undefined;
  }

  /** For the variable of a `for...of` or of a destructuring pattern, the entry that it was given. */
  takenFrom(id: AnyNode, value: Value, use: Note): EntryRef | undefined {
    const source = this.trace.notes.findLast((note) => note.time < use.time && feeds(note, id));
    if (!(source?.value instanceof Thing)) return undefined;
    const isLoop = source.expression.parent.type === "ForOfStatement";
    const likelyKey = isLoop ? turnOf(source.step, use.step) : Reflect.get(id, "name");
    return entryHolding(source.value, use.time, value, likelyKey);
  }

  /** The origin of a value that an expression only passed on. Undefined if the expression made it. */
  private behind(note: Note, offset?: number): ValueOrigin | undefined {
    const { value, exits } = note;
    const { node } = note.expression;
    const exit = exits.at(-1);
    if (exit && hasReturned(exit, value)) return this.fromExit(exit, offset);
    if (node.type === "Identifier") return this.fromVariable(note, value, offset);
    if (node.type === "MemberExpression") return this.behindMember(note, offset);

    const last = partsOf(note).at(-1);
    const isAssignment = node.type === "AssignmentExpression";
    const givesLastPart =
      /^(Conditional|Logical|Sequence)/.test(node.type) || (isAssignment && node.operator === "=");
    if (givesLastPart)
      return last && isSame(last.value, value) ? this.fromNote(last, offset) : undefined;

    const taken = entryTakenBy(note);
    if (taken) return this.fromEntry(taken.entry, taken.time, offset);

    if (typeof value !== "string" || offset === undefined) return undefined;
    if (isAssignment && last) return this.behindAppending(note, last, value, offset);
    return this.fromPieces(note, value, offset);
  }

  private behindMember(note: Note, offset?: number): ValueOrigin | undefined {
    const entry = entryOf(note);
    if (entry?.thing.at(note.time).entries.has(entry.key))
      return this.fromEntry(entry, note.time, offset);
    // It may be a character of a string, as in `text[3]`.
    const parts = partsOf(note);
    const index = parts.at(-1)?.value;
    const isCharacter = typeof parts[0]?.value === "string" && typeof index === "number";
    return isCharacter ? this.fromNote(parts[0], index) : undefined;
  }

  /** After `text += added`, a character is from what was added, or else from the earlier text. */
  private behindAppending(
    note: Note,
    added: Note,
    text: string,
    offset: number,
  ): ValueOrigin | undefined {
    const earlierLength = text.length - String(added.value).length;
    if (offset >= earlierLength) return this.fromNote(added, offset - earlierLength);
    const entry = entryOf(note);
    if (entry) return this.fromEntry(entry, note.step.time, offset);
    return this.fromVariable(note, text.slice(0, earlierLength), offset);
  }

  /** The origin of an entry's value, among the inputs of the expression that put it there. */
  private amongInputs(
    maker: Note,
    { thing, key }: EntryRef,
    value: Value,
    offset?: number,
  ): ValueOrigin | undefined {
    // A callback that ran once for each entry, as in `map`.
    const ranForEach = maker.exits.length === thing.at(maker.time).size;
    const exit = ranForEach ? maker.exits[key as number] : undefined;
    if (exit && hasReturned(exit, value)) return this.fromExit(exit, offset);

    // A part with the same value: best the one under this key, or at this index.
    const parts = partsOf(maker);
    const equal = parts.filter((part) => isSame(part.value, value));
    const source =
      equal.find((part) => isPropertyNamed(part, key)) ??
      equal.find((part) => part === parts[key as number]) ??
      equal.at(-1);
    if (source) return this.fromNote(source, offset);

    // A collection that was copied. It may be a part of a part, as in `[...map.values()]`.
    for (const { value: collection, time } of [...parts, ...parts.flatMap(partsOf)]) {
      const copied = collection instanceof Thing && entryHolding(collection, time, value, key);
      if (copied) return this.fromEntry(copied, time, offset);
    }
    return undefined;
  }

  private fromVariable(note: Note, value: Value, offset?: number): ValueOrigin | undefined {
    const { node, reads, binds } = note.expression;
    const variable = node.type === "Identifier" ? reads : binds;
    if (!variable) return undefined;

    const store = this.storeInto(variable, note, value);
    if (store) {
      // A loop's counter takes each value in turn, and none of them is made wrongly.
      if (store.step.site.isHead || store.step.site.kind === "loop") return undefined;
      // The value of `n++` is that from before it, so it cannot be compared.
      const isUpdate = store.expression.node.type === "UpdateExpression";
      if (isUpdate || isSame(store.value, value)) return this.fromNote(store, offset);
    }
    if (variable.kind === "parameter") return this.fromParameter(note, value, offset);
    const entry = this.takenFrom(variable.id, value, note);
    return entry && this.fromEntry(entry, note.time, offset);
  }

  /** The expression that gave a variable the value that `use` finds in it. */
  private storeInto(variable: Declaration, use: Note, value: Value): Note | undefined {
    const isInOtherFunction = ({ step }: Note): boolean => step.site.owner !== use.step.site.owner;
    // Each call has variables of its own, so a store in another call of this function is not it.
    const isVisible = (store: Note): boolean =>
      variable.scope.type === "Program" ||
      isInOtherFunction(store) ||
      store.step.first === use.step.first;
    const stores = this.trace.notes.filter(
      (note) => note.expression.binds === variable && note.time < use.time && isVisible(note),
    );
    // A closure keeps the variable of the turn or the call that made it, which may not be the latest.
    const equal = stores.filter((store) => isSame(store.value, value));
    return equal.length === 1 && isInOtherFunction(equal[0]) ? equal[0] : stores.at(-1);
  }

  private fromParameter(use: Note, value: Value, offset?: number): ValueOrigin | undefined {
    const { first } = use.step;
    if (!first?.caller) return undefined;
    const { caller, time } = first;
    const argument = caller.notes.findLast(
      (note) =>
        note.time < time &&
        isSame(note.value, value) &&
        /^(Call|New)Expression$/.test(note.expression.parent.type),
    );
    if (argument) return this.fromNote(argument, offset);

    // Otherwise a built-in such as `map` called the function, once for each item of a list.
    const isThisCall = (exit: Step): boolean => exit.first === first;
    const builtInCall = caller.notes.find(({ exits }) => exits.some(isThisCall));
    if (!builtInCall) return undefined;
    const list = partsOf(builtInCall)[0]?.value;
    if (!(list instanceof Thing)) return undefined;
    const entry = entryHolding(list, time, value, builtInCall.exits.findIndex(isThisCall));
    return entry && this.fromEntry(entry, time, offset);
  }
}

const holds = (state: State | undefined, key: Value, value: Value): boolean =>
  state !== undefined && state.entries.has(key) && isSame(state.entries.get(key), value);

const hasReturned = ({ exit }: Step, value: Value): boolean => isSame(exit?.value, value);

const isMethodCallOn = (note: Note, thing: Thing): boolean =>
  note.expression.node.type === "CallExpression" && partsOf(note)[0]?.value === thing;

const isPropertyNamed = ({ expression: { parent } }: Note, key: Value): boolean =>
  parent.type === "Property" &&
  [Reflect.get(parent.key, "name"), Reflect.get(parent.key, "value")].includes(key);

/** The only entry that holds a value. If several do, it is the one under `likelyKey`, or none. */
function entryHolding(
  thing: Thing,
  time: number,
  value: Value,
  likelyKey: Value,
): EntryRef | undefined {
  const { entries } = thing.at(time);
  const keys = [...entries.keys()].filter((key) => isSame(entries.get(key), value));
  if (keys.includes(likelyKey)) return { thing, key: likelyKey };
  return keys.length === 1 ? { thing, key: keys[0] } : undefined;
}

/** The entry that a call such as `map.get(key)` or `list.pop()` gave, and a time when it was there. */
function entryTakenBy(note: Note): { entry: EntryRef; time: number } | undefined {
  const { node } = note.expression;
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  if (!TAKING_METHODS.test(Reflect.get(node.callee.property, "name"))) return undefined;
  // An answer of true or false is more likely to be the method's own.
  if (typeof note.value === "boolean") return undefined;
  const [owner, argument] = partsOf(note);
  if (!(owner?.value instanceof Thing)) return undefined;
  const entry = entryHolding(owner.value, owner.time, note.value, argument?.value);
  return entry && { entry, time: owner.time };
}

/** Whether this is the `list` of `for (const id of list)`, or of `const [id] = list`. */
function feeds({ expression: { node, parent } }: Note, id: AnyNode): boolean {
  if (parent.type !== "ForOfStatement" && parent.type !== "VariableDeclarator") return false;
  const names = parent.type === "ForOfStatement" ? parent.left : parent.id;
  return names !== node && names.start <= id.start && id.end <= names.end;
}

/** Which turn of a loop a step is in, counted from 0. */
function turnOf(loopStart: Step, step: Step): number {
  let turn = -1;
  let each: Step | undefined = step;
  while (each && each.number >= loopStart.number) {
    if (each.site === loopStart.site) turn++;
    each = each.previous;
  }
  return turn;
}
