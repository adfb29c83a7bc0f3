// What a failure calls a mock function.
import { remoteName, TAPPABLE } from "@gridbook/sandbox";
import type { Call } from "../explain/call";
import { spyOn } from "./globals";

export const SPY_NAMES = new WeakMap<object, string>();

const MAX_DEPTH = 3;

const isMock = (value: unknown): value is { getMockName?: () => string; prototype?: object } =>
  typeof value === "function" && remoteName(value) === undefined && "mock" in value;

/** Each mock in a value, with the code that reaches it from `name`. */
function mocksIn(value: unknown, name: string, depth = 0): [unknown, string][] {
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

/** By where the test passed it in, and by its turn if others went the same way. */
function nameByPlace(mock: unknown, calls: Call[]): string {
  const places = new Map<unknown, string>();
  for (const call of calls)
    for (const [each, name] of call.args.flatMap((arg, at) => mocksIn(arg, call.paramAt(at))))
      if (!places.has(each)) places.set(each, `to ${call.callee.name} as ${name}`);
  const place = places.get(mock);
  const alike = [...places.keys()].filter((each) => places.get(each) === place);
  return alike.length > 1
    ? `The test passed ${alike.length} functions ${place}. Number ${alike.indexOf(mock) + 1}`
    : `The function that the test passed ${place ?? "in"}`;
}

/** What to call a mock function in a message. Undefined for any other value. */
export function spyNameOf(value: unknown, calls: Call[]): string | undefined {
  if (!isMock(value)) return undefined;
  const path = TAPPABLE.find((each) => spyOn(each) === value);
  const given = value.getMockName?.().replace("jest.fn()", "");
  return path ?? SPY_NAMES.get(value) ?? (given || nameByPlace(value, calls));
}
