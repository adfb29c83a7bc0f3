// What a test gets when it imports a module that lives in the sandbox.
import { WHOLE } from "@gridbook/sandbox";
import type { TestRun } from "../test-run";
import { GHOST } from "./ghost";

/** Gives the way to get what takes the module's place, if it is mocked. */
type FindMock = () => (() => unknown) | undefined;

export function importFromSandbox(testRun: TestRun, path: string, findMock: FindMock): unknown {
  const { session, assignment, options } = testRun;
  const { modules } = session;
  const file = path.slice(2);
  const isStudents = file in testRun.program.submission;
  if (isStudents) testRun.reach(file);
  if (isStudents && options.usesGhosts) return GHOST;
  // Where the author wrote the starter, the file itself decides, as it does in Node.
  const isWhole = assignment.ownStarter ? modules.require(path) : modules.isWhole(path);
  if (isWhole) return testRun.import("default", path);

  // Each name is looked up when it is used, so it follows a restart, and a mock that comes after the import.
  const mockWhenImported = findMock();
  const has = (_: object, name: PropertyKey): boolean =>
    modules.namesIn(path).includes(name as string);
  function get(_: object, name: PropertyKey): unknown {
    if (typeof name !== "string" || name === "__esModule")
      return name === "__esModule" || undefined;
    const mock = findMock();
    if (mock && mock !== mockWhenImported) return asExports(mock())[name];
    if (isStudents) testRun.reach(file, name);
    const value = testRun.import(name, path);
    // A CommonJS file's default export is all of it.
    return name === "default" && value === undefined && !modules.hasDefault(path)
      ? namespace
      : value;
  }
  function set(_: object, name: PropertyKey, value: unknown): true {
    modules.override(path, String(name), value);
    return true;
  }
  const namespace: object = new Proxy(
    {},
    {
      has,
      get,
      set,
      ownKeys: () => modules.namesIn(path),
      getOwnPropertyDescriptor: (_, name) =>
        has(_, name)
          ? { value: get(_, name), writable: true, enumerable: true, configurable: true }
          : undefined,
    },
  );
  return namespace;
}

/** What a mock's factory gives is the module. A function is all of it, as in CommonJS. */
export function asExports(made: unknown): Record<string, unknown> {
  const whole = typeof made === "function" && { ...made, default: made, [WHOLE]: true };
  return (whole || made) as Record<string, unknown>;
}
