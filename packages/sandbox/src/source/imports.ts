import { KIT } from "../protocol";

export type Modules = Record<string, Record<string, unknown> | undefined>;

/**
 * The value of an import. One that does not exist throws only when it is used, so that it costs
 * the functions that use it and no others.
 */
export function resolveImport(modules: Modules, module: string, name: string): unknown {
  const exports = modules[module];
  if (exports && (name === "*" || name === "default")) return exports;
  if (exports && name in exports) return exports[name];
  const refuse = (): never => {
    const available = Object.keys(modules)
      .filter((each) => each === KIT || each.startsWith("."))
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
