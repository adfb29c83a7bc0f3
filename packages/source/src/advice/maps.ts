// Finds a Map that is used with [ ], as if it were an array or an object.
import { ensured } from "@gridbook/common";
import type { AnyNode, MemberExpression } from "acorn";
import type { SourceFile } from "../program";
import { isClass, walk } from "../tree";
import { fieldOf, keyOf } from "./classes";

/** What is done with one variable, or one field of a class. */
interface Holder {
  values: AnyNode[];
  indexed: MemberExpression[];
  isUsedAsMap?: boolean;
}

const isNewMap = (node: AnyNode): boolean =>
  node.type === "NewExpression" && Reflect.get(node.callee, "name") === "Map";

/** Whether the parent node of a use of a Map reads its entries, or hands it to a test that will. */
function needsEntries(parent: AnyNode, statements: AnyNode[]): boolean {
  if (parent.type === "MemberExpression")
    return Object.hasOwn(Map.prototype, keyOf(parent.property));
  if (parent.type !== "ReturnStatement") return parent.type === "ForOfStatement";
  const topLevel = statements.find(({ end }) => parent.start < end);
  return topLevel?.type.startsWith("Export") ?? false;
}

/** A Map that is only ever used as an object works as one, so it is left alone. */
export function indexedMapsIn({ tree, scopes }: SourceFile): Set<AnyNode> {
  const holders = new Map<unknown, Holder>();
  const holderOf = (key: unknown): Holder =>
    ensured(holders, key, () => ({ values: [], indexed: [] }));
  // A parameter or an import has a value that the text does not show. Its name stands for that, and is no Map.
  for (const each of scopes.declarations)
    if (each.value || each.kind !== "variable") holderOf(each).values.push(each.value ?? each.id);
  const variables = new Map<AnyNode, unknown>(
    scopes.usesIn(tree).map(({ id, declarations }) => [id, declarations[0]]),
  );
  const classes: AnyNode[] = [];
  walk(tree, (node, parent) => {
    if (isClass(node)) classes.push(node);
    const field = node.type === "PropertyDefinition" ? keyOf(node.key) : fieldOf(node);
    const enclosingClass = classes.findLast(({ end }) => node.start < end);
    const key = field ? `${enclosingClass?.start} ${field}` : variables.get(node);
    if (!key || !parent) return;
    const holder = holderOf(key);
    if (node.type === "PropertyDefinition") {
      if (node.value) holder.values.push(node.value);
    } else if (parent.type === "AssignmentExpression" && parent.left === node)
      holder.values.push(parent.right);
    else if (parent.type === "MemberExpression" && parent.computed && parent.object === node)
      holder.indexed.push(parent);
    else holder.isUsedAsMap ||= needsEntries(parent, tree.body);
  });
  return new Set(
    [...holders.values()].flatMap(({ values, indexed, isUsedAsMap }) =>
      isUsedAsMap && values.length > 0 && values.every(isNewMap) ? indexed : [],
    ),
  );
}
