// The one way through a syntax tree. It needs no recursion, so no tree is too deep for it.
import type { Location } from "@gridbook/common";
import type { AnyNode, CallExpression, Class, SourceLocation } from "acorn";
import { traverse, VisitorOption } from "estraverse";

export type { AnyNode };

/** `visit` may return "skip", to leave out what is inside a node. */
export function walk(
  root: AnyNode,
  visit: (node: AnyNode, parent?: AnyNode) => unknown,
  leave?: () => void,
): void {
  traverse(root as never, {
    fallback: "iteration",
    enter: (node, parent) =>
      visit(node as AnyNode, (parent as AnyNode) ?? undefined) === "skip"
        ? VisitorOption.Skip
        : undefined,
    leave: () => void leave?.(),
  });
}

/** In the order in which they are written. */
export function childrenOf(node: AnyNode): AnyNode[] {
  const children = new Set<AnyNode>();
  walk(node, (child, parent) => {
    if (!parent) return undefined;
    children.add(child);
    return "skip";
  });
  return [...children].sort((a, b) => a.start - b.start);
}

export function locationOf({ loc }: AnyNode, edge: "start" | "end" = "start"): Location {
  // Every tree is parsed with locations and a file's name.
  const place = loc as SourceLocation & { source: string };
  return { file: place.source, line: place[edge].line };
}

export function includesLine(node: AnyNode, line: number): boolean {
  return locationOf(node).line <= line && line <= locationOf(node, "end").line;
}

/** Where a node does its work. A chain of calls may span lines, and each call is on the line of its name. */
export const focusOf = (node: AnyNode): AnyNode =>
  node.type === "CallExpression" && node.callee.type === "MemberExpression"
    ? node.callee.property
    : node;

/** A statement without its `export` or `export default`. */
export function unwrap(statement: AnyNode): AnyNode {
  const isExport = statement.type.startsWith("Export") && "declaration" in statement;
  return (isExport && statement.declaration) || statement;
}

export type FunctionNode = Extract<AnyNode, { params: unknown; generator: boolean }>;

export const isFunction = (node?: AnyNode | null): node is FunctionNode =>
  node?.type.includes("Function") ?? false;

export const isClass = (node?: AnyNode | null): node is AnyNode & Class =>
  node?.type === "ClassDeclaration" || node?.type === "ClassExpression";

export const isRequireCall = (node?: AnyNode | null): node is CallExpression =>
  node?.type === "CallExpression" && Reflect.get(node.callee, "name") === "require";

/** The name of a member or a property, if the text shows it. */
export function keyOf(node: AnyNode): string | undefined {
  const key = Reflect.get(node, node.type === "MemberExpression" ? "property" : "key") as AnyNode;
  if (key.type === "Literal") return String(key.value);
  return Reflect.get(node, "computed") ? undefined : Reflect.get(key, "name");
}

/** Whether some code waits, outside the functions that it holds. */
export function awaitsIn(root: AnyNode): boolean {
  let isFound = false;
  walk(root, (node) => {
    isFound ||= node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    return isFunction(node) && "skip";
  });
  return isFound;
}

/** Whether a function has any way to give back a value. */
export function returnsValue(routine: AnyNode): boolean {
  let returns = isFunction(routine) && routine.body.type !== "BlockStatement";
  walk(routine, (node) => {
    returns ||= node.type === "ReturnStatement" && Boolean(node.argument);
    return node !== routine && isFunction(node) ? "skip" : undefined;
  });
  return returns;
}

/** A function's own name, or the one that its place gives it. */
export function nameFor(node: AnyNode, parent?: AnyNode): string {
  const named = "id" in node && node.id ? node : parent;
  if (!named) return "";
  const id = Reflect.get(named, "id" in named ? "id" : "key") as AnyNode | null | undefined;
  return id && "name" in id ? id.name : "";
}
