// The top-level variables of each file, for tests that reach them with no export.
import { GLOBAL_SCOPE } from "../protocol";
import { defineProperty, getOwnPropertyDescriptor, ownKeys } from "../values/primordials";

const { get, set, has } = Reflect;

/** By module, an object with a getter and a setter for each name. */
const scopes: Record<string, object> = Object.create(null);
/** The modules that are run as plain scripts, in a page or elsewhere. */
const scripts: Record<string, "script" | "page"> = Object.create(null);

export const isPageScript = (module: string): boolean => scripts[module] === "page";

export function declare(module: string, variables: object): void {
  scopes[module] = variables;
  if (scripts[module]) publish(variables);
}

/** From now on the module's top-level names are globals, so other scripts and the tests see them. */
export function treatAsScript(module: string, place: "script" | "page"): void {
  scripts[module] = place;
  if (place === "page" && !has(globalThis, "window")) set(globalThis, "window", globalThis);
  if (scopes[module]) publish(scopes[module]);
}

function publish(variables: object): void {
  const names = ownKeys(variables);
  for (let i = 0; i < names.length; i++)
    defineProperty(globalThis, names[i], getOwnPropertyDescriptor(variables, names[i])!);
}

const scopeOf = (module: string): object =>
  module === GLOBAL_SCOPE ? globalThis : (scopes[module] ?? {});

export const hasVariable = (module: string, name: string): boolean => has(scopeOf(module), name);

export const getVariable = (module: string, name: string): unknown =>
  get(hasVariable(module, name) ? scopeOf(module) : globalThis, name);

export const setVariable = (module: string, name: string, value: unknown): boolean =>
  set(hasVariable(module, name) ? scopeOf(module) : globalThis, name, value);
