// Runs a test file and what it imports. The student's modules, and whatever they may import, are the
// sandbox's own, so that both sides mean the same class by one name.
import { ensured } from "@gridbook/common";
import { isVirtual } from "@gridbook/sandbox";
import { KIT, lowered, MODULES, moduleOf, namesFor, resolvePath, ROOT } from "@gridbook/source";
import { ADAPTED } from "./libraries";
import { nodeModuleFor, scopeOf } from "./node-scope";
import { asModule, findPackage, refusalOf } from "./packages";
import { SNAPSHOT_IMPORT, type SnapshotTable } from "./snapshots";
import { HostFunction } from "./student-code/evaluators";
import { LOADERS } from "./student-code/loaders";
import { asExports, importFromSandbox } from "./student-code/namespace";
import { TestGlobals } from "./student-code/test-globals";
import type { TestRun } from "./test-run";
import { settled } from "./waiting";

/** What the course compiles `import.meta` to. */
export const IMPORT_META = "$importMeta$";

/** By its code, and then by its parameters. */
const compiled = new Map<string, Map<string, ReturnType<typeof HostFunction>>>();
const loweredPackages = new Map<string, string>();
const HOSTED = new WeakSet<object>();

/** Whether it is the tests' own copy of one of Node's modules. */
export const isHosted = (value: unknown): boolean => HOSTED.has(value as object);

/** What a test framework gives to the file at a path. */
export interface Framework {
  globalsFor: (path: string) => Record<string, unknown>;
  /** The module from which those can also be imported. */
  module?: string;
}

export class Modules {
  framework: Framework = { globalsFor: () => ({}) };
  private readonly loaded = new Map<string, { exports: unknown }>();
  /** By what an import leads to, the way to get what takes its place. */
  private readonly mocks = new Map<string, () => unknown>();
  readonly globals: TestGlobals;
  /** Undefined if the tests share none, which spares them a `with`. */
  private readonly shared?: TestGlobals;

  constructor(private readonly testRun: TestRun) {
    const { ownStarter, hasDom } = testRun.assignment;
    this.globals = new TestGlobals(testRun);
    if (ownStarter || hasDom) this.shared = this.globals;
  }

  /** Runs one of the suite's files. */
  run(path: string): unknown {
    const { code } = this.testRun.assignment.suite.files[path];
    const { scope, globalObject = globalThis } = this.shared ?? {};
    const globals = { global: globalObject, globalThis: globalObject };
    return this.execute(path, code, { ...globals, ...this.framework.globalsFor(path) }, scope);
  }

  require(from: string, name: string): unknown {
    const mock = this.mocks.get(this.targetOf(from, name));
    return mock ? mock() : this.actual(from, name);
  }

  /** With no regard to a mock of it. */
  actual(from: string, name: string): unknown {
    const { testRun, framework } = this;
    const { suite, packages = {} } = testRun.assignment;
    const target = this.targetOf(from, name);
    if (name === framework.module) return asModule(framework.globalsFor(from));
    if (Object.hasOwn(suite.files, target)) return this.run(target);
    if (this.isInSandbox(target) || name === KIT)
      return importFromSandbox(testRun, target, () => this.mocks.get(target));
    if (Object.hasOwn(LOADERS, target)) return this.loader(from, target);
    if (Object.hasOwn(packages, name)) return this.package(name, packages[name]);
    if (Object.hasOwn(MODULES, target)) return this.nodeModule(target);
    return findPackage(name) ?? this.refuseImport(from, name);
  }

  /** With no `make`, the module is itself again. */
  mock(from: string, name: string, make?: () => unknown): void {
    const target = this.targetOf(from, name);
    const { session } = this.testRun;
    const { suite, packages = {} } = this.testRun.assignment;
    if (!target.startsWith("./") && !Object.hasOwn(MODULES, target) && !(name in packages))
      this.testRun.refuse(
        `jest.mock("${name}") is of no file or package of the assignment's. Put what uses it into a file of your own, and mock that.`,
      );
    const isOutside = target in suite.files;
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

  snapshotsOf(testFile: string): SnapshotTable {
    const { recording } = this.testRun.options;
    if (recording) return (recording[testFile] ??= {});
    const stored = this.importsOf(testFile)[SNAPSHOT_IMPORT];
    return stored ? (this.run(stored) as SnapshotTable) : {};
  }

  manualMock(from: string, name: string): unknown {
    const path = this.importsOf(from)[`${name}#mock`];
    return path && this.run(path);
  }

  /** As `jest.resetModules`: what is required next starts afresh. */
  reset(): void {
    const { tests, hidden } = this.testRun.assignment.suite;
    for (const path of this.loaded.keys())
      if (!tests.includes(path) && path !== hidden) this.loaded.delete(path);
    this.testRun.session.modules.restart();
  }

  private execute(path: string, code: string, globals: object, scope?: object): unknown {
    const known = this.loaded.get(path);
    if (known) return known.exports;
    const module = { exports: {} };
    this.loaded.set(path, module);
    const filename = `${ROOT}/${path.replace(/^\.\//, "")}`;
    const dirname = filename.replace(/\/[^/]*$/, "");
    const values = {
      ...scopeOf(this.testRun),
      ...globals,
      module,
      exports: module.exports,
      __filename: filename,
      __dirname: dirname,
      [IMPORT_META]: { filename, dirname, url: `file://${filename}` },
      require: this.requireFor(path),
      $scope$: scope,
    };
    const params = Object.keys(values);
    // The inner function lets a file declare a name that is also one of the framework's globals.
    const body = `${scope ? "with($scope$)" : ""}return(()=>{${code}\n})()`;
    const byParams = ensured(compiled, code, () => new Map());
    const run = ensured(byParams, `${params} ${Boolean(scope)}`, () =>
      HostFunction(...params, body),
    );
    const result = run.apply(module.exports, Object.values(values));
    if (isVirtual(result)) settled(this.testRun, result);
    return module.exports;
  }

  private requireFor(path: string): unknown {
    const resolve = (name: string): string => ROOT + this.targetOf(path, name).slice(1);
    // To take a module out of the cache is how tests outside Jest load it afresh.
    const deleteProperty = (): boolean => {
      this.testRun.session.modules.restart();
      return true;
    };
    const cache = new Proxy({}, { deleteProperty });
    return Object.assign((name: string) => this.require(path, name), { resolve, cache });
  }

  private package(name: string, code: string): unknown {
    const known = this.loaded.get(name);
    if (known) return known.exports;
    const runnable = ensured(loweredPackages, code, () => lowered(code));
    // Testing Library and its kin look for `document` among the globals.
    const { scope, globalObject = globalThis } =
      (this.testRun.assignment.hasDom && this.shared) || {};
    const globals = { global: globalThis, globalThis: globalObject };
    const given = { ...globals, ...this.framework.globalsFor(name) };
    let exports = this.execute(name, runnable, given, scope);
    if (Object.hasOwn(ADAPTED, name)) exports = ADAPTED[name](exports as never, this.testRun);
    this.loaded.set(name, { exports });
    return exports;
  }

  private nodeModule(name: string): unknown {
    const make = (): { exports: object } => ({ exports: nodeModuleFor(this.testRun, name) });
    const { exports } = ensured(this.loaded, name, make);
    HOSTED.add(exports as object);
    return exports;
  }

  private loader(from: string, name: string): unknown {
    const fs = this.nodeModule("fs") as { readFileSync: (...args: string[]) => string };
    return LOADERS[name]({
      testRun: this.testRun,
      globals: this.globals,
      resolve: (path) =>
        [this.targetOf(from, path)].find((each) => this.isInSandbox(each))?.slice(2),
      readFile: (path) => fs.readFileSync(path, "utf8"),
    });
  }

  private refuseImport(from: string, name: string): never {
    const { files, ownStarter, packages = {} } = this.testRun.assignment;
    const isPath = /^[./]/.test(name);
    // A package may try for a module that it can do without, and a test for a file that is still to be created.
    if (from in packages || (isPath && ownStarter))
      throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
    if (!isPath) this.testRun.refuse(refusalOf(name));
    this.testRun.refuse(
      `It imports ${name}, and there is no such file. The student's ${files.length > 1 ? "files are" : "file is"} ${files.map(moduleOf).join(" and ")}.`,
    );
  }

  /** A package is no file of the suite's, and imports none. */
  private importsOf(from: string): Record<string, string> {
    return this.testRun.assignment.suite.files[from]?.imports ?? {};
  }

  private isInSandbox(path: string): boolean {
    const { files, modules } = this.testRun.assignment;
    const file = path.slice(2);
    const isStudents = files.includes(file) || Object.hasOwn(this.testRun.program.submission, file);
    return path.startsWith("./") && (isStudents || Object.hasOwn(modules, path));
  }

  /** A path that the test works out as it runs is not among its file's imports. */
  private targetOf(from: string, name: string): string {
    const imports = this.importsOf(from);
    if (Object.hasOwn(imports, name)) return imports[name];
    if (!/^[./]/.test(name)) return name.replace(/^node:/, "");
    const path = name.startsWith(ROOT) ? `.${name.slice(ROOT.length)}` : resolvePath(from, name);
    const { files } = this.testRun.assignment.suite;
    const spellings = namesFor("index.js", path).map((each) => `./${each}`);
    return spellings.find((each) => each in files || this.isInSandbox(each)) ?? path;
  }
}
