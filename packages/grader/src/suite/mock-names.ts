// Keeps the names of mock functions, which Jest does not.
import { remoteName, TAPPABLE } from "@gridbook/sandbox";
import { spyOn } from "./globals";

export const SPY_NAMES = new WeakMap<object, string>();

const MAX_DEPTH = 3;

type Mock = { getMockName?: () => string; prototype?: object };

export const isMock = (value: unknown): value is Mock =>
  typeof value === "function" && remoteName(value) === undefined && "mock" in value;

/** Each mock in a value, with the code that reaches it from `name`. */
export function mocksIn(value: unknown, name: string, depth = 0): [unknown, string][] {
  if (isMock(value)) return [[value, name], ...mocksIn(value.prototype, name, depth + 1)];
  if (typeof value !== "object" || !value || remoteName(value) !== undefined) return [];
  return Object.entries(depth < MAX_DEPTH ? value : {}).flatMap(([key, each]) =>
    mocksIn(each, Array.isArray(value) ? `${name}[${key}]` : `${name}.${key}`, depth + 1),
  );
}

/** Gives each mock in a module the name that it is imported by. */
export function named(module: unknown): unknown {
  for (const [mock, name] of mocksIn(module, ""))
    if (name) SPY_NAMES.set(mock as object, name.replace(/^\./, ""));
  return module;
}

/** The name that a mock has from its place among the globals or a module's exports, or from `mockName`. */
export function knownNameOf(mock: Mock): string | undefined {
  const path = TAPPABLE.find((each) => spyOn(each) === mock);
  const given = mock.getMockName?.().replace("jest.fn()", "");
  return path ?? SPY_NAMES.get(mock) ?? (given || undefined);
}
