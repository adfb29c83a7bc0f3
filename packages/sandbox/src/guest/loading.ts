// Loads a submission inside the sandbox: first the assignment's modules, then the reference if some
// of it is to stand in, and then the student's files.
import { builtInModules, type Exports } from "@gridbook/source";
import {
  type Factory,
  type Hooks,
  type Linked,
  linkModules,
  linkOnDemand,
  type ModuleTable,
  type Swap,
} from "../link/linker";
import {
  INLINE,
  type LoadRequest,
  PACKAGE,
  REFERENCE,
  Signal,
  STAND_IN,
  STUDENT,
} from "../protocol";
import { dom } from "./dom";
import { halt, tell } from "./host";
import { nodeModule } from "./node/modules";
import { noteSpans } from "./print-owner";
import { probe } from "./probe";
import { mode } from "./terminal";
import { getTracer } from "./tracing";
import { createTrackingHooks } from "./tracking-hooks";
import { declare, getVariable, hasVariable, isPageScript, treatAsScript } from "./variables";

/** The linked modules and the stand-ins that the host has compiled, by name after a prefix. */
export const factories: Record<string, unknown> = Object.create(null);

/** The wanted exports that the latest load did not find in their CommonJS files. */
export const absent: string[] = [];

const factoriesWith = (prefix: string) => (name: string) => factories[prefix + name] as Factory;

interface LoadedReference {
  /** Those of all its files together. */
  exports: Exports;
  /** For each tracked export, the way to change what the reference's own code means by that name. */
  swaps: Map<string, Swap | undefined>;
}

/**
 * Gives every module by name. `supplied` are a test's stand-ins, and importers get the `mocks` in
 * place of the real modules.
 */
export function loadModules(request: LoadRequest, supplied: Exports, mocks: ModuleTable): Linked {
  const { exports, replaced, isOnDemand, scripts } = request;
  const { 0: givenNames, 1: referenceNames, 2: studentNames } = request.modules;
  const sharedHooks = { mocks, nodeModule, findPackage: packageFinder(), onDeclare: declare };
  if (!isOnDemand) for (const name of scripts) treatAsScript(name, "page");
  const given = linkModules(builtInModules(), givenNames, factoriesWith(""), sharedHooks);

  absent.length = 0;
  mode.mayReadToEnd = exports.some(({ isScript, isProgram }) => isScript && isProgram);

  let reference: LoadedReference = { exports: {}, swaps: new Map() };
  if (replaced.length > 0) {
    // A reference that sets the page up as it loads must fail here, or it would do the student's work.
    const loadIt = (): LoadedReference => loadReference(given, referenceNames, sharedHooks);
    reference = dom ? dom.withoutWindow(loadIt) : loadIt();
  }

  function standInFor(name: string): unknown {
    const own = Object.hasOwn(supplied, name) ? supplied[name] : undefined;
    // One that was supplied as source text has been compiled by the host.
    const standIn = typeof own === "string" ? factories[STAND_IN + name] : own;
    return standIn ?? (replaced.includes(name) ? reference.exports[name] : undefined);
  }

  const { modules, load } = linkOnDemand(given, studentNames, factoriesWith(STUDENT), {
    ...sharedHooks,
    ...createTrackingHooks(request, reference.exports, standInFor),
    noteSpans,
    isInPage: (module) => dom !== undefined && isPageScript(module),
    noteAbsent: (name) => absent.push(name),
    runAsMain: (file) => process.argv.splice(0, 2, "/usr/bin/node", file),
    tracer: getTracer,
    change: request.change,
    probe,
    at: (statement) => tell(Signal.statement, statement),
    fail: (error) => halt(Signal.syntax, error),
  });

  // A stand-in must make the student's objects, throw the student's errors, and call back the
  // student's functions.
  function redirectReference(): void {
    for (const [name, swap] of reference.swaps) {
      const own = studentNames.map((module) => ownValue(module, name)).find(Boolean);
      if (own) swap?.(reference.exports[name], own);
    }
  }

  function ownValue(module: string, name: string): unknown {
    if (!modules[module]) return undefined;
    return modules[module][name] ?? (hasVariable(module, name) && getVariable(module, name));
  }

  if (!isOnDemand) {
    for (const name of [...scripts, ...studentNames]) load(name);
    redirectReference();
  }
  return {
    modules,
    load(name): void {
      load(name);
      redirectReference();
    },
  };
}

/** Runs a script that is no file of the student's. If it is a module, it may import those. */
export function runInline(name: string, { modules, load }: Linked): void {
  function findFile(module: string): Exports | undefined {
    load(module);
    return modules[module];
  }
  const path = name.slice(INLINE.length);
  linkModules({}, [path], () => factories[STUDENT + path] as Factory, {
    nodeModule,
    findPackage: findFile,
    isInPage: () => true,
    onDeclare: (_, variables) => declare(name, variables),
  });
}

function packageFinder(): Hooks["findPackage"] {
  const loaded: ModuleTable = Object.create(null);
  return (name) => {
    if (!(PACKAGE + name in factories)) return undefined;
    loaded[name] ??= linkModules(builtInModules(), [name], factoriesWith(PACKAGE), { nodeModule })[
      name
    ];
    return loaded[name];
  };
}

function loadReference(given: ModuleTable, names: string[], hooks: Hooks): LoadedReference {
  const swaps: LoadedReference["swaps"] = new Map();
  const topLevels: object[] = [];
  const modules = linkModules(given, names, factoriesWith(REFERENCE), {
    ...hooks,
    onDeclare: (_, variables) => topLevels.push(variables),
    track(name, own, swap): unknown {
      swaps.set(name, swap);
      return own;
    },
  });
  const exports: Exports = Object.assign({}, ...topLevels);
  for (const name of names) Object.assign(exports, modules[name]);
  return { exports, swaps };
}
