// A submission's modules as a test sees them. They load when they are first used.
import { type Export, moduleName, moduleOf, type Program } from "@gridbook/source";
import { type Fault, Stopped } from "../faults";
import { readGiven } from "../link/assignment-files";
import type { Operation, Tappable } from "../protocol";
import type { Loader, Setup } from "./loader";
import type { Outcome, Sandbox } from "./sandbox";

export class LoadedModules {
  /** The exports of the student's files that have been imported. */
  readonly used = new Set<string>();
  /** The functions that have been imported since the last load, by module and name. */
  private readonly functions = new Map<string, unknown>();
  /** What `require` has given for each path since the last load. */
  private readonly required = new Map<string, boolean>();
  /** The test's spy on each global function. */
  private readonly spies = new Map<Tappable, unknown>();
  /** By module, the way to make what takes its place. */
  private mocks = new Map<string, () => unknown>();
  private needsLoading = true;

  /** `given` has the source of each of the assignment's own modules, by its path. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly loader: Loader,
    private readonly program: Program,
    private readonly given: Record<string, string>,
    private readonly onValueImported: (name: string) => void,
  ) {}

  /** Loads the files, leaving out no more than was asked. */
  load(setup: Setup = {}): Fault | undefined {
    if (this.loader.fault) return this.loader.fault;
    const mocks = this.makeMocks();
    this.needsLoading = false;
    this.functions.clear();
    this.required.clear();
    this.spies.clear();
    this.loader.load(setup, mocks);
    return this.loader.fault;
  }

  /** Loads the files afresh, so that their top-level variables start again. */
  restart(setup?: Setup): void {
    const fault = this.load(setup);
    if (fault && this.loader.dropTopLevelCalls()) this.load(setup);
  }

  ensureLoaded(): void {
    if (!this.needsLoading || this.loader.fault) return;
    const { services } = this.sandbox;
    const { input } = services;
    this.restart();
    services.input = [...input];
  }

  /** An export of a module, or else of the student's file that should have it. Throws `Stopped`. */
  import(name: string, path?: string): unknown {
    this.ensureLoaded();
    if (this.loader.fault) throw new Stopped(this.loader.fault);
    const key = `${path} ${name}`;
    if (this.functions.has(key)) return this.functions.get(key);

    const module = path ? moduleName(path) : this.moduleWith(name);
    const [, , studentModules] = this.loader.moduleNames;
    if (studentModules.includes(module)) {
      if (this.loader.isOnDemand) this.require(module);
      this.used.add(name);
      if (this.wanted(name)?.kind === "value") this.onValueImported(name);
    }
    const isByName = path === undefined && this.loader.hasTopLevelNames;
    const value = this.sandbox.use(isByName ? "getVariable" : "import", [module, name]);
    if (typeof value === "function") this.functions.set(key, value);
    return value;
  }

  /** Runs a file as a module, unless it has run. Gives whether it exports one value as a whole. */
  require(path: string): boolean {
    this.ensureLoaded();
    const known = this.required.get(path);
    if (known !== undefined) return known;
    const isWhole = this.runFile("require", [moduleName(path)]) as boolean;
    this.required.set(path, isWhole);
    return isWhole;
  }

  /** Runs a file afresh, as a plain script. In a page, it also has `window`. */
  runScript(path: string, isInPage: boolean): void {
    this.ensureLoaded();
    this.functions.clear();
    this.runFile("runScript", [moduleName(path), isInPage, Object.hasOwn(this.given, path)]);
  }

  /** Runs one file for what it prints, as Node would. A page's script follows those before it. */
  play(path: string, scripts: string[] = []): Outcome {
    this.loader.isOnDemand = true;
    const fault = this.load({ playFrom: 0 });
    if (fault) return { value: undefined, events: [], watched: [], fault };
    if (!scripts.includes(path)) return this.sandbox.perform("require", [moduleName(path)]);
    const run = (script: string): Outcome =>
      this.sandbox.perform("runScript", [moduleName(script), true, script in this.given]);
    for (const script of scripts.slice(0, scripts.indexOf(path))) run(script);
    return run(path);
  }

  private runFile(operation: Operation, values: unknown[]): unknown {
    if (this.loader.fault) throw new Stopped(this.loader.fault);
    const { mark } = this.sandbox.progress;
    const { statement } = mark;
    mark.statement = -1;
    try {
      return this.sandbox.use(operation, values);
    } finally {
      mark.statement = statement;
    }
  }

  /** An export of the student's, unseen by any observer. Undefined if the files do not load. */
  peek(name: string): unknown {
    this.ensureLoaded();
    if (this.loader.fault) return undefined;
    return this.sandbox.perform("import", [this.moduleWith(name), name]).value;
  }

  /** The names that a module exports. */
  namesIn(path: string): string[] {
    // The module is being sent as the `this` of `all.f()`. With no names, that costs nothing.
    if (this.sandbox.boundary.isPacking) return [];
    this.ensureLoaded();
    if (this.loader.fault) return [];
    return this.sandbox.perform("names", [moduleName(path)]).value as string[];
  }

  /** Tells the program which of its CommonJS exports are there, now that it has run. */
  noteExports(): void {
    const wanted = this.program.wantedOfCommonJs;
    if (wanted.length === 0) return;
    const absent = this.sandbox.perform("absent", []).value as string[] | undefined;
    if (!absent) return;
    for (const { name } of wanted) this.program.noteExported(name, !absent.includes(name));
  }

  /** Whether `require` gives this module's default export. The reference decides that, and not the student. */
  isWhole(path: string): boolean {
    return path.endsWith(".json") || this.exportsOf(path).some(({ isWhole }) => isWhole);
  }

  hasDefault(path: string): boolean {
    return this.exportsOf(path).some(({ isDefault }) => isDefault);
  }

  /** From the next load on, what imports this module gets what `make` gives. Without that, it gets the module again. */
  mock(path: string, make?: () => unknown): void {
    if (make) this.mocks.set(moduleName(path), make);
    else this.mocks.delete(moduleName(path));
    this.needsLoading = true;
  }

  /** Gives a module's export another value, for the files that import it. */
  override(path: string, name: string, value: unknown): void {
    this.ensureLoaded();
    this.functions.clear();
    this.sandbox.perform("override", [moduleName(path), name, value]);
  }

  /** Sends the calls of a global function to `spy`, or without one, no longer. */
  tap(path: Tappable, spy: unknown): void {
    if (this.spies.get(path) === spy) return;
    this.spies.set(path, spy);
    this.sandbox.perform("tap", [path, spy]);
  }

  /** A mock may be made from the module that it replaces, which then loads with no mocks. */
  private makeMocks(): Record<string, unknown> {
    const { mocks } = this;
    this.mocks = new Map();
    this.needsLoading = this.loader.loads === 0;
    try {
      return Object.fromEntries([...mocks].map(([module, make]) => [module, make()]));
    } finally {
      this.mocks = mocks;
    }
  }

  private exportsOf(path: string): Export[] {
    if (Object.hasOwn(this.given, path)) return readGiven(path, this.given[path]).exported;
    return this.program.wanted.filter(({ file }) => moduleOf(file) === moduleName(path));
  }

  private wanted(name: string): Export | undefined {
    return this.program.wanted.find((each) => each.name === name);
  }

  private moduleWith(name: string): string {
    const { files } = this.program;
    const file = files.find(({ exports }) => exports.has(name)) ?? files[0];
    return moduleOf(this.wanted(name)?.file ?? file.name);
  }
}
