// What a linked file is given when it loads, and how files find one another. Both the sandbox and
// `play` run this.
import { KIT, resolvePath, type Exports } from "@gridbook/source";

/** Gives a variable another value, if it still has the first. */
export type Swap = (from: unknown, to: unknown) => void;

export interface Linker {
  /** The value of an import; `name` is "*" for the whole module. */
  use: (module: string, name: string) => unknown;
  /** Returns what the file will use in place of one of the assignment's exports. */
  track: (name: string, own: unknown, swap?: Swap) => unknown;
  /** Told, once the file has loaded, of the method that does the work of one of those. */
  trackMethod?: (name: string, owner: object, key: string, isWrapped: boolean) => void;
  /** Told that a constructor starts. If it gives an object, the constructor gives that and ends. */
  made?: (name: string, args: unknown[], newTarget: never, begun?: object) => unknown;
  /** Returns what an object will hold in place of a function in one of its fields. */
  field?: (name: string, key: string, owner: object, own: unknown) => unknown;
  /** What instrumented code reports to. */
  tracer?: () => object;
  /** What an experiment's code reads, and reports to. */
  change?: number[];
  probe?: (spot: number, value: unknown) => unknown;
  /** Told before each top-level statement runs. */
  at?: (statement: number) => void;
  /** Ends the run, at code that was set aside. It is given an index into `syntaxErrors`. */
  fail?: (error: number) => never;
}

export type Factory = (linker: Linker) => Exports;

export type Modules = Record<string, Exports | undefined>;

/** Loads some modules, each after those that it imports. Gives them beside the `given` ones. */
export function linkModules(
  given: Modules,
  names: string[],
  factoryOf: (name: string) => Factory,
  linker: Omit<Linker, "use"> = { track: (_, own) => own },
): Modules {
  const modules: Modules = Object.assign(Object.create(null), given);
  function load(importer: string): void {
    if (importer in modules || !names.includes(importer)) return;
    modules[importer] = undefined;
    modules[importer] = factoryOf(importer)({
      ...linker,
      use(module, name): unknown {
        const target = resolvePath(importer, module);
        load(target);
        return resolveImport(modules, target, name);
      },
    });
  }
  names.forEach(load);
  return modules;
}

export function provideRequire(modules: Modules): void {
  const require = (name: string): unknown => resolveImport(modules, resolvePath("./", name), "*");
  Object.assign(globalThis, { require });
}

/**
 * The value of an import. One that does not exist throws only when it is used, so that it costs
 * the functions that use it and no others.
 */
function resolveImport(modules: Modules, module: string, name: string): unknown {
  const exports = modules[module];
  if (exports && name in exports) return exports[name];
  if (exports && (name === "*" || name === "default")) return exports;
  const available = Object.keys(modules)
    .filter((each) => modules[each] && (each === KIT || each.startsWith(".")))
    .map((each) => `${Object.keys(modules[each]!).sort().join(", ")} from "${each}"`);
  const wanted = exports ? `${name} from "${module}"` : `"${module}"`;
  const refuse = (): never => {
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
