// The student's top-level names, as globals of the tests.
import { GLOBAL_SCOPE, NO_RECEIVER, TAPPABLE } from "@gridbook/sandbox";
import { isTestsOwnGlobal } from "../globals";
import type { TestRun } from "../test-run";
import { GHOST } from "./ghost";

/** These reach student code another way, which also keeps what it prints. */
const TAPPED_GLOBALS = new Set<PropertyKey>(TAPPABLE.map((path) => path.split(".")[0]));

export class StudentVariables {
  /** `module` is the file whose top-level names these are, for a test that looks into one. */
  constructor(
    private readonly testRun: TestRun,
    private readonly module = GLOBAL_SCOPE,
  ) {}

  has(name: string): boolean {
    const { session, options } = this.testRun;
    session.noteAsked(name);
    if (options.usesGhosts) return true;
    session.modules.ensureLoaded();
    return session.sandbox.perform("hasVariable", [this.module, name]).value === true;
  }

  get(name: string): unknown {
    const { session, options, log } = this.testRun;
    if (options.usesGhosts) return GHOST;
    const value = session.sandbox.use("getVariable", [this.module, name]);
    log.noteImport(value, name, name, false);
    return value;
  }

  set(name: string, value: unknown): void {
    const { session, options } = this.testRun;
    if (options.usesGhosts) return;
    session.modules.ensureLoaded();
    session.sandbox.use("setVariable", [this.module, name, value]);
  }
}

export interface SharedGlobals {
  /** For a `with` round the code of a test file. */
  scope: object;
  /** What the tests get for `globalThis`, `global` and `window`. */
  globalObject: object;
}

/**
 * Only a name that the tests were found to leave undeclared is looked up, and never one that they
 * have made themselves. So a student cannot put a function of their own in the place of `expect`.
 */
export function shareGlobals(testRun: TestRun): SharedGlobals {
  const variables = new StudentVariables(testRun);
  const shared = new Set(testRun.assignment.globals);
  const isStudents = (name: PropertyKey): name is string =>
    typeof name === "string" && shared.has(name) && !isTestsOwnGlobal(name) && variables.has(name);

  function set(name: PropertyKey, value: unknown): boolean {
    if (isStudents(name)) {
      variables.set(name, value);
      return true;
    }
    // A test may supply a global that the student's code expects to find.
    if (isExpectedBy(testRun, name)) variables.set(name, value);
    return Reflect.set(globalThis, name, value);
  }

  const globalObject: object = new Proxy(globalThis, {
    has: (host, name) => isStudents(name) || name in host,
    get: (host, name) => (isStudents(name) ? variables.get(name) : Reflect.get(host, name)),
    set: (_, name, value) => set(name, value),
    getOwnPropertyDescriptor: (host, name) =>
      isStudents(name)
        ? { value: variables.get(name), writable: true, enumerable: true, configurable: true }
        : Reflect.getOwnPropertyDescriptor(host, name),
    defineProperty: (host, name, property) =>
      isStudents(name) ? set(name, property.value) : Reflect.defineProperty(host, name, property),
  });

  const isWindow = (name: PropertyKey): boolean => name === "window" && testRun.hasWindow;
  const scope = new Proxy(Object.create(null), {
    has: (_, name) => isWindow(name) || isStudents(name),
    get(_, name): unknown {
      if (typeof name === "symbol") return undefined;
      return isWindow(name) ? globalObject : variables.get(name);
    },
    set: (_, name, value) => set(name, value),
  });
  // A call such as `sum()` has the object of its `with` for `this`, and should have none.
  NO_RECEIVER.add(scope).add(globalObject);
  return { scope, globalObject };
}

function isExpectedBy({ program }: TestRun, name: PropertyKey): name is string {
  const isSpiedOn = TAPPED_GLOBALS.has(name);
  return !isSpiedOn && program.files.some(({ scopes }) => scopes.globalNames().has(name as string));
}
