// Finds the method behind an export, since the file's other methods call that and not the export.
import { isFunction, unwrap, walk, type Binding } from "@gridbook/source";
import type { AnyNode, Program } from "acorn";

export interface BackingMethod {
  /** Code for the object that has the method. */
  owner: string;
  key: string;
  /** Whether the export is a function that passes its arguments on. */
  isWrapped: boolean;
}

type Place = [owner: AnyNode, key: string | undefined];

export function backingMethodOf(tree: Program, binding: Binding): BackingMethod | undefined {
  const { value, local, statement } = binding;
  const place = isFunction(value)
    ? forwardedTo(value.params, value.body, local)
    : value
      ? memberIn(value)
      : takenFrom(unwrap(statement), local);
  const [owner, key] = [place && pathOf(place[0]), place?.[1]];
  if (!owner || !key || !definesMethod(tree, key)) return undefined;
  return { owner, key, isWrapped: isFunction(value) };
}

const keyOf = (key: AnyNode, isComputed: boolean): string | undefined =>
  key.type === "Identifier" && !isComputed ? key.name : undefined;

/** `game.f`, or `game.f.bind(game)`. */
function memberIn(node: AnyNode): Place | undefined {
  if (node.type === "MemberExpression") return [node.object, keyOf(node.property, node.computed)];
  if (node.type !== "CallExpression" || node.arguments.length !== 1) return undefined;
  const [method, key] = memberIn(node.callee) ?? [];
  return key === "bind" ? memberIn(method!) : undefined;
}

/** `const { f } = game`. */
function takenFrom(node: AnyNode, local: string): Place | undefined {
  for (const { id, init } of node.type === "VariableDeclaration" ? node.declarations : []) {
    for (const each of id.type === "ObjectPattern" ? id.properties : []) {
      if (init && each.type === "Property" && keyOf(each.value, false) === local)
        return [init, keyOf(each.key, each.computed)];
    }
  }
  return undefined;
}

/** `f(a, b) { return game.f(a, b); }`. A method that takes anything else is another function. */
function forwardedTo(params: AnyNode[], body: AnyNode, name: string): Place | undefined {
  const only = body.type === "BlockStatement" && body.body.length === 1 ? body.body[0] : body;
  const call =
    only.type === "ReturnStatement"
      ? only.argument
      : only.type === "ExpressionStatement"
        ? only.expression
        : only;
  if (call?.type !== "CallExpression") return undefined;
  const spell = (node: AnyNode): string | undefined =>
    node.type === "RestElement" || node.type === "SpreadElement"
      ? `...${spell(node.argument)}`
      : keyOf(node, false);
  const names = params.map(spell);
  const place = memberIn(call.callee);
  const isAlike = names.every(Boolean) && `${names}` === `${call.arguments.map(spell)}`;
  return isAlike && place?.[1] === name ? place : undefined;
}

/** Code that gives the object again, with no side effect. */
function pathOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  const [owner, key] =
    node.type === "NewExpression" ? [node.callee, "prototype"] : (memberIn(node) ?? []);
  const path = owner && pathOf(owner);
  return path && key && `${path}.${key}`;
}

/** In `has(x) { return seen.has(x); }` the method is a built-in, and no part of the assignment. */
function definesMethod(tree: Program, name: string): boolean {
  let isFound = false;
  walk(tree, (node) => {
    if ("key" in node && "computed" in node)
      isFound ||= keyOf(node.key, node.computed) === name && isFunction(node.value);
  });
  return isFound;
}
