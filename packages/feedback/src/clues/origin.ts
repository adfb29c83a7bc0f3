// Follows a value back through a trace, past all that only carried it, to where it was made.
import {
  isSame,
  type Note,
  type State,
  type Step,
  Thing,
  type Trace,
  type Value,
} from "@gridbook/sandbox";
import type { AnyNode } from "@gridbook/source";

export interface ValueOrigin {
  step: Step;
  /** The expression that made it. There is none if a built-in or a helper that was stepped over did. */
  note?: Note;
  /** Set if the step wrote many places at once, and so says little of this one. */
  isBulk?: boolean;
}

/** The notes of an expression's own parts, in order. */
export function partsOf(note: Note): Note[] {
  const { notes } = note.step;
  const holds = (outer: AnyNode, { expression: { node } }: Note): boolean =>
    node !== outer && outer.start <= node.start && node.end <= outer.end;
  const parts: Note[] = [];
  for (
    let at = notes.lastIndexOf(note) - 1;
    at >= 0 && holds(note.expression.node, notes[at]);
    at--
  )
    if (!parts[0] || !holds(parts[0].expression.node, notes[at])) parts.unshift(notes[at]);
  return parts;
}

/** The thing and the key that an expression reads, or assigns to. */
export function placeOf(note: Note): [Thing, Value] | undefined {
  const { node } = note.expression;
  const target =
    node.type === "AssignmentExpression"
      ? node.left
      : node.type === "UpdateExpression"
        ? node.argument
        : node;
  if (target.type !== "MemberExpression") return undefined;
  const [object, index] = partsOf(note);
  if (!(object?.value instanceof Thing)) return undefined;
  const { property, computed } = target;
  const key = computed
    ? index?.value
    : `${property.type === "PrivateIdentifier" ? "#" : ""}${Reflect.get(property, "name")}`;
  const isIndex = object.value.kind === "array" && /^\d+$/.test(String(key));
  return [
    object.value,
    object.value.kind === "map" ? undefined : isIndex ? Number(key) : String(key),
  ];
}

export const isWrite = ({ expression: { node } }: Note): boolean =>
  /^(Assignment|Update)/.test(node.type);

/** The one key under which a thing holds a value, or else `preferred` if that is one of several. */
function keyIn({ entries }: State, value: Value, preferred?: Value): [Value] | undefined {
  const keys = [...entries.keys()].filter((key) => isSame(entries.get(key), value));
  return keys.includes(preferred) ? [preferred] : keys.length === 1 ? [keys[0]] : undefined;
}

/** Each `offset` picks one character of a text, which may have come from one of its pieces. */
export class OriginTracker {
  /** A long chain of copies ends where it has come to. */
  private hops = 300;

  constructor(private readonly trace: Trace) {}

  fromNote(note: Note, offset?: number): ValueOrigin {
    return (this.hops-- > 0 && this.behind(note, offset)) || { step: note.step, note };
  }

  fromExit(step: Step, offset?: number): ValueOrigin {
    const last = step.notes.at(-1);
    return last && step.exit!.site.kind === "return" ? this.fromNote(last, offset) : { step };
  }

  /** Undefined if it was there before the call. */
  fromPlace(thing: Thing, key: Value, time: number, offset?: number): ValueOrigin | undefined {
    const { trace } = this;
    const states = thing.states.filter((state, at) => at === 0 || state.time <= time);
    const value = states.at(-1)?.entries.get(key);
    const holdsIt = (state?: State): boolean =>
      Boolean(state?.entries.has(key)) && isSame(state!.entries.get(key), value);
    const since = states[states.findLastIndex((state) => !holdsIt(state)) + 1] as State | undefined;
    const author = since && trace.authors.get(since);
    // An assignment may leave the value as it was, or be in a step that is not over.
    const write = trace.notes.findLast(
      (note) =>
        note.time < time &&
        note.time > (author?.time ?? 0) &&
        isWrite(note) &&
        this.isAt(note, thing, key),
    );
    if (write) return this.fromNote(write, offset);
    if (!author) return undefined;

    const earlier = states[states.indexOf(since) - 1] as State | undefined;
    const maker = earlier
      ? author.notes.findLast(
          (note) =>
            note.time < since.time &&
            partsOf(note)[0]?.value === thing &&
            note.expression.node.type === "CallExpression",
        )
      : author.notes.find((note) => note.time > since.time && note.value === thing);
    const changed = [...since.entries].filter(
      ([each, item]) => !earlier?.entries.has(each) || !isSame(earlier.entries.get(each), item),
    );
    const isLiteral = /^(Array|Object)Expression$/.test(maker?.expression.node.type ?? "");
    const isBulk =
      changed.length > 1 && !isLiteral && changed.every(([, item]) => isSame(item, value));
    if (!earlier && maker && /^(Identifier|MemberExpression)$/.test(maker.expression.node.type))
      return undefined;
    const isAtOnce = isBulk && !maker?.exits.length;
    return (
      (maker && !isAtOnce && this.among(maker, thing, key, value, offset)) || {
        step: author,
        isBulk,
      }
    );
  }

  /** The latest step that changed a thing or its rows, or else made it. */
  lastChange(thing: Thing, time: number): (ValueOrigin & { isMaking: boolean }) | undefined {
    const all = [thing, ...thing.at(time).entries.values()].filter((each) => each instanceof Thing);
    const [owner, state] = all
      .map((each) => [each, each.at(time)] as const)
      .sort(([, a], [, b]) => b.time - a.time)[0];
    const step = this.trace.authors.get(state);
    return step && { step, isMaking: state === owner.states[0] };
  }

  /** Where a character of a text came from, given the call or the operation that put the text together. */
  fromPieces(note: Note, text: string, offset: number): ValueOrigin | undefined {
    const { node } = note.expression;
    let from = 0;
    const covers = (value: Value): number | undefined => {
      const piece = value instanceof Thing ? "" : String(value);
      const start = piece ? text.indexOf(piece, from) : -1;
      if (start < 0) return undefined;
      from = start + piece.length;
      return start <= offset && offset < from ? offset - start : undefined;
    };
    for (const [index, part] of partsOf(note).entries()) {
      if (node.type === "TemplateLiteral") from += node.quasis[index].value.cooked?.length ?? 0;
      const { value, time } = part;
      for (const [key, item] of value instanceof Thing && value.kind === "array"
        ? value.at(time).entries
        : []) {
        const inner = covers(item);
        if (inner !== undefined) return this.fromPlace(value as Thing, key, time, inner);
      }
      const inner = covers(value);
      if (inner !== undefined) return this.fromNote(part, inner);
    }
    return undefined;
  }

  private isAt(note: Note, thing: Thing, key: Value): boolean {
    const place = placeOf(note);
    return place?.[0] === thing && place[1] === key;
  }

  private behind(note: Note, offset?: number): ValueOrigin | undefined {
    const { expression, value, exits, time } = note;
    const { node } = expression;
    const [parts, exit] = [partsOf(note), exits.at(-1)];
    const last = parts.at(-1);
    if (exit && isSame(exit.exit!.value, value)) return this.fromExit(exit, offset);
    if (node.type === "Identifier") return this.fromVariable(note, value, offset);
    if (node.type === "MemberExpression") {
      const [thing, key] = placeOf(note) ?? [];
      if (thing?.at(time).entries.has(key)) return this.fromPlace(thing, key, time, offset);
      const isCharacter = typeof parts[0]?.value === "string" && typeof last?.value === "number";
      return isCharacter ? this.fromNote(parts[0], last.value as number) : undefined;
    }
    const isAssignment = node.type === "AssignmentExpression";
    if (
      /^(Conditional|Logical|Sequence)/.test(node.type) ||
      (isAssignment && node.operator === "=")
    )
      return last && isSame(last.value, value) ? this.fromNote(last, offset) : undefined;
    if (typeof value === "string" && offset !== undefined && isAssignment && last) {
      const kept = value.length - String(last.value).length;
      if (offset >= kept) return this.fromNote(last, offset - kept);
      const place = placeOf(note);
      return place
        ? this.fromPlace(...place, note.step.time, offset)
        : this.fromVariable(note, value.slice(0, kept), offset);
    }
    // Such as `get`, `pop` and `at`. An answer of true or false is more likely to be the method's own.
    const [owner] = parts;
    if (
      node.type === "CallExpression" &&
      owner?.value instanceof Thing &&
      typeof value !== "boolean"
    ) {
      const key = keyIn(owner.value.at(owner.time), value, parts[1]?.value);
      const isTaken =
        node.callee.type === "MemberExpression" &&
        /^(get|at|pop|shift|find)$/.test(Reflect.get(node.callee.property, "name"));
      if (key && isTaken) return this.fromPlace(owner.value, key[0], owner.time, offset);
    }
    return typeof value === "string" && offset !== undefined
      ? this.fromPieces(note, value, offset)
      : undefined;
  }

  /** Where an entry came from, among what went into the expression that put it there. */
  private among(
    maker: Note,
    thing: Thing,
    key: Value,
    value: Value,
    offset?: number,
  ): ValueOrigin | undefined {
    const parts = partsOf(maker);
    const exit =
      maker.exits.length === thing.at(maker.time).size ? maker.exits[key as number] : undefined;
    if (exit && isSame(exit.exit!.value, value)) return this.fromExit(exit, offset);
    const isNamed = ({ expression: { parent } }: Note): boolean =>
      parent.type === "Property" &&
      [Reflect.get(parent.key, "name"), Reflect.get(parent.key, "value")].includes(key);
    const same = parts.filter((part) => isSame(part.value, value));
    const own = same.find(isNamed) ?? same.find((part) => part === parts[key as number]);
    if (own ?? same.length > 0) return this.fromNote(own ?? same.at(-1)!, offset);
    // The second are for such as `[...map.values()]`.
    for (const { value: source, time } of [...parts, ...parts.flatMap(partsOf)]) {
      const inner = source instanceof Thing && keyIn(source.at(time), value, key);
      if (inner) return this.fromPlace(source, inner[0], time, offset);
    }
    return undefined;
  }

  private fromVariable(note: Note, value: Value, offset?: number): ValueOrigin | undefined {
    const variable =
      note.expression.node.type === "Identifier" ? note.expression.reads : note.expression.binds;
    if (!variable) return undefined;
    const { owner } = note.step.site;
    // Each call of a function has variables of its own, and a closure sees those of the call round it.
    const isInReach = ({ step, time }: Note): boolean =>
      time < note.time &&
      (variable.scope.type === "Program" ||
        step.site.owner !== owner ||
        step.first === note.step.first);
    const stores = this.trace.notes.filter(
      (each) => each.expression.binds === variable && isInReach(each),
    );
    // A closure keeps the variable of the turn or the call that made it, which may not be the latest.
    const alike = stores.filter((each) => isSame(each.value, value));
    const store =
      alike.length === 1 && alike[0].step.site.owner !== owner ? alike[0] : stores.at(-1);
    // A loop's counter takes each value in turn, and none of them is made wrongly.
    if (store && (store.step.site.isHead || store.step.site.kind === "loop")) return undefined;
    // `n++` has the value from before it.
    if (store && (isSame(store.value, value) || store.expression.node.type === "UpdateExpression"))
      return this.fromNote(store, offset);

    if (variable.kind === "parameter") {
      const { caller, time } = note.step.first!;
      const isArgument = (each: Note): boolean =>
        each.time < time &&
        isSame(each.value, value) &&
        /^(Call|New)Expression$/.test(each.expression.parent.type);
      const given = caller?.notes.findLast(isArgument);
      if (given) return this.fromNote(given, offset);
      // A built-in calls it for each item of a list.
      const call = caller?.notes.find(({ exits }) =>
        exits.some(({ first }) => first === note.step.first),
      );
      const [list] = call ? partsOf(call) : [];
      const turn = call?.exits.findIndex(({ first }) => first === note.step.first);
      const key = list?.value instanceof Thing && keyIn(list.value.at(time), value, turn);
      return key ? this.fromPlace(list.value as Thing, key[0], time, offset) : undefined;
    }
    const place = this.takenFrom(variable.id, value, note);
    return place && this.fromPlace(...place, offset);
  }

  /** For the variable of a `for...of` or of a pattern, the entry that it got. */
  takenFrom(
    id: AnyNode,
    value: Value,
    { time, step }: Note,
  ): [Thing, Value, time: number] | undefined {
    const holder = this.trace.notes.findLast(({ expression: { node, parent }, time: then }) => {
      const names =
        parent.type === "ForOfStatement"
          ? parent.left
          : parent.type === "VariableDeclarator"
            ? parent.id
            : undefined;
      return (
        then < time && names && names !== node && names.start <= id.start && id.end <= names.end
      );
    });
    if (!(holder?.value instanceof Thing)) return undefined;
    let turn = -1;
    for (let at: Step | undefined = step; at && at.number >= holder.step.number; at = at.previous)
      if (at.site === holder.step.site) turn++;
    const isLoop = holder.expression.parent.type === "ForOfStatement";
    const key = keyIn(holder.value.at(time), value, isLoop ? turn : Reflect.get(id, "name"));
    return key && [holder.value, key[0], time];
  }
}
