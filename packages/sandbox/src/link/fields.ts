// Pairs the fields of a student's class with those of the reference's. A stand-in method that reads
// `this.items` must get the student's `this.list`. Fields are paired by name, or else by how they are used.
import { ensured } from "@gridbook/common";
import {
  type AnyNode,
  type FunctionNode,
  isClass,
  isFunction,
  type Program,
  type Unit,
  walk,
} from "@gridbook/source";
import { PRIVATE } from "../protocol";

interface Field {
  name: string;
  /** The members that mention it, and those of them that assign to it. */
  users: Set<string>;
  writers: Set<string>;
  /** What it first holds, as far as the code shows: "Array", "number", or "parameter 0". */
  initial?: string;
}

/** The name that a member has once private names are made ordinary. */
export function memberNameOf(key: AnyNode, isComputed: boolean): string | undefined {
  if (key.type === "PrivateIdentifier") return PRIVATE + key.name;
  return key.type === "Identifier" && !isComputed ? key.name : undefined;
}

/** Gives a field's `initial`. `params` are those of the constructor. */
function describeValue(value?: AnyNode | null, params: AnyNode[] = []): string | undefined {
  switch (value?.type) {
    case "Literal":
      return value.value === null ? undefined : typeof value.value;
    case "ArrayExpression":
      return "Array";
    case "ObjectExpression":
      return "Object";
    case "NewExpression":
      return Reflect.get(value.callee, "name");
    case "Identifier": {
      const index = params
        .map((param) => (param.type === "AssignmentPattern" ? param.left : param))
        .findIndex((param) => param.type === "Identifier" && param.name === value.name);
      return index < 0 ? undefined : `parameter ${index}`;
    }
    default:
      return undefined;
  }
}

const fieldNamed = (fields: Map<string, Field>, name: string): Field =>
  ensured(fields, name, () => ({ name, users: new Set(), writers: new Set() }));

/** Adds to `fields` each `this.x` that a method reads or writes. */
function noteUses(fields: Map<string, Field>, methodName: string, method: FunctionNode): void {
  walk(method, (node, parent) => {
    if (node.type !== "MemberExpression" || node.object.type !== "ThisExpression") return;
    const name = memberNameOf(node.property, node.computed);
    const isCalled = parent?.type === "CallExpression" && parent.callee === node;
    if (!name || isCalled) return;

    const field = fieldNamed(fields, name);
    const isAssigned = parent?.type === "AssignmentExpression" && parent.left === node;
    field.users.add(methodName);
    if (isAssigned || parent?.type === "UpdateExpression") field.writers.add(methodName);
    if (isAssigned && methodName === "constructor")
      field.initial ??= describeValue(parent.right, method.params);
  });
}

/** The fields that a class's objects have, apart from those of the class that it extends. */
function fieldsOf(program: Program, className: string, unhidden: Unit[] = []): Field[] {
  const node = program.found.get(className)?.binding?.value;
  if (!isClass(node)) return [];
  const baseName = Reflect.get(node.superClass ?? {}, "name");
  const inherited = baseName && baseName !== className ? fieldsOf(program, baseName) : [];
  const excluded = new Set(inherited.map(({ name }) => name));

  const fields = new Map<string, Field>();
  for (const member of node.body.body) {
    if (member.type === "StaticBlock" || member.static) continue;
    const name = memberNameOf(member.key, member.computed);
    if (!name) continue;
    if (isFunction(member.value)) {
      excluded.add(name);
      noteUses(fields, name, member.value);
    } else {
      fieldNamed(fields, name).initial ??= describeValue(member.value);
    }
  }
  // Linking gives a private name to a field that would hide a method.
  for (const { owner, member } of unhidden) {
    if (owner !== className || member === undefined) continue;
    const name = PRIVATE + member;
    fields.set(name, { ...fieldNamed(fields, member), name });
  }
  return [...fields.values()].filter(({ name }) => !excluded.has(name));
}

/** Scores of `likeness`. A likeness of use scores from 0 to 2, so a name always counts for more. */
const SAME_NAME = 4;
const SIMILAR_NAME = 3;
const INCOMPATIBLE = -1;

const bareName = ({ name }: Field): string =>
  name.replace(PRIVATE, "").replace(/^_+/, "").toLowerCase();

const hasKnownType = ({ initial }: Field): boolean =>
  Boolean(initial && !initial.startsWith("parameter"));

function likeness(a: Field, b: Field): number {
  if (a.name === b.name) return SAME_NAME;
  if (bareName(a) === bareName(b)) return SIMILAR_NAME;
  if (hasKnownType(a) && hasKnownType(b) && a.initial !== b.initial) return INCOMPATIBLE;
  const startsAlike = Boolean(a.initial) && a.initial === b.initial;
  const usersOfBoth = [...a.users].filter((user) => b.users.has(user)).length;
  const usersOfEither = a.users.size + b.users.size - usersOfBoth;
  return Number(startsAlike) + usersOfBoth / Math.max(usersOfEither, 1);
}

/** By the name of the reference's field, that of the student's. The likeliest pairs are made first. */
function pairUp(referenceFields: Field[], studentFields: Field[]): Map<string, string> {
  const candidates = referenceFields
    .flatMap((reference) =>
      studentFields.map((student) => ({ reference, student, score: likeness(reference, student) })),
    )
    .filter(({ score }) => score !== INCOMPATIBLE)
    .sort((a, b) => b.score - a.score);
  const pairs = new Map<string, string>();
  for (const { reference, student } of candidates) {
    const isTaken = pairs.has(reference.name) || [...pairs.values()].includes(student.name);
    if (!isTaken) pairs.set(reference.name, student.name);
  }
  return pairs;
}

/** By class and by the reference's field, the student's. `unhidden` is as in `LinkOptions`. */
export function pairFields(
  student: Program,
  reference: Program,
  unhidden: Unit[],
): Record<string, Record<string, string>> {
  const classes = [...reference.found.keys()].map((name) => {
    const pairs = pairUp(fieldsOf(reference, name), fieldsOf(student, name, unhidden));
    return [name, Object.fromEntries(pairs)];
  });
  return Object.fromEntries(classes);
}

/**
 * Undefined if every field of a class has a partner in the reference's. Otherwise, the members that
 * only read one of the student's unpaired fields. No stand-in would keep that field up to date for them.
 */
export function readersOfOtherFields(
  student: Program,
  reference: Program,
  className: string,
): string[] | undefined {
  const referenceFields = fieldsOf(reference, className);
  const studentFields = fieldsOf(student, className);
  const paired = [...pairUp(referenceFields, studentFields).values()];
  if (paired.length === Math.max(referenceFields.length, studentFields.length)) return undefined;
  return studentFields
    .filter(({ name, users }) => !paired.includes(name) && users.size > 1)
    .flatMap(({ users, writers }) => [...users].filter((user) => !writers.has(user)));
}
