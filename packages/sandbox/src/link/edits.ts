// Texts to insert into a program, as a trace and an experiment need.
import { type AnyNode, isClass, isFunction } from "@gridbook/source";

/** For each top-level statement, the texts to insert, in order. */
export type Edits = Map<AnyNode, [at: number, text: string][]>;

/** What edited code may use: the spot at which a change is switched on, which change that is, and the way to report a value. */
export const [SPOT, CHANGE, PROBE] = ["$spot$", "$change$", "$probe$"];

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
 * Whether a node is worked out for its value alone, so that it means the same inside a call or
 * brackets. `isInPattern` is for the properties of a pattern, which look like an object's.
 */
export function isPlainValue(node: AnyNode, parent: AnyNode, isInPattern = false): boolean {
  if (!/Expression$|^(Identifier|Literal|TemplateLiteral)$/.test(node.type)) return false;
  // These would lose the names that they get from their place.
  if (isFunction(node) || isClass(node)) return false;
  if (isTarget(node, parent) || isOptional(node)) return false;
  const is = (key: string): boolean => Reflect.get(parent, key) === node;
  if (is("key") || is("property"))
    return Reflect.get(parent, "computed") && !(is("key") && is("value"));
  if (parent.type === "Property") return !isInPattern && !parent.shorthand;
  if (parent.type === "UnaryExpression")
    return parent.operator !== "typeof" || node.type !== "Identifier";
  if (isFunction(parent)) return is("body");
  if (/^(Import|Meta|Catch|Class|Export)/.test(parent.type)) return false;
  return !["callee", "tag", "quasi", "id", "label"].some(is);
}
