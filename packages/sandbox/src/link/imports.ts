import { KIT } from "@gridbook/source";
import type { Factory, Linker } from "./program";

export type Modules = Record<string, Record<string, unknown> | undefined>;

/** "./Config.js" and "node:process" are spellings of "./config" and "process". */
export function moduleName(specifier: string): string {
  return specifier.replace(/^node:|\.[cm]?[jt]s$/g, "").toLowerCase();
}

/** Loads an assignment's own modules, each after those that it imports. */
export function linkModules(
  builtIn: Modules,
  factories: Record<string, Factory>,
): { modules: Modules; use: Linker["use"] } {
  const modules: Modules = Object.assign(Object.create(null), builtIn);
  const load = (name: string): void => {
    const factory = factories[name];
    if (name in modules || !factory) return;
    modules[name] = undefined;
    modules[name] = factory({ use: useFrom(name), track: (_, own) => own, at: () => undefined });
  };
  const useFrom =
    (importer: string): Linker["use"] =>
    (module, name) => {
      const target = module.startsWith(".") ? resolvePath(importer, module) : module;
      load(target);
      return resolveImport(modules, target, name);
    };
  Object.keys(factories).forEach(load);
  return { modules, use: useFrom("./") };
}

/** Paths start from the assignment's folder, and never leave it. */
export function resolvePath(importer: string, specifier: string): string {
  const parts = importer.split("/").slice(1, -1);
  for (const part of specifier.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return `./${parts.join("/")}`;
}

/**
 * The value of an import. One that does not exist throws only when it is used, so that it costs
 * the functions that use it and no others.
 */
function resolveImport(modules: Modules, module: string, name: string): unknown {
  const exports = modules[module];
  if (exports && name in exports) return exports[name];
  if (exports && (name === "*" || name === "default")) return exports;
  const refuse = (): never => {
    const available = Object.keys(modules)
      .filter((each) => modules[each] && (each === KIT || each.startsWith(".")))
      .map((each) => `${Object.keys(modules[each]!).sort().join(", ")} from "${each}"`);
    const wanted = exports ? `${name} from "${module}"` : `"${module}"`;
    throw new ReferenceError(
      `${wanted} is not available. You can import ${available.join(", and ")}.`,
    );
  };
  return new Proxy(function (): void {}, {
    get: refuse,
    set: refuse,
    apply: refuse,
    construct: refuse,
  });
}
