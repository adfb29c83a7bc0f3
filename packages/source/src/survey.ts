import type { AnyNode, Identifier, Literal, Program } from "acorn";

/** The variable that holds a default export with no name of its own. */
export const ANONYMOUS = "$default$";

/** A top-level function or variable. */
export interface Binding {
  local: string;
  line: number;
  /** The index of the top-level statement that declares it. */
  statement: number;
  /** The function's node, or the variable's first value. */
  value?: AnyNode | null;
}

export interface Survey {
  bindings: Map<string, Binding>;
  /** Exported name to local name. */
  exports: Map<string, string>;
}

export function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

/** A statement without its `export` or `export default`. */
export function unwrap(statement: AnyNode): AnyNode {
  const isExport = statement.type.startsWith("Export") && "declaration" in statement;
  return (isExport && statement.declaration) || statement;
}

/** The names that a statement declares. One that is taken out of a pattern has no `value`. */
export function declaredBy(node: AnyNode): { id: Identifier; value?: AnyNode | null }[] {
  const within = (...parts: (AnyNode | null)[]): ReturnType<typeof declaredBy> =>
    parts.flatMap((part) => (part ? declaredBy(part) : []));
  switch (node.type) {
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return node.id ? [{ id: node.id, value: node }] : [];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) =>
        id.type === "Identifier" ? [{ id, value: init }] : within(id),
      );
    case "Identifier":
      return [{ id: node }];
    case "ObjectPattern":
      return within(
        ...node.properties.map((each) => (each.type === "Property" ? each.value : each)),
      );
    case "ArrayPattern":
      return within(...node.elements);
    case "AssignmentPattern":
      return within(node.left);
    case "RestElement":
      return within(node.argument);
    default:
      return [];
  }
}

export function survey(tree: Program): Survey {
  const bindings = new Map<string, Binding>();
  const exports = new Map<string, string>();
  tree.body.forEach((outer, statement) => {
    const node = unwrap(outer);
    // `export default f` declares nothing.
    for (const { id, value } of node.type === "Identifier" ? [] : declaredBy(node)) {
      bindings.set(id.name, { local: id.name, line: id.loc!.start.line, statement, value });
      if (node !== outer) exports.set(id.name, id.name);
    }
    if (outer.type === "ExportDefaultDeclaration") {
      const local =
        node.type === "Identifier" ? node.name : (declaredBy(node)[0]?.id.name ?? ANONYMOUS);
      exports.set("default", local);
      if (local === ANONYMOUS)
        bindings.set(local, { local, line: outer.loc!.start.line, statement, value: node });
    }
    if (node.type === "ExportNamedDeclaration" && !node.source) {
      for (const each of node.specifiers) exports.set(nameOf(each.exported), nameOf(each.local));
    }
  });
  return { bindings, exports };
}

export function walk(
  node: AnyNode,
  visit: (node: AnyNode, parent?: AnyNode) => void,
  parent?: AnyNode,
): void {
  visit(node, parent);
  for (const child of Object.values(node).flat() as (AnyNode | null)[])
    if (typeof child?.type === "string") walk(child, visit, node);
}

/** The blocks, at any depth, that declare a function of this name. */
export function blocksDeclaring(name: string, root: AnyNode): AnyNode[] {
  const blocks: AnyNode[] = [];
  walk(root, (node, parent) => {
    const isIt = node.type === "FunctionDeclaration" && node.id?.name === name;
    if (isIt && parent?.type === "BlockStatement") blocks.push(parent);
  });
  return blocks;
}

type FunctionNode = Extract<AnyNode, { params: unknown; generator: boolean }>;

export function isFunction(node?: AnyNode | null): node is FunctionNode {
  return node?.type.includes("Function") ?? false;
}
