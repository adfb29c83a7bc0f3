// What a file declares, imports and exports at its top level.
import type { Location } from "@gridbook/common";
import type { AnyNode, Identifier, Literal, Program } from "acorn";
import { moduleName } from "./environment";
import { Scopes } from "./scope";
import { isClass, isFunction, keyOf, locationOf, unwrap } from "./tree";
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

export const kindOf = ({ value }: Binding): Export["kind"] =>
  isClass(value) ? "class" : isFunction(value) ? "function" : "value";

/** What a top-level name that holds a `require` stands for. */
export function requiredAs({ local, statement, at }: Binding): Import | undefined {
  const node = unwrap(statement);
  for (const { id, init } of node.type === "VariableDeclaration" ? node.declarations : []) {
    const call = init?.type === "MemberExpression" ? init.object : init;
    const isRequire =
      call?.type === "CallExpression" && Reflect.get(call.callee, "name") === "require";
    if (!isRequire || call.arguments[0]?.type !== "Literal") continue;
    const parts = id.type === "ObjectPattern" ? id.properties : [];
    const part = parts.find(
      (each) => Reflect.get(Reflect.get(each, "value") ?? {}, "name") === local,
    );
    const whole = Reflect.get(id, "name") === local && (call === init ? "*" : keyOf(init!));
    const name = part ? keyOf(part) : whole;
    if (name) return { module: moduleName(nameOf(call.arguments[0])), name, local, at };
  }
  return undefined;
}

export function survey(tree: Program): ModuleSurvey {
  const scopes = new Scopes(tree);
  const found: ModuleSurvey = {
    scopes,
    bindings: new Map(),
    exports: new Map(),
    imports: [],
    forwarded: [],
  };
  const { bindings, exports, imports } = found;
  for (const statement of tree.body) {
    const [node, at] = [unwrap(statement), locationOf(statement)];
    const declared = scopes.declaredBy(node);
    for (const { id, value } of declared) {
      bindings.set(id.name, { local: id.name, at: locationOf(id), statement, value });
      if (node !== statement) exports.set(id.name, id.name);
    }
    if (statement.type === "ExportDefaultDeclaration") {
      const local = node.type === "Identifier" ? node.name : (declared[0]?.id.name ?? ANONYMOUS);
      exports.set("default", local);
      if (local === ANONYMOUS) bindings.set(local, { local, at, statement, value: node });
    } else if (node.type === "ExportNamedDeclaration" && !node.source) {
      for (const each of node.specifiers) exports.set(nameOf(each.exported), nameOf(each.local));
    } else if (node.type === "ExportNamedDeclaration") {
      for (const each of node.specifiers) {
        const [module, local] = [moduleName(nameOf(node.source!)), `$import${imports.length}$`];
        imports.push({ module, name: nameOf(each.local), local, at });
        exports.set(nameOf(each.exported), local);
      }
    } else if (node.type === "ExportAllDeclaration" && !node.exported) {
      found.forwarded.push(moduleName(nameOf(node.source)));
    } else if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        const whole = each.type === "ImportDefaultSpecifier" ? "default" : "*";
        const name = each.type === "ImportSpecifier" ? nameOf(each.imported) : whole;
        imports.push({ module: moduleName(nameOf(node.source)), name, local: each.local.name, at });
      }
    }
  }
  return found;
}
