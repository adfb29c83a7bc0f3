// Runs a test file and what it imports. The student's module, and whatever it may import, are the
// sandbox's own, so that both sides mean the same class by one name.
import { KIT } from "@gridbook/source";
import type { Suite } from "../assignment";
import type { Stage } from "./stage";

const TIMERS = ["setTimeout", "setInterval", "setImmediate", "queueMicrotask"];
const compiled = new Map<string, (...values: unknown[]) => void>();
const MODULES = new WeakSet<object>();

export const isModule = (value: unknown): boolean => MODULES.has(value as object);

/** Each name is looked up when it is used, so it follows a restart. */
function moduleInSandbox(stage: Stage, module: string): object {
  const has = (_: object, name: PropertyKey): boolean =>
    stage.session.namesIn(module).includes(name as string);
  const namespace: object = new Proxy(
    {},
    {
      has,
      ownKeys: () => stage.session.namesIn(module),
      getOwnPropertyDescriptor: (_, name) =>
        has(_, name)
          ? { get: () => Reflect.get(namespace, name), enumerable: true, configurable: true }
          : undefined,
      get: (_, name) =>
        name === "__esModule" ||
        (typeof name === "string" ? stage.import(name, module) : undefined),
      set: (_, name) =>
        stage.refuse(
          `Assigning to the export ${String(name)} is a module mock, which Gridbook cannot grade. Use restart({ standIns }).`,
        ),
    },
  );
  MODULES.add(namespace);
  return namespace;
}

export function runFiles(
  { entry, files }: Suite,
  stage: Stage,
  jestGlobals: Record<string, unknown>,
  packageNamed: (name: string) => unknown,
): void {
  const loaded = new Map<string, { exports: unknown }>();
  const scope: Record<string, unknown> = { ...jestGlobals, global: globalThis, __dirname: "." };
  for (const timer of TIMERS)
    scope[timer] = (): never =>
      stage.refuse(`${timer} is a timer, which Gridbook cannot grade. Test what the code returns.`);

  function load(path: string): unknown {
    if (loaded.has(path)) return loaded.get(path)!.exports;
    const module = { exports: {} };
    loaded.set(path, module);
    const { code, imports } = files[path];
    const require = (name: string): unknown => {
      const target = imports[name];
      if (target === undefined) return packageNamed(name) ?? moduleInSandbox(stage, KIT);
      return target in files ? load(target) : moduleInSandbox(stage, target);
    };
    const values = { ...scope, module, exports: module.exports, require };
    if (!compiled.has(code))
      // The inner function lets a file declare a name that is also one of Jest's globals.
      compiled.set(code, new Function(...Object.keys(values), `(()=>{${code}\n})()`) as () => void);
    compiled.get(code)!(...Object.values(values));
    if (!path.endsWith(".json")) MODULES.add(Object(module.exports));
    return module.exports;
  }
  load(entry);
}
