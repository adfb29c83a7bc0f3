// Finds the uses of a method or a global by its name, for rules such as "sort" and "Math.max".
import type { AnyNode } from "acorn";
import type { SourceFile } from "./program";
import { isCalled, type Reach } from "./reach";
import { keyOf } from "./tree";

/** The same method, in the form that gives a copy. */
const COPYING_FORMS: Record<string, string> = {
  sort: "toSorted",
  reverse: "toReversed",
  splice: "toSpliced",
};

const METHOD_OWNERS = [Array, String, Number, Map, Set, RegExp, Date, Object];

const isBuiltInMethod = (key: string): boolean =>
  [Math, JSON, ...METHOD_OWNERS, ...METHOD_OWNERS.map(({ prototype }) => prototype)].some(
    (owner) => typeof Object.getOwnPropertyDescriptor(owner, key)?.value === "function",
  );

/** A member of some object. `object` is missing for a global or a top-level name. */
interface MemberReference {
  object?: AnyNode;
  key?: string;
}

const MAX_ALIASES = 10;

/** The nodes among these that use `path`, which is "sort", ".sort", "parseInt" or "Math.max". */
export function usesOfName(
  path: string,
  nodes: AnyNode[],
  reach: Reach,
  { scopes, tree }: SourceFile,
): AnyNode[] {
  const [key, owner] = path.split(".").reverse();
  const isKey = (name?: string): boolean =>
    name === key || (Object.hasOwn(COPYING_FORMS, key) && name === COPYING_FORMS[key]);

  /** What a node stands for, seen through `const M = Math` and `const { max } = Math`. */
  function memberOf(node: AnyNode, hops = MAX_ALIASES): MemberReference | undefined {
    if (node.type === "MemberExpression") return { object: node.object, key: keyOf(node) };
    const [use] = node.type === "Identifier" && hops > 0 ? scopes.usesIn(node) : [];
    if (!use) return undefined;
    const declaration = use.declarations.at(-1);
    if (!declaration) return { key: use.id.name };
    const origin =
      takenApart(declaration.id) ?? (declaration.value && memberOf(declaration.value, hops - 1));
    return origin ?? (declaration.scope === tree ? { key: use.id.name } : undefined);
  }

  function takenApart(id: AnyNode): MemberReference | undefined {
    const property = reach.parentOf(id);
    const pattern = property?.type === "Property" ? reach.parentOf(property) : undefined;
    const declarator = pattern && reach.parentOf(pattern);
    if (!property || declarator?.type !== "VariableDeclarator" || !declarator.init)
      return undefined;
    return { object: declarator.init, key: keyOf(property) };
  }

  /** `options.sort` may be data. It is the method if it is called, or read from a built-in. */
  function isMethod(node: AnyNode, object: AnyNode): boolean {
    if (isCalled(node, reach.parentOf(node)) || object.type === "ArrayExpression") return true;
    const holder = memberOf(object);
    return (
      holder?.key === "prototype" || /^(Math|JSON|Object|Array|Number)$/.test(holder?.key ?? "")
    );
  }

  return nodes.filter((node) => {
    const member = memberOf(node);
    if (!member || !isKey(member.key)) return false;
    if (!member.object) return owner === undefined;
    if (owner) return memberOf(member.object)?.key === owner;
    return !isBuiltInMethod(key) || isMethod(node, member.object);
  });
}
