// Finds the method behind an export such as `export const f = game.f`. The file's other methods call
// `this.f` and not the export, so the method must be tracked and replaced as well.
import { isFunction, unwrap, walk, type Binding } from "@gridbook/source";
import type { AnyNode, Program } from "acorn";

export interface BackingMethod {
  /** Code for the object that has the method. */
  owner: string;
  key: string;
  /** Whether the export is a function that passes its arguments on. */
  isWrapped: boolean;
}

/** `owner.key`. It has no key if that is computed. */
interface PropertyPath {
  owner: AnyNode;
  key?: string;
}

export function backingMethodOf(tree: Program, binding: Binding): BackingMethod | undefined {
  const property = propertyBehind(binding);
  if (!property?.key) return undefined;
  const owner = codeFor(property.owner);
  if (!owner || !definesMethod(tree, property.key)) return undefined;
  return { owner, key: property.key, isWrapped: isFunction(binding.value) };
}

function propertyBehind({ value, local, statement }: Binding): PropertyPath | undefined {
  if (isFunction(value)) return propertyForwardedTo(value.params, value.body, local);
  if (value) return propertyReadBy(value);
  return propertyDestructured(unwrap(statement), local);
}

const plainNameOf = (key: AnyNode, isComputed = false): string | undefined =>
  key.type === "Identifier" && !isComputed ? key.name : undefined;

/** `game.f`, or `game.f.bind(game)`. */
function propertyReadBy(node: AnyNode): PropertyPath | undefined {
  if (node.type === "MemberExpression")
    return { owner: node.object, key: plainNameOf(node.property, node.computed) };
  if (node.type !== "CallExpression" || node.arguments.length !== 1) return undefined;
  const callee = propertyReadBy(node.callee);
  return callee?.key === "bind" ? propertyReadBy(callee.owner) : undefined;
}

/** `const { f } = game`. */
function propertyDestructured(node: AnyNode, local: string): PropertyPath | undefined {
  if (node.type !== "VariableDeclaration") return undefined;
  for (const { id, init } of node.declarations) {
    if (id.type !== "ObjectPattern" || !init) continue;
    for (const property of id.properties) {
      if (property.type === "Property" && plainNameOf(property.value) === local)
        return { owner: init, key: plainNameOf(property.key, property.computed) };
    }
  }
  return undefined;
}

/** `f(a, b) { return game.f(a, b); }`. A method that takes other arguments is another function. */
function propertyForwardedTo(
  params: AnyNode[],
  body: AnyNode,
  name: string,
): PropertyPath | undefined {
  const call = soleExpressionIn(body);
  if (call?.type !== "CallExpression") return undefined;
  const paramNames = params.map(spellArgument);
  const argumentNames = call.arguments.map(spellArgument);
  const passesAllOn = paramNames.every(Boolean) && paramNames.join() === argumentNames.join();
  const callee = propertyReadBy(call.callee);
  return passesAllOn && callee?.key === name ? callee : undefined;
}

function soleExpressionIn(body: AnyNode): AnyNode | null | undefined {
  const only = body.type === "BlockStatement" && body.body.length === 1 ? body.body[0] : body;
  if (only.type === "ReturnStatement") return only.argument;
  return only.type === "ExpressionStatement" ? only.expression : only;
}

/** `a` or `...rest`. */
function spellArgument(node: AnyNode): string | undefined {
  const isSpread = node.type === "RestElement" || node.type === "SpreadElement";
  return isSpread ? `...${spellArgument(node.argument)}` : plainNameOf(node);
}

/** Code that gives the object again, with no side effect. The methods of `new Game()` are on `Game.prototype`. */
function codeFor(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  const property =
    node.type === "NewExpression" ? { owner: node.callee, key: "prototype" } : propertyReadBy(node);
  if (!property?.key) return undefined;
  const owner = codeFor(property.owner);
  return owner && `${owner}.${property.key}`;
}

/** In `has(x) { return seen.has(x); }` the method is a built-in, and no part of the assignment. */
function definesMethod(tree: Program, name: string): boolean {
  let isFound = false;
  walk(tree, (node) => {
    if ("key" in node && "computed" in node)
      isFound ||= plainNameOf(node.key, node.computed) === name && isFunction(node.value);
  });
  return isFound;
}
