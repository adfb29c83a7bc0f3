// Runs a test file and what it imports. The student's modules, and whatever they may import, are the
// sandbox's own, so that both sides mean the same class by one name.
import { WHOLE } from "@gridbook/sandbox";
import { KIT, MODULES, moduleOf, ROOT } from "@gridbook/source";
import type { Sources } from "../assignment/assignment";
import { testFileAt } from "../assignment/hidden";
import { findPackage, asModule } from "./packages";
import { SNAPSHOT_IMPORT, type SnapshotTable } from "./snapshots";
import type { TestRun } from "./test-run";
import { nodeModuleFor, scopeOf } from "./node-scope";

const compiled = new Map<string, (...values: unknown[]) => void>();
const HOSTED = new WeakSet<object>();

/** Whether it is the tests' own copy of one of Node's modules. */
export const isHosted = (value: unknown): boolean => HOSTED.has(value as object);

export class Modules {
  private readonly loaded = new Map<string, { exports: unknown }>();
  /** By what an import leads to, the way to get what takes its place. */
  private readonly mocks = new Map<string, () => unknown>();

  /** `globalsFor` gives Jest's globals for the file at a path. */
  constructor(
    private readonly sources: Sources,
    private readonly testRun: TestRun,
    private readonly globalsFor: (path: string) => Record<string, unknown>,
  ) {}

  run(path: string): unknown {
    const { loaded, sources } = this;
    if (loaded.has(path)) return loaded.get(path)!.exports;
    const module = { exports: {} };
    loaded.set(path, module);
    const { code } = sources.suite.files[path];
    const __filename = ROOT + path.slice(1);
    const values = {
      ...scopeOf(this.testRun),
      ...this.globalsFor(path),
      module,
      exports: module.exports,
      __filename,
      __dirname: __filename.replace(/\/[^/]*$/, ""),
      require: (name: string) => this.require(path, name),
    };
    if (!compiled.has(code))
      // The inner function lets a file declare a name that is also one of Jest's globals.
      compiled.set(code, new Function(...Object.keys(values), `(()=>{${code}\n})()`) as () => void);
    compiled.get(code)!(...Object.values(values));
    return module.exports;
  }

  require(from: string, name: string): unknown {
    const mock = this.mocks.get(this.targetOf(from, name));
    return mock ? mock() : this.actual(from, name);
  }

  /** With no regard to a mock of it. */
  actual(from: string, name: string): unknown {
    const { suite, data = {}, files } = this.sources;
    const target = this.targetOf(from, name);
    const { testRun } = this;
    if (name === "@jest/globals") return asModule(this.globalsFor(from));
    if (target in suite.files) return this.run(target);
    const found = !(name in suite.files[from].imports) && findPackage(name);
    if (found) return found;
    if (name in suite.files[from].imports || name === KIT) return this.inSandbox(target);
    if (Object.hasOwn(MODULES, target)) return this.nodeModule(target, data);
    return testRun.refuse(
      name.startsWith(".")
        ? `It imports ${name}, and there is no such file. The student's ${files.length > 1 ? "files are" : "file is"} ${files.map(moduleOf).join(" and ")}.`
        : refusalOf(name),
    );
  }

  /** With no `make`, the module is itself again. */
  mock(from: string, name: string, make?: () => unknown): void {
    const target = this.targetOf(from, name);
    const { session } = this.testRun;
    if (!(name in this.sources.suite.files[from].imports) && !Object.hasOwn(MODULES, target))
      this.testRun.refuse(
        `jest.mock("${name}") is of no file of the assignment's. Put what uses a package into a file of your own, and mock that.`,
      );
    const isOutside = target in this.sources.suite.files;
    if (isOutside && make && this.loaded.has(target))
      this.testRun.refuse(
        `jest.mock("${name}") comes after the import of that file. Use the global jest, so that it is hoisted.`,
      );
    const place = (get?: () => unknown): void => {
      if (!isOutside) session.modules.mock(target, get && ((): unknown => asExports(get())));
    };
    let made: [unknown] | undefined;
    function once(): unknown {
      if (made) return made[0];
      // A factory may load the real module, and that must not run the factory again.
      place();
      made = [make!()];
      place(once);
      return made[0];
    }
    if (make) this.mocks.set(target, once);
    else this.mocks.delete(target);
    place(make && once);
  }

  /** The snapshots of the test file that has the describe or the test at a path. */
  snapshotsAt(path: number[]): SnapshotTable {
    const { suite } = this.sources;
    const testFile = testFileAt(suite, path);
    const { recording } = this.testRun.options;
    if (recording) return (recording[testFile] ??= {});
    const stored = suite.files[testFile].imports[SNAPSHOT_IMPORT];
    return stored ? (this.run(stored) as SnapshotTable) : {};
  }

  manualMock(from: string, name: string): unknown {
    const path = this.sources.suite.files[from].imports[`${name}#mock`];
    return path && this.run(path);
  }

  /** As `jest.resetModules`: what is required next starts afresh. */
  reset(): void {
    for (const path of this.loaded.keys())
      if (!/\.test\.[jt]s$/.test(path)) this.loaded.delete(path);
    this.testRun.session.modules.restart();
  }

  private nodeModule(name: string, data: Record<string, string>): unknown {
    if (!this.loaded.has(name))
      this.loaded.set(name, { exports: nodeModuleFor(this.testRun, data, name) });
    HOSTED.add(this.loaded.get(name)!.exports as object);
    return this.loaded.get(name)!.exports;
  }

  private targetOf(from: string, name: string): string {
    return this.sources.suite.files[from].imports[name] ?? name.replace(/^node:/, "");
  }

  /** Each name is looked up when it is used, so it follows a restart, and a mock that comes after the import. */
  private inSandbox(path: string): unknown {
    const { testRun, mocks } = this;
    const { session } = testRun;
    if (session.modules.isWhole(path)) return testRun.import("default", path);
    const mockWhenImported = mocks.get(path);
    const has = (_: object, name: PropertyKey): boolean =>
      session.modules.namesIn(path).includes(name as string);
    function get(_: object, name: PropertyKey): unknown {
      if (typeof name !== "string" || name === "__esModule")
        return name === "__esModule" || undefined;
      const mock = mocks.get(path);
      if (mock && mock !== mockWhenImported) return asExports(mock())[name];
      const value = testRun.import(name, path);
      // A CommonJS file's default export is all of it.
      return name === "default" && value === undefined && !session.modules.hasDefault(path)
        ? namespace
        : value;
    }
    const set = (_: object, name: PropertyKey, value: unknown): true => (
      session.modules.override(path, String(name), value),
      true
    );
    const namespace: object = new Proxy(
      {},
      {
        has,
        get,
        set,
        ownKeys: () => session.modules.namesIn(path),
        getOwnPropertyDescriptor: (_, name) =>
          has(_, name)
            ? { value: get(_, name), writable: true, enumerable: true, configurable: true }
            : undefined,
      },
    );
    return namespace;
  }
}

/** What a factory gives is the module. A function is all of it, as in CommonJS. */
function asExports(made: unknown): Record<string, unknown> {
  return (typeof made === "function" ? { ...made, default: made, [WHOLE]: true } : made) as Record<
    string,
    unknown
  >;
}

const WEB = /jsdom|testing-library|^react|^enzyme/;
const NETWORK = /^(node:)?(https?|net)$|^(axios|node-fetch|supertest|nock|msw)/;

function refusalOf(name: string): string {
  if (WEB.test(name))
    return `It imports ${name}, and Gridbook has no DOM. Test functions that take and give data, or hand them a plain object in an element's place.`;
  if (NETWORK.test(name))
    return `It imports ${name}, and Gridbook has no network. Have the student call fetch, and supply that in the test: globalThis.fetch = jest.fn(...).`;
  return `It imports ${name}, which a browser or a handout would not have. Tests can import their own files, and @jest/globals, fast-check, ${KIT}, @gridbook/grader, and Node's assert, ${Object.keys(MODULES).join(", ")}.`;
}
