import type { AnyNode, Identifier, Literal, Program } from "acorn";
import { nearest } from "../text";
import { PLACEHOLDER } from "./placeholder";

/** A top-level function or variable. */
export interface Binding {
  local: string;
  line: number;
  /** The index of the top-level statement that declares it. */
  statement: number;
  /** The function's node, or the variable's first value. */
  value?: AnyNode | null;
}

/** What a file has for one of the assignment's functions. */
export interface Found {
  binding?: Binding;
  /** Why it cannot be graded, if it cannot. */
  missing?: string;
  untouched: boolean;
  params?: string[];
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
    if (node.type === "ExportNamedDeclaration" && !node.source) {
      for (const each of node.specifiers) exports.set(nameOf(each.exported), nameOf(each.local));
    }
  });
  return { bindings, exports };
}

export function findFunctions(file: Survey, names: string[]): Map<string, Found> {
  const own = (name: string): Binding | undefined =>
    file.bindings.get(file.exports.get(name) ?? name);
  const taken = new Set(names.map(own));
  const spare = [...file.bindings.values()].filter(
    (each) => !taken.has(each) && isFunction(each.value),
  );

  // A renamed function still serves its callers, so it is tracked under the name it should have.
  const claimRenamed = (name: string): Binding | undefined => {
    const free = spare.filter((each) => !taken.has(each));
    const exported = free.filter((each) => file.exports.has(each.local));
    const isOnlyGap = names.filter((each) => !own(each)).length === 1 && exported.length === 1;
    const local = nearest(
      name,
      free.map((each) => each.local),
    );
    const binding = isOnlyGap ? exported[0] : free.find((each) => each.local === local);
    if (binding) taken.add(binding);
    return binding;
  };

  return new Map(
    names.map((name) => {
      const binding = own(name) ?? claimRenamed(name);
      const missing = file.exports.has(name) && own(name) ? undefined : whyMissing(name, binding);
      const value = binding?.value;
      const params = isFunction(value) ? paramsOf(value.params) : undefined;
      return [
        name,
        { binding, missing, params, untouched: isFunction(value) && isPlaceholder(value.body) },
      ];
    }),
  );
}

/** The blocks, at any depth, that declare a function of this name. */
export function blocksDeclaring(name: string, node: unknown): AnyNode[] {
  if (typeof node !== "object" || node === null) return [];
  const block = node as AnyNode;
  const declares =
    block.type === "BlockStatement" &&
    block.body.some((each) => each.type === "FunctionDeclaration" && each.id.name === name);
  return declares ? [block] : Object.values(node).flatMap((child) => blocksDeclaring(name, child));
}

function whyMissing(name: string, binding?: Binding): string {
  if (!binding) {
    return `The file has no function named ${name}. Add it with the signature in the spec, starting with the word export.`;
  }
  return binding.local === name
    ? `${name} is not exported, so the grader cannot call it. Put the word export at the start of line ${binding.line}.`
    : `The file has no function named ${name}. If ${binding.local} on line ${binding.line} is meant, rename it: names must match exactly.`;
}

type FunctionNode = Extract<AnyNode, { params: unknown; generator: boolean }>;

export function isFunction(node?: AnyNode | null): node is FunctionNode {
  return node?.type.includes("Function") ?? false;
}

/** The names that a caller must supply, or undefined for a list that takes anything. */
function paramsOf(params: AnyNode[]): string[] | undefined {
  if (params.some((param) => param.type === "RestElement")) return undefined;
  return params.map((param) => {
    const target = param.type === "AssignmentPattern" ? param.left : param;
    return target.type === "Identifier" ? target.name : "…";
  });
}

function isPlaceholder(body: AnyNode): boolean {
  if (body.type !== "BlockStatement" || body.body.length > 1) return false;
  const [only] = body.body;
  if (!only) return true;
  if (only.type !== "ThrowStatement" || only.argument.type !== "NewExpression") return false;
  const [message] = only.argument.arguments;
  return message?.type === "Literal" && message.value === PLACEHOLDER;
}
