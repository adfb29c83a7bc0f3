// Which of a student's fields stands for which of the reference's: the one that is named or used alike.
import type { Program, Unit } from "@gridbook/source";
import { type AnyNode, isClass, isFunction, walk } from "@gridbook/source";
import { PRIVATE } from "../protocol";

interface Field {
  /** The members that mention it. */
  users: Set<string>;
  writers: Set<string>;
  /** What it first holds, as far as the code shows: "Array", "number", or "parameter 0". */
  start?: string;
}

export const keyOf = (key: AnyNode, isComputed: boolean): string | undefined =>
  key.type === "PrivateIdentifier"
    ? PRIVATE + key.name
    : key.type === "Identifier" && !isComputed
      ? key.name
      : undefined;

const ownKeyIn = (node?: AnyNode): string | undefined =>
  node?.type === "MemberExpression" && node.object.type === "ThisExpression"
    ? keyOf(node.property, node.computed)
    : undefined;

function startOf(value: AnyNode | null | undefined, params: AnyNode[] = []): string | undefined {
  if (value?.type === "Literal") return value.value === null ? undefined : typeof value.value;
  if (value?.type === "NewExpression") return Reflect.get(value.callee, "name");
  if (value?.type !== "Identifier") return /^(Array|Object)Expression/.exec(value?.type ?? "")?.[1];
  const index = params.findIndex(
    (param) =>
      Reflect.get(param.type === "AssignmentPattern" ? param.left : param, "name") === value.name,
  );
  return index < 0 ? undefined : `parameter ${index}`;
}

/** The fields that a class's objects have, apart from those of the class that it extends. */
function fieldsOf(program: Program, name: string, unhidden: Unit[] = []): Map<string, Field> {
  const fields = new Map<string, Field>();
  const node = program.found.get(name)?.binding?.value;
  if (!isClass(node)) return fields;
  const fieldNamed = (key: string): Field =>
    fields.get(key) ?? fields.set(key, { users: new Set(), writers: new Set() }).get(key)!;
  const base = Reflect.get(node.superClass ?? {}, "name");
  const others = new Set(base && base !== name ? fieldsOf(program, base).keys() : []);
  for (const member of node.body.body) {
    const key =
      member.type !== "StaticBlock" && !member.static && keyOf(member.key, member.computed);
    if (!key) continue;
    const { value } = member;
    if (!isFunction(value)) {
      fieldNamed(key).start ??= startOf(value);
      continue;
    }
    others.add(key);
    walk(value, (each, parent) => {
      const field = ownKeyIn(each);
      if (!field || (parent?.type === "CallExpression" && parent.callee === each)) return;
      const isWrite =
        parent?.type === "UpdateExpression" ||
        (parent?.type === "AssignmentExpression" && parent.left === each);
      fieldNamed(field).users.add(key);
      if (isWrite) fieldNamed(field).writers.add(key);
      if (key === "constructor" && isWrite && parent.type === "AssignmentExpression")
        fieldNamed(field).start ??= startOf(parent.right, value.params);
    });
  }
  for (const { owner, member } of unhidden)
    if (owner === name) fields.set(PRIVATE + member, fieldNamed(member!));
  return new Map([...fields].filter(([key]) => !others.has(key)));
}

/** Negative for two that cannot hold the same data. */
function likeness([wanted, theirs]: [string, Field], [key, mine]: [string, Field]): number {
  const plain = (name: string): string =>
    name.replace(PRIVATE, "").replace(/^_+/, "").toLowerCase();
  if (plain(wanted) === plain(key)) return wanted === key ? 4 : 3;
  const areKnown = [theirs, mine].every(({ start }) => start && !start.startsWith("parameter"));
  if (areKnown && theirs.start !== mine.start) return -1;
  const shared = [...mine.users].filter((user) => theirs.users.has(user)).length;
  return (
    Number(Boolean(mine.start) && mine.start === theirs.start) +
    shared / (mine.users.size + theirs.users.size - shared || 1)
  );
}

function pairsIn(theirs: Map<string, Field>, mine: Map<string, Field>): Map<string, string> {
  const ranked = [...theirs].flatMap((a) =>
    [...mine].map((b) => ({ wanted: a[0], key: b[0], score: likeness(a, b) })),
  );
  const pairs = new Map<string, string>();
  for (const { wanted, key, score } of ranked.sort((a, b) => b.score - a.score))
    if (score >= 0 && !pairs.has(wanted) && ![...pairs.values()].includes(key))
      pairs.set(wanted, key);
  return pairs;
}

/** By class and by the reference's field, the student's. `unhidden` is as in `LinkOptions`. */
export const pairFields = (
  own: Program,
  reference: Program,
  unhidden: Unit[],
): Record<string, Record<string, string>> =>
  Object.fromEntries(
    [...reference.found.keys()].map((name) => [
      name,
      Object.fromEntries(pairsIn(fieldsOf(reference, name), fieldsOf(own, name, unhidden))),
    ]),
  );

/** Undefined if a class's fields pair off with the reference's. Otherwise, the members that only read one that is left over. */
export function readersOfOtherFields(
  own: Program,
  reference: Program,
  name: string,
): string[] | undefined {
  const [theirs, mine] = [reference, own].map((program) => fieldsOf(program, name));
  const paired = [...pairsIn(theirs, mine).values()];
  if (paired.length === Math.max(theirs.size, mine.size)) return undefined;
  return [...mine]
    .filter(([key, { users }]) => !paired.includes(key) && users.size > 1)
    .flatMap(([, { users, writers }]) => [...users].filter((user) => !writers.has(user)));
}
