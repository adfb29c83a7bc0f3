// The globals that tests share with student code: its top-level names, and those of a window.
import { NO_RECEIVER, TAPPED_GLOBALS } from "@gridbook/sandbox";
import { isTestsOwnGlobal } from "../globals";
import type { TestRun } from "../test-run";
import { StudentVariables } from "./variables";

/** A window has these too, but the tests must keep their own, which are on their clock. */
const KEPT: PropertyKey[] = ["performance", "queueMicrotask"];

export class TestGlobals {
  /** For a `with` round the code of a test file. */
  readonly scope: object;
  /** What the tests get for `globalThis` and `global`. */
  readonly globalObject: object;
  private readonly variables: StudentVariables;
  private readonly shared: Set<PropertyKey>;
  private readonly windowNames: Set<PropertyKey>;
  /** What the tests have put under a window's names, as in `global.Event = dom.window.Event`. */
  private readonly assigned = new Map<PropertyKey, unknown>();
  /** A test file has these as variables, and a library may look for them on `globalThis`. */
  private ofFramework = new Map<PropertyKey, unknown>();
  private window?: object;

  constructor(private readonly testRun: TestRun) {
    this.variables = new StudentVariables(testRun);
    this.shared = new Set(testRun.assignment.globals);
    this.windowNames = new Set(testRun.assignment.windowNames);

    this.globalObject = new Proxy(globalThis, {
      has: (host, name) => this.has(name) || name in host,
      get: (host, name) =>
        this.has(name) ? this.get(name) : (this.ofFramework.get(name) ?? Reflect.get(host, name)),
      set: (_, name, value) => this.set(name, value),
      getOwnPropertyDescriptor: (host, name) =>
        this.has(name)
          ? { value: this.get(name), writable: true, enumerable: true, configurable: true }
          : Reflect.getOwnPropertyDescriptor(host, name),
      defineProperty: (host, name, property) =>
        this.has(name) || this.isWindowName(name)
          ? this.set(name, property.value ?? property.get?.())
          : Reflect.defineProperty(host, name, property),
    });
    this.scope = new Proxy(Object.create(null), {
      has: (_, name) => this.has(name),
      get: (_, name) => (typeof name === "symbol" ? undefined : this.get(name)),
      set: (_, name, value) => this.set(name, value),
    });
    // A call such as `sum()` has the object of its `with` for `this`, and should have none.
    NO_RECEIVER.add(this.scope).add(this.globalObject);
  }

  useFramework(globals: Record<string, unknown>): void {
    this.ofFramework = new Map(Object.entries(globals));
  }

  /** From now on, that window's names are the tests' globals too. */
  useWindow(window: object | undefined): void {
    this.window = window;
    this.assigned.clear();
  }

  /** For a page that runs its tests with script tags, and has no DOM. */
  actAsWindow(): void {
    if (!this.window) this.assigned.set("window", this.globalObject);
  }

  private has(name: PropertyKey): boolean {
    return this.assigned.has(name) || this.isOfWindow(name) || this.isStudents(name);
  }

  private get(name: PropertyKey): unknown {
    if (this.assigned.has(name)) return this.assigned.get(name);
    if (this.isOfWindow(name)) return Reflect.get(this.window as object, name);
    return this.variables.get(name as string);
  }

  private set(name: PropertyKey, value: unknown): boolean {
    this.ofFramework.delete(name);
    if (this.isOfWindow(name) && Reflect.set(this.window as object, name, value)) return true;
    const isWindowName = this.isWindowName(name) && !this.isDeclared(name);
    if (!isWindowName && this.isStudents(name)) {
      this.variables.set(name, value);
      return true;
    }
    // A test may supply a global that the student's code expects to find.
    if (this.isExpected(name)) this.variables.set(name, value);
    // The host's own `Event` or `navigator` must outlast the tests.
    if (isWindowName) this.assigned.set(name, value);
    return isWindowName || Reflect.set(globalThis, name, value);
  }

  /**
   * Only a name that the tests were found to leave undeclared is looked up, and never one that they
   * have made themselves. So a student cannot put a function of their own in the place of `expect`.
   */
  private isStudents(name: PropertyKey): name is string {
    if (typeof name !== "string" || !this.shared.has(name)) return false;
    return !isTestsOwnGlobal(name) && this.variables.has(name);
  }

  private isOfWindow(name: PropertyKey): boolean {
    return this.window !== undefined && this.isWindowName(name) && !this.isWanted(name);
  }

  private isWindowName(name: PropertyKey): boolean {
    return this.windowNames.has(name) && !KEPT.includes(name) && !TAPPED_GLOBALS.has(name);
  }

  /** An exercise may ask for a variable with one of a window's names, such as `name`. */
  private isWanted(name: PropertyKey): boolean {
    return this.testRun.program.wanted.some((each) => each.name === name);
  }

  private isDeclared(name: PropertyKey): boolean {
    return this.testRun.program.files.some(({ bindings }) => bindings.has(name as string));
  }

  private isExpected(name: PropertyKey): name is string {
    const { files } = this.testRun.program;
    // A spy on one of these reaches student code another way, which also keeps what it prints.
    if (TAPPED_GLOBALS.has(name)) return false;
    return files.some(({ scopes }) => scopes.globalNames().has(name as string));
  }
}
