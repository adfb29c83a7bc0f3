// The run-time half of linking: the `Linker` that each linked file is called with, and how files
// find one another. It runs both inside the sandbox and in `gridbook play`.
import {
  KIT,
  MODULES,
  moduleName,
  resolvePath,
  ROOT,
  type Exports,
  type FunctionSpan,
} from "@gridbook/source";

/** Gives a variable another value, if it still has the first. */
export type Swap = (from: unknown, to: unknown) => void;

export interface Linker {
  /** Is given the file's exports before it runs, so that files may import each other. `isWhole` is as in `Export`. */
  provide: (exports: Exports, isWhole: boolean) => void;
  /** Is given a getter and a setter for each of the file's top-level names, before it runs. */
  declare: (variables: object) => void;
  /** Makes another module's exports the file's own too. */
  forward: (module: string) => void;
  /** What Node gives a file of this name: `require`, `module`, `import.meta` and so on. */
  locals: (file: string, isMain: boolean) => object;
  /** Told, once a CommonJS file has run, to look in its `module.exports` for a wanted export. */
  seek: (name: string, how: ExportSearch) => void;
  /** Told of a wanted export that `seek` did not find. */
  noteAbsent?: (name: string) => void;
  /** Told where the file's functions are. */
  noteSpans?: (module: string, spans: FunctionSpan[]) => void;
  /** Told the path of the file that is run as a script. */
  runAsMain?: (file: string) => void;
  /** The value of an import; `name` is "*" for the whole module. */
  use: (module: string, name: string) => unknown;
  /** Returns what the file will use in place of one of the assignment's exports. */
  track: (name: string, own: unknown, swap?: Swap) => unknown;
  /** Told, once the file has loaded, of the method that does the work of a tracked export. */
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

export interface ExportSearch {
  /** Whether the export may be all of `module.exports`. */
  isWhole?: boolean;
  /** Whether the file's text shows the export, in which case it only needs to be confirmed. */
  isDeclared?: boolean;
  /** Whether it is held by no variable, and so has not been tracked yet. */
  isUntracked?: boolean;
  isFunction?: boolean;
}

export type Factory = (linker: Linker) => void;
export type ModuleTable = Record<string, Exports | undefined>;

type BuiltInHook = "provide" | "declare" | "forward" | "locals" | "use" | "seek";

export interface Hooks extends Partial<Omit<Linker, BuiltInHook>> {
  /** One of `MODULES`. */
  nodeModule: (name: string) => Exports | undefined;
  /** One of the assignment's packages, which loads when it is first imported. */
  findPackage?: (name: string) => Exports | undefined;
  /** What importers get in the place of some modules. */
  mocks?: ModuleTable;
  /** Whether a module runs as a page's script, which has no `require` and no `module`. */
  isInPage?: (module: string) => boolean;
  /** Told what a module has given to `declare`. */
  onDeclare?: (module: string, variables: object) => void;
}

/** Modules that load when they are asked for. */
export interface Linked {
  modules: ModuleTable;
  /** Runs a module, unless it has run. One that throws can be tried again, as in Node. */
  load: (name: string) => void;
}

/** Marks a module whose default export is all that `require` gives. */
export const WHOLE = Symbol.for("gridbook.whole");

/** What `import.meta` and the `import` of `import()` are rewritten as. */
export const IMPORT_META = "$importMeta";
export const IMPORT_CALL = "$import";

/** Loads some modules, each after those that it imports. Gives them beside the `given` ones. */
export function linkModules(...args: Parameters<typeof linkOnDemand>): ModuleTable {
  const { modules, load } = linkOnDemand(...args);
  const names = args[1];
  names.forEach(load);
  return modules;
}

export function linkOnDemand(
  given: ModuleTable,
  names: string[],
  factoryOf: (name: string) => Factory,
  { nodeModule, findPackage, mocks = {}, onDeclare, isInPage, ...hooks }: Hooks,
): Linked {
  const modules: ModuleTable = Object.assign(Object.create(null), given);
  const { track = (_, own): unknown => own } = hooks;
  const isModule = (name: string): boolean => names.includes(name) || name in given;

  /** The exports of the module that an import means. It is loaded if need be. */
  function find(importer: string, specifier: string): Exports | undefined {
    const path = resolvePath(importer, specifier);
    const target = [path, `${path}/index`, `${path}.json`].find(isModule) ?? path;
    if (Object.hasOwn(mocks, target)) return mocks[target];
    load(target);
    if (Object.hasOwn(MODULES, target)) return nodeModule(target);
    return modules[target] ?? findPackage?.(target);
  }

  function load(self: string): void {
    if (self in modules || !names.includes(self)) return;
    let hasLoaded = false;
    try {
      run(self);
      hasLoaded = true;
    } finally {
      if (!hasLoaded) delete modules[self];
    }
  }

  function run(self: string): void {
    const module = { exports: {} };
    let hasDeclared = false;
    // The file calls `provide` before it can export anything.
    let provided: Exports = {};
    const use: Linker["use"] = (specifier, name) =>
      importFrom(find(self, specifier), name, () =>
        whyUnavailable(modules, resolvePath(self, specifier), name),
      );
    factoryOf(self)({
      ...hooks,
      track,
      use,
      provide(exports, isWhole): void {
        provided = exports;
        modules[self] = exports;
        if (isWhole) Reflect.set(exports, WHOLE, true);
      },
      declare(variables): void {
        hasDeclared = true;
        onDeclare?.(self, variables);
      },
      forward: (specifier) => addExports(provided, find(self, specifier)),
      seek(name, search): void {
        if (!seekExport(provided, module, name, search, track)) hooks.noteAbsent?.(name);
      },
      locals(file, isMain): object {
        const filename = `${ROOT}/${file}`;
        if (isMain) hooks.runAsMain?.(filename);
        const locals = nodeLocals(filename, isMain, module, use);
        return isInPage?.(self) ? { [IMPORT_CALL]: Reflect.get(locals, IMPORT_CALL) } : locals;
      },
    });
    // A CommonJS file may have exports that its text did not show.
    addExports(provided, module.exports ?? undefined);
    // Where the author wrote the starter, tests get the very value that Node would give them.
    if (hasDeclared) modules[self] = asExports(module.exports) ?? provided;
  }

  return { modules, load };
}

/** Undefined if the file has put nothing into its `module.exports`. */
function asExports(value: unknown): Exports | undefined {
  const isPlain = Object(value) === value && Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain) return { default: value, [WHOLE]: true };
  return Object.keys(value as Exports).length > 0 ? (value as Exports) : undefined;
}

/** Gives `exports` each export of `from` that it lacks. */
function addExports(exports: Exports, from: Exports = {}): void {
  for (const key of Object.keys(from)) {
    if (key in exports) continue;
    Object.defineProperty(exports, key, {
      get: () => from[key],
      enumerable: true,
      configurable: true,
    });
  }
}

/** The variables that Node gives a file. */
function nodeLocals(
  filename: string,
  isMain: boolean,
  module: { exports: unknown },
  use: Linker["use"],
): object {
  const dirname = filename.replace(/\/[^/]*$/, "");
  const require = (name: string): unknown => {
    const exports = use(moduleName(name), "*") as Exports;
    return WHOLE in Object(exports) ? exports.default : exports;
  };
  return {
    // Under Jest, the main module is the test file.
    require: Object.assign(require, { main: isMain ? module : {} }),
    module,
    exports: module.exports,
    __filename: filename,
    __dirname: dirname,
    [IMPORT_META]: { filename, dirname, url: `file://${filename}`, main: isMain },
    [IMPORT_CALL]: async (name: string): Promise<object> => {
      const exports = use(moduleName(name), "*") as Exports;
      return { default: exports, ...exports };
    },
  };
}

/** Adds to a module's `exports` what its CommonJS file left in `module.exports`. Returns whether that is there. */
function seekExport(
  exports: Exports,
  module: { exports: unknown },
  name: string,
  { isWhole, isDeclared, isUntracked, isFunction }: ExportSearch,
  track: Linker["track"],
): boolean {
  // Whether it is `module.exports` itself, as opposed to one of its properties.
  const isAll = isWhole && !(name in Object(module.exports) && typeof module.exports === "object");
  const owner: Exports = isAll ? module : Object(module.exports);
  const key = isAll ? "exports" : name;
  const isThere = isAll ? isDeclared || typeof module.exports === "function" : key in owner;
  if (!isThere || isDeclared) return isThere;

  let value = owner[key];
  if (isUntracked) {
    // A method needs its object as `this`, and the file's own calls of it must be seen too.
    const isMethod = isFunction && !isAll && typeof value === "function";
    value = track(name, isMethod ? (value as () => unknown).bind(owner) : value);
    Reflect.set(owner, key, value);
  }
  const property = { value, enumerable: true, configurable: true };
  Object.defineProperty(exports, name, property);
  if (isWhole) Object.defineProperty(exports, "default", property);
  return true;
}

/** An import that does not exist throws only when it is used, so it costs only the functions that use it. */
function importFrom(exports: Exports | undefined, name: string, why: () => string): unknown {
  if (exports && name in exports) return exports[name];
  if (exports && (name === "*" || name === "default")) return exports;
  if (exports && WHOLE in exports && name in Object(exports.default))
    return (exports.default as Exports)[name];
  const refuse = (): never => {
    throw new ReferenceError(why());
  };
  return new Proxy(function (): void {}, {
    get: refuse,
    set: refuse,
    apply: refuse,
    construct: refuse,
  });
}

function whyUnavailable(modules: ModuleTable, module: string, name: string): string {
  const available = Object.keys(modules)
    .filter((each) => each === KIT || each.startsWith("."))
    .map(
      (each) =>
        `${Object.keys(modules[each] ?? {})
          .sort()
          .join(", ")} from "${each}"`,
    );
  const isThere = module in modules || Object.hasOwn(MODULES, module);
  return `${isThere ? `${name} from ` : ""}"${module}" is not available. You can import ${available.join(", and ")}.`;
}
