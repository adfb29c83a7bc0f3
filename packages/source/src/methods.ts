// The functions that a file keeps under a key: methods, and those that it stores in an object.
import type { AnyNode } from "acorn";
import { isClass, isFunction, keyOf, walk } from "./tree";

export interface StoredFunction {
  name?: string;
  /** What is stored: a function, a class, or a name that may stand for one. */
  value: AnyNode;
  /** The class whose objects have it. */
  owner?: AnyNode;
  /** Otherwise, the name of the object that has it, such as `api` or `exports`. */
  holder?: string;
  /** Set if it is written as a member of its class. */
  isMember?: boolean;
}

/** `b` for `b`, `a.b` and `b: 1`. */
export function lastNameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  return /^(MemberExpression|Property)/.test(node.type) ? keyOf(node) : undefined;
}

/** The name that a value is given by the declaration, the assignment or the field round it. */
export function nameGivenBy(parent: AnyNode): string | undefined {
  if (parent.type === "AssignmentExpression") return lastNameOf(parent.left);
  return lastNameOf(parent.type === "VariableDeclarator" ? parent.id : parent);
}

/** A call may give a function, as `memoize(...)` and `bind(...)` do. */
const mayBeFunction = (node: AnyNode): boolean =>
  isFunction(node) || isClass(node) || /^(Identifier|CallExpression)$/.test(node.type);

/** `classNamed` gives the class, or the constructor function, that a name stands for. */
export function methodsIn(
  tree: AnyNode,
  classNamed: (name: AnyNode) => AnyNode | null | undefined = () => undefined,
): StoredFunction[] {
  const methods: StoredFunction[] = [];
  const classes: AnyNode[] = [];

  function placeOf(object: AnyNode): Pick<StoredFunction, "owner" | "holder"> {
    if (object.type === "ThisExpression") {
      const owner = classes.findLast(({ start, end }) => start < object.start && object.end < end);
      return owner ? { owner } : { holder: "this" };
    }
    const isPrototype = object.type === "MemberExpression" && keyOf(object) === "prototype";
    const owner = isPrototype && classNamed(object.object);
    return owner ? { owner } : { holder: lastNameOf(object) };
  }

  walk(tree, (node, parent) => {
    if (isClass(node)) {
      classes.push(node);
      for (const member of node.body.body) {
        if (member.type === "StaticBlock" || !member.value || !mayBeFunction(member.value))
          continue;
        methods.push({ name: keyOf(member), value: member.value, owner: node, isMember: true });
      }
    } else if (node.type === "ObjectExpression") {
      const holder = parent && nameGivenBy(parent);
      for (const property of node.properties) {
        if (property.type !== "Property" || !mayBeFunction(property.value)) continue;
        methods.push({ name: keyOf(property), value: property.value, holder });
      }
    } else if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      if (!mayBeFunction(node.right)) return;
      methods.push({ name: keyOf(node.left), value: node.right, ...placeOf(node.left.object) });
    }
  });
  return methods;
}
