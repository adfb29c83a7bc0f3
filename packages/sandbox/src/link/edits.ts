// Code that a trace or an experiment inserts into a program, and the tests of where it is safe to
// wrap an expression in a call.
import { type AnyNode, isClass, isFunction } from "@gridbook/source";

/** For each top-level statement, the texts to insert, in order. */
export type Edits = Map<AnyNode, [at: number, text: string][]>;

/** Variables for an experiment's code: the site at which a change is switched on, and which change. */
export const SPOT = "$spot$";
export const CHANGE = "$change$";
/** The function to which that code reports a value. */
export const PROBE = "$probe$";

/** Wrapping the `a?.b` of `a?.b.c` would end its short circuit. */
export function isOptional(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}

/** Whether a node is what an assignment, a loop or a `delete` writes to. */
export function isTarget(node: AnyNode, parent: AnyNode): boolean {
  const holder = parent as Partial<Record<"left" | "argument" | "value", AnyNode>>;
  if (/^(Assignment|ForOf|ForIn)/.test(parent.type)) return holder.left === node;
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
}

/**
 * Whether a node is evaluated for its value alone, so that it means the same inside a call or
 * brackets. `isInPattern` is for the properties of a pattern, which look like an object's.
 */
export function isPlainValue(node: AnyNode, parent: AnyNode, isInPattern = false): boolean {
  if (!/Expression$|^(Identifier|Literal|TemplateLiteral)$/.test(node.type)) return false;
  // These would lose the names that they get from their place.
  if (isFunction(node) || isClass(node)) return false;
  if (isTarget(node, parent) || isOptional(node)) return false;
  const isParents = (key: string): boolean => Reflect.get(parent, key) === node;
  if (isParents("key") || isParents("property")) {
    const isShorthand = isParents("key") && isParents("value");
    return Reflect.get(parent, "computed") && !isShorthand;
  }
  if (parent.type === "Property") return !isInPattern && !parent.shorthand;
  // `typeof x` is allowed where `x` is not declared, and `typeof f(x)` is not.
  if (parent.type === "UnaryExpression")
    return parent.operator !== "typeof" || node.type !== "Identifier";
  if (isFunction(parent)) return isParents("body");
  if (/^(Import|Meta|Catch|Class|Export)/.test(parent.type)) return false;
  return !["callee", "tag", "quasi", "id", "label"].some(isParents);
}
