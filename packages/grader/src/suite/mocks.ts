// The `jest` object: mock functions and spies, and a refusal by name for the rest.
import { remoteName, TAPPABLE } from "@gridbook/sandbox";
import { ModuleMocker } from "../../generated/jest";
import type { Call } from "../explain/call";
import { pathOf, spyOn } from "./globals";
import { isModule } from "./modules";
import type { Stage } from "./stage";

const SPY_NAMES = new WeakMap<object, string>();

const MAX_DEPTH = 3;

const isMock = (value: unknown): value is { getMockName?: () => string } =>
  typeof value === "function" && remoteName(value) === undefined && "mock" in value;

/** Each mock in a value, with the code that reaches it from `name`. */
function mocksIn(value: unknown, name: string, depth = 0): [unknown, string][] {
  if (isMock(value)) return [[value, name]];
  if (typeof value !== "object" || !value || remoteName(value) !== undefined) return [];
  return Object.entries(depth < MAX_DEPTH ? value : {}).flatMap(([key, each]) =>
    mocksIn(each, Array.isArray(value) ? `${name}[${key}]` : `${name}.${key}`, depth + 1),
  );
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

/** The sandbox has built-ins of its own, so a spy on one out here would see nothing. */
function isBuiltIn(owner: unknown): boolean {
  if (remoteName(owner) !== undefined) return false;
  const holder: unknown = Object.hasOwn(Object(owner), "constructor")
    ? Object(owner).constructor
    : owner;
  return (
    (typeof holder === "function" &&
      /\[native code\]/.test(Function.prototype.toString.call(holder))) ||
    [globalThis, console, Math, JSON, Reflect, process, process.stdout, process.stderr].includes(
      owner as never,
    )
  );
}

function reasonAgainst(name: string): string {
  if (/Timer|Time$|Ticks|Immediates|^now$/.test(name))
    return "works with timers. The sandbox has none";
  return /mock|module|require/i.test(name)
    ? "is for module mocks. To replace a function, use restart({ standIns })"
    : "is not available";
}

export function createJest(stage: Stage): object {
  let instance: ModuleMocker | undefined;
  const mocker = (): ModuleMocker => (instance ??= new ModuleMocker(globalThis));
  const guard = (what: string, owner: unknown, key: string): void => {
    if (isModule(owner))
      stage.refuse(
        `jest.${what} on a module's export is a module mock, which Gridbook cannot grade. To replace ${key}, use restart({ standIns }).`,
      );
    if (isBuiltIn(owner) && !pathOf(owner, key))
      stage.refuse(
        `jest.${what} on the built-in ${String(key)} would not see student code, which has built-ins of its own. These can be spied on: ${TAPPABLE.join(", ")}.`,
      );
  };
  const offered: Record<string, unknown> = {
    fn: (implementation?: () => unknown) => mocker().fn(implementation),
    spyOn(owner: Record<string, () => void>, key: string, access?: "get"): unknown {
      guard("spyOn", owner, key);
      const spy = mocker().spyOn(owner, key as never, access as never) as object;
      SPY_NAMES.set(spy, pathOf(owner, key) ?? key);
      return spy;
    },
    replaceProperty(owner: Record<string, unknown>, key: string, value: never): unknown {
      guard("replaceProperty", owner, key);
      return mocker().replaceProperty(owner, key, value);
    },
    mocked: (value: unknown) => value,
    isMockFunction: (value: unknown) => mocker().isMockFunction(value),
    clearAllMocks: () => (instance?.clearAllMocks(), jest),
    resetAllMocks: () => (instance?.resetAllMocks(), jest),
    restoreAllMocks: () => (instance?.restoreAllMocks(), jest),
    // Steps are counted instead.
    setTimeout: () => jest,
    useRealTimers: () => jest,
  };
  const jest: object = new Proxy(offered, {
    get: (_, name: string) =>
      offered[name] ??
      stage.refuse(
        `Gridbook cannot grade a test that uses jest.${String(name)}, which ${reasonAgainst(String(name))}.`,
      ),
  });
  return jest;
}
