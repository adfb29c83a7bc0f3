// The `jest` object: mock functions, spies and mocks of modules, and a refusal by name for the rest.
import { remoteName, TAPPABLE, VirtualPromise } from "@gridbook/sandbox";
import { ModuleMocker } from "../../generated/jest";
import { fakeTimersOf } from "./fake-timers";
import { pathOf } from "./globals";
import { named, SPY_NAMES } from "./mock-names";
import { isHosted, type Modules } from "./modules";
import { HostFunction } from "./student-code/evaluators";
import type { TestRun } from "./test-run";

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

const REFUSED_OF_FS =
  "access appendFile chmod copyFile cp lstat mkdir mkdtemp open realpath rename rm rmdir stat truncate unlink writeFile";

/** A mock of `fs` also has the functions that the sandbox refuses, since a mock touches no file. */
function withRefused(module: string, members: Record<string, unknown>): Record<string, unknown> {
  const functionsOf = (names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, (): void => undefined]));
  const names = REFUSED_OF_FS.split(" ");
  if (/^(node:)?fs\/promises$/.test(module)) return { ...functionsOf(names), ...members };
  if (!/^(node:)?fs$/.test(module)) return members;
  return {
    ...functionsOf([...names, ...names.map((name) => `${name}Sync`), "createWriteStream"]),
    ...members,
    promises: { ...functionsOf(names), ...(members.promises as object) },
  };
}

/** Gives the `jest` of the file at a path. A test file's mocks and timers are those of all its files. */
export function createJest(testRun: TestRun, modules: Modules): (path: string) => object {
  let instance: ModuleMocker | undefined;
  let timers: Record<string, unknown> | undefined;
  const mocker = (): ModuleMocker =>
    (instance ??= new ModuleMocker(
      Object.create(globalThis, {
        Promise: { value: VirtualPromise },
        Function: { value: HostFunction },
      }),
    ));
  const guard = (what: string, owner: unknown, key: string): void => {
    if (isHosted(owner))
      testRun.refuse(
        `jest.${what} on one of Node's modules would not see student code. Use jest.mock on that module.`,
      );
    if (isBuiltIn(owner) && !pathOf(owner, key))
      testRun.refuse(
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
    clearAllMocks: () => instance?.clearAllMocks(),
    resetAllMocks: () => instance?.resetAllMocks(),
    restoreAllMocks: () => instance?.restoreAllMocks(),
    setTimeout: (ms: number) => void (testRun.timeout = ms),
    resetModules: () => modules.reset(),
    isolateModules(work: () => void): void {
      modules.reset();
      work();
    },
  };

  function automatic(path: string, name: string): unknown {
    return testRun.inspecting(() => {
      const actual = modules.actual(path, name);
      const plain =
        typeof actual === "function" ? actual : withRefused(name, { ...(actual as object) });
      const made = mocker().generateFromMetadata(mocker().getMetadata(plain)!);
      return typeof made === "function" ? made : Object.assign(made, { __esModule: true });
    });
  }

  return (path) => {
    const mock = (
      name: string,
      make = (): unknown => modules.manualMock(path, name) ?? automatic(path, name),
    ): void => modules.mock(path, name, () => named(make()));
    const unmock = (name: string): void => modules.mock(path, name);
    const ofModules: Record<string, unknown> = {
      mock,
      doMock: mock,
      unmock,
      dontMock: unmock,
      requireActual: (name: string) => modules.actual(path, name),
      requireMock: (name: string) => modules.require(path, name),
      createMockFromModule: (name: string) => automatic(path, name),
    };
    const jest: object = new Proxy(offered, {
      get(_, name: string): unknown {
        const member =
          offered[name] ??
          ofModules[name] ??
          (timers ??= fakeTimersOf(testRun.session.loop, (text) => testRun.refuse(text)))[name];
        if (!member)
          testRun.refuse(
            `Gridbook cannot grade a test that uses jest.${String(name)}, which is not available.`,
          );
        const isChained =
          /AllMocks$|^(use|setTimeout|resetModules|mock$|doMock|unmock|dontMock)/.test(name);
        return isChained
          ? (...args: unknown[]): object => ((member as (...all: unknown[]) => void)(...args), jest)
          : member;
      },
    });
    return jest;
  };
}
