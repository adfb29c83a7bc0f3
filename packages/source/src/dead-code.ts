// Finds code that can never run, such as the body of `if (false)`. A rule is not kept by such code.
import type { AnyNode } from "acorn";
import { isFunction } from "./tree";

/** Gives the first value of the constant that a name means. */
type LookUp = (name: AnyNode) => AnyNode | null | undefined;

/** A value that is known from the text alone. */
type ConstantValue = { value: unknown } | undefined;

const MAX_DEPTH = 20;

const COMPARISONS: Record<string, (left: never, right: never) => boolean> = {
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

function constantOf(
  node: AnyNode | null | undefined,
  lookUp: LookUp,
  depth: number,
): ConstantValue {
  if (!node || depth > MAX_DEPTH) return undefined;
  if (node.type === "Literal") return { value: node.value };
  if (node.type === "Identifier") return constantOf(lookUp(node), lookUp, depth + 1);
  if (node.type === "UnaryExpression" && node.operator === "!") {
    const truth = truthOf(node.argument, lookUp, depth + 1);
    return truth === undefined ? undefined : { value: !truth };
  }
  if (node.type !== "BinaryExpression" || !(node.operator in COMPARISONS)) return undefined;
  const left = constantOf(node.left, lookUp, depth + 1);
  const right = constantOf(node.right, lookUp, depth + 1);
  // Between two types, `==` converts, and that is not followed here.
  if (!left || !right || typeof left.value !== typeof right.value) return undefined;
  return { value: COMPARISONS[node.operator](left.value as never, right.value as never) };
}

/** Whether a condition is always true or always false. Undefined if it may be either. */
function truthOf(node: AnyNode | null | undefined, lookUp: LookUp, depth = 0): boolean | undefined {
  if (node?.type !== "LogicalExpression" || node.operator === "??") {
    const known = constantOf(node, lookUp, depth);
    return known && Boolean(known.value);
  }
  const deciding = node.operator === "||";
  const sides = [node.left, node.right].map((side) => truthOf(side, lookUp, depth + 1));
  if (sides.includes(deciding)) return deciding;
  return sides.includes(undefined) ? undefined : !deciding;
}

const JUMP = /^(Return|Throw|Break|Continue)Statement$/;

export function isDead(node: AnyNode, parent: AnyNode | undefined, lookUp: LookUp): boolean {
  switch (parent?.type) {
    case "IfStatement":
    case "ConditionalExpression":
      return node !== parent.test && truthOf(parent.test, lookUp) === (node === parent.alternate);
    case "WhileStatement":
    case "ForStatement":
      return node === parent.body && truthOf(parent.test, lookUp) === false;
    case "LogicalExpression":
      if (node !== parent.right || parent.operator === "??") return false;
      return truthOf(parent.left, lookUp) === (parent.operator === "||");
    case "BlockStatement": {
      const jump = parent.body.find(({ type }) => JUMP.test(type));
      // A function's declaration is hoisted above the jump.
      return jump !== undefined && node.start >= jump.end && !isFunction(node);
    }
    default:
      return false;
  }
}
