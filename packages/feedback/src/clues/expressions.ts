// Reads one expression in a trace: the values of its parts, and the entry that it reads or writes.
import { type Note, Thing, type Value } from "@gridbook/sandbox";
import type { AnyNode } from "@gridbook/source";

/** An element of an array, or a field of an object. */
export interface EntryRef {
  thing: Thing;
  key: Value;
}

export const isWrite = ({ expression: { node } }: Note): boolean =>
  /^(Assignment|Update)/.test(node.type);

/** The notes of an expression's direct parts, in order: those of `a` and `b * c` for `a + b * c`. */
export function partsOf(note: Note): Note[] {
  const { notes } = note.step;
  const parts: Note[] = [];
  // A part is worked out just before the whole, so read backward until the notes leave the whole.
  for (let index = notes.lastIndexOf(note) - 1; index >= 0; index--) {
    const earlier = notes[index];
    if (!contains(note, earlier)) break;
    if (parts.length === 0 || !contains(parts[0], earlier)) parts.unshift(earlier);
  }
  return parts;
}

function contains({ expression: { node: outer } }: Note, { expression: { node } }: Note): boolean {
  return node !== outer && outer.start <= node.start && node.end <= outer.end;
}

/** The entry that an expression reads, or assigns to. */
export function entryOf(note: Note): EntryRef | undefined {
  const target = targetOf(note.expression.node);
  if (target.type !== "MemberExpression") return undefined;
  const [object, index] = partsOf(note);
  const thing = object?.value;
  if (!(thing instanceof Thing)) return undefined;
  // A dot or a bracket never reaches what a Map holds.
  if (thing.kind === "map") return { thing, key: undefined };

  const { property, computed } = target;
  const prefix = property.type === "PrivateIdentifier" ? "#" : "";
  const key = computed ? String(index?.value) : prefix + Reflect.get(property, "name");
  const isIndex = thing.kind === "array" && /^\d+$/.test(key);
  return { thing, key: isIndex ? Number(key) : key };
}

function targetOf(node: AnyNode): AnyNode {
  if (node.type === "AssignmentExpression") return node.left;
  if (node.type === "UpdateExpression") return node.argument;
  return node;
}

export const isSameEntry = (entry: EntryRef | undefined, other: EntryRef): boolean =>
  entry?.thing === other.thing && entry.key === other.key;
