// Reads how a function, a class or a method is written: its parameters, and whether the student has
// begun it.
import { groupBy, type Location } from "@gridbook/common";
import type { AnyNode, Class, Identifier } from "acorn";
import { isClass, isFunction, isRequireCall, locationOf, walk } from "./tree";
import { PLACEHOLDER } from "./units";

/** How a function, a class or a method is written. */
export interface Definition {
  at?: Location;
  /** Whether it is as in the starter file. */
  untouched: boolean;
  params?: string[];
  isStatic?: boolean;
  isGetter?: boolean;
  /** For a method that a field of the same name hides: each mention of that field, starting with the one that makes it. */
  hiddenBy?: AnyNode[];
}

/** A class's methods, by name. A field that holds a function is one too. */
export function methodsOf(node?: AnyNode | null): Map<string, Definition> {
  const methods = new Map<string, Definition>();
  if (!isClass(node)) return methods;
  const fields = dataFieldsOf(node);
  for (const member of node.body.body) {
    if (member.type === "StaticBlock" || member.computed) continue;
    if (member.key.type !== "Identifier" || !isFunction(member.value)) continue;
    const { name } = member.key;
    const { body, params } = member.value;
    const kind = member.type === "MethodDefinition" ? member.kind : "field";
    // The starter's constructor may call super, and set its parameter properties.
    const isConstructor = kind === "constructor" && body.type === "BlockStatement";
    const untouched = isConstructor ? isPlaceholderThrow(body.body.at(-1)) : isPlaceholder(body);
    // A getter and its setter are one method.
    const earlier = methods.get(name);
    methods.set(name, {
      at: earlier?.at ?? locationOf(member),
      untouched: untouched && (earlier?.untouched ?? true),
      params: paramsOf(params),
      isStatic: member.static,
      isGetter: earlier?.isGetter || kind === "get",
      hiddenBy: kind === "method" && !member.static ? fields.get(name) : undefined,
    });
  }
  return methods;
}

/** A call's result does not count as data, since it may be a bound method. */
const isData = (value: AnyNode): boolean => !isFunction(value) && value.type !== "CallExpression";

/** By name, the mentions of each field that a class gives data to. Those that give it come first. */
function dataFieldsOf(node: AnyNode & Class): Map<string, AnyNode[]> {
  const writes: Identifier[] = [];
  const others: Identifier[] = [];
  for (const member of node.body.body) {
    if (member.type === "StaticBlock" || member.static || member.computed) continue;
    if (member.key.type === "Identifier" && !isFunction(member.value)) writes.push(member.key);
    walk(member, (each, parent) => {
      if (isClass(each)) return "skip";
      const field = fieldOfThis(each);
      if (!field) return undefined;
      const isAssigned = parent?.type === "AssignmentExpression" && parent.left === each;
      const isCalled = parent?.type === "CallExpression" && parent.callee === each;
      if (isAssigned && isData(parent.right)) writes.push(field);
      else if (!isCalled) others.push(field);
      return undefined;
    });
  }
  const names = new Set(writes.map(({ name }) => name));
  const mentions = [...writes, ...others.filter(({ name }) => names.has(name))];
  return groupBy(mentions, ({ name }) => name);
}

/** The `x` of `this.x`. */
function fieldOfThis(node: AnyNode): Identifier | undefined {
  if (node.type !== "MemberExpression" || node.object.type !== "ThisExpression") return undefined;
  return !node.computed && node.property.type === "Identifier" ? node.property : undefined;
}

/** The names that a caller must supply, or undefined for a list that takes anything. */
export function paramsOf(params: AnyNode[]): string[] | undefined {
  if (params.some((param) => param.type === "RestElement")) return undefined;
  return params.map((param) => {
    const target = param.type === "AssignmentPattern" ? param.left : param;
    return target.type === "Identifier" ? target.name : "…";
  });
}

/** Whether a function, a class with these `methods`, or a constant's value is as in a starter file. */
export function isUntouched(
  node: AnyNode | null | undefined,
  methods: Map<string, Definition>,
): boolean {
  if (isFunction(node)) return isPlaceholder(node.body);
  if (isClass(node))
    return methods.size > 0 && [...methods.values()].every((each) => each.untouched);
  return node?.type === "Identifier" && node.name === "undefined";
}

function isPlaceholder(body: AnyNode): boolean {
  if (body.type !== "BlockStatement") return false;
  // A script's starter may require modules.
  const work = body.body.filter((statement) => !onlyRequires(statement));
  return work.length === 0 || (work.length === 1 && isPlaceholderThrow(work[0]));
}

const onlyRequires = (node: AnyNode): boolean =>
  node.type === "VariableDeclaration" && node.declarations.every(({ init }) => isRequireCall(init));

function isPlaceholderThrow(node?: AnyNode): boolean {
  if (node?.type !== "ThrowStatement" || node.argument.type !== "NewExpression") return false;
  const [message] = node.argument.arguments;
  return message?.type === "Literal" && message.value === PLACEHOLDER;
}
