// What a file declares, imports and exports at its top level.
import type { Location } from "@gridbook/common";
import type {
  AnyNode,
  ExportNamedDeclaration,
  Identifier,
  ImportDeclaration,
  Literal,
  Program,
} from "acorn";
import { moduleName } from "./environment";
import { Scopes } from "./scope";
import { isClass, isFunction, isRequireCall, keyOf, locationOf, unwrap } from "./tree";
import type { Export } from "./units";

/** The variable that holds a default export with no name of its own. */
export const ANONYMOUS = "$default$";

/** A top-level function or variable. */
export interface Binding {
  local: string;
  at: Location;
  /** The top-level statement that declares it. */
  statement: AnyNode;
  /** The function's node, or the variable's first value. */
  value?: AnyNode | null;
}

export interface Import {
  module: string;
  /** "*" for the whole module. */
  name: string;
  local: string;
  at: Location;
}

export interface ModuleSurvey {
  scopes: Scopes;
  bindings: Map<string, Binding>;
  /** Exported name to local name. */
  exports: Map<string, string>;
  imports: Import[];
  /** The modules whose exports are all its own too. */
  forwarded: string[];
}

const nameOf = (node: Identifier | Literal): string =>
  node.type === "Identifier" ? node.name : String(node.value);

export function kindOf({ value }: Binding): Export["kind"] {
  if (isClass(value)) return "class";
  return isFunction(value) ? "function" : "value";
}

/** The import that a top-level name amounts to, if it gets its value from a `require`. */
export function requiredAs({ local, statement, at }: Binding): Import | undefined {
  const node = unwrap(statement);
  if (node.type !== "VariableDeclaration") return undefined;
  for (const { id, init } of node.declarations) {
    const call = init?.type === "MemberExpression" ? init.object : init;
    if (!init || !isRequireCall(call) || call.arguments[0]?.type !== "Literal") continue;
    const name = nameRequiredAs(local, id, init);
    if (name) return { module: moduleName(nameOf(call.arguments[0])), name, local, at };
  }
  return undefined;
}

/** "sum" for `{ sum } = require(...)` and `sum = require(...).sum`, and "*" for `math = require(...)`. */
function nameRequiredAs(local: string, target: AnyNode, value: AnyNode): string | undefined {
  const isLocal = (node: AnyNode): boolean => node.type === "Identifier" && node.name === local;
  if (isLocal(target)) return value.type === "MemberExpression" ? keyOf(value) : "*";
  if (target.type !== "ObjectPattern") return undefined;
  const property = target.properties.find(
    (each) => each.type === "Property" && isLocal(each.value),
  );
  return property && keyOf(property);
}

export function survey(tree: Program): ModuleSurvey {
  const found: ModuleSurvey = {
    scopes: new Scopes(tree),
    bindings: new Map(),
    exports: new Map(),
    imports: [],
    forwarded: [],
  };
  for (const statement of tree.body) {
    const node = unwrap(statement);
    addDeclarations(found, statement);
    if (node.type === "ExportNamedDeclaration") addExportList(found, node);
    if (node.type === "ImportDeclaration") addImports(found, node);
    if (node.type === "ExportAllDeclaration" && !node.exported)
      found.forwarded.push(moduleName(nameOf(node.source)));
  }
  return found;
}

/** Adds what a statement declares, and exports that if it starts with `export`. */
function addDeclarations({ scopes, bindings, exports }: ModuleSurvey, statement: AnyNode): void {
  const node = unwrap(statement);
  const declared = scopes.declaredBy(node);
  for (const { id, value } of declared) {
    bindings.set(id.name, { local: id.name, at: locationOf(id), statement, value });
    if (node !== statement) exports.set(id.name, id.name);
  }
  if (statement.type !== "ExportDefaultDeclaration") return;
  const local = node.type === "Identifier" ? node.name : (declared[0]?.id.name ?? ANONYMOUS);
  exports.set("default", local);
  if (local === ANONYMOUS)
    bindings.set(local, { local, at: locationOf(statement), statement, value: node });
}

function addExportList({ exports, imports }: ModuleSurvey, node: ExportNamedDeclaration): void {
  for (const specifier of node.specifiers) {
    const name = nameOf(specifier.local);
    let local = name;
    if (node.source) {
      // `export { a } from "./b"` is an import under a hidden name, and an export of that.
      local = `$import${imports.length}$`;
      imports.push({ module: moduleName(nameOf(node.source)), name, local, at: locationOf(node) });
    }
    exports.set(nameOf(specifier.exported), local);
  }
}

function addImports({ imports }: ModuleSurvey, node: ImportDeclaration): void {
  const module = moduleName(nameOf(node.source));
  for (const specifier of node.specifiers) {
    let name = "*";
    if (specifier.type === "ImportSpecifier") name = nameOf(specifier.imported);
    if (specifier.type === "ImportDefaultSpecifier") name = "default";
    imports.push({ module, name, local: specifier.local.name, at: locationOf(node) });
  }
}
