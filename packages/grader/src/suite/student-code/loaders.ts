// The libraries with which tests load a script that has no exports. The real ones would run a
// student's text out here, so each has a stand-in that runs it in the sandbox.
import { isWindow } from "@gridbook/sandbox";
import { moduleOf } from "@gridbook/source";
import type { TestRun } from "../test-run";
import { DOM_PACKAGES } from "./jsdom";
import { evaluate, inPage, runScript, runText, splitText } from "./scripts";
import type { TestGlobals } from "./test-globals";
import { StudentVariables } from "./variables";

export interface LoaderHost {
  testRun: TestRun;
  globals: TestGlobals;
  /** The name of the file that a path means, as seen from the test file that asks. */
  resolve: (path: string) => string | undefined;
  readFile: (path: string) => string;
}

type Context = Record<string, unknown>;

function vm({ testRun }: LoaderHost): object {
  const variables = new StudentVariables(testRun);

  /** There is one sandbox, so a context's members become its globals, and those become members. */
  function runInContext(text: string, context: Context = {}): unknown {
    if (isWindow(context)) return (context.eval as (code: string) => unknown)(text);
    for (const [name, value] of Object.entries(Object.getOwnPropertyDescriptors(context)))
      if ("value" in value && value.value !== Reflect.get(globalThis, name) && name !== "require")
        variables.set(name, value.value);
    const { files } = splitText(testRun, text);
    // A file that is run by itself has a `module` of its own, and would leave the context's empty.
    const result = "module" in context ? evaluate(testRun, text) : runText(testRun, text);
    const declared = files.flatMap((file) => [
      ...(testRun.program.fileNamed(file)?.bindings.keys() ?? []),
    ]);
    for (const name of declared) {
      const get = (): unknown => variables.get(name);
      const set = (value: unknown): void => variables.set(name, value);
      Object.defineProperty(context, name, { get, set, enumerable: true, configurable: true });
    }
    return result;
  }

  class Script {
    constructor(private readonly text: string) {}
    runInContext = (context: Context): unknown => runInContext(this.text, context);
    runInNewContext = this.runInContext;
    runInThisContext = (): unknown => runText(testRun, this.text);
  }

  return {
    Script,
    createContext: (context: Context = {}) => context,
    runInContext,
    runInNewContext: runInContext,
    runInThisContext: (text: string) => runText(testRun, text),
  };
}

function rewire({ testRun, resolve }: LoaderHost): unknown {
  return (path: string): object => {
    const file = resolve(path);
    if (!file) throw new Error(`Cannot find module '${path}'`);
    testRun.reach(file);
    const { modules } = testRun.session;
    if (!testRun.options.usesGhosts) {
      modules.restart();
      modules.require(`./${file}`);
    }
    const variables = new StudentVariables(testRun, moduleOf(file));

    function get(name: string): unknown {
      testRun.reach(file as string, name);
      if (variables.has(name) || name in globalThis) return variables.get(name);
      throw new ReferenceError(`${name} is not defined`);
    }

    function set(name: string | Context, value?: unknown): () => void {
      const values = typeof name === "string" ? { [name]: value } : name;
      const before = Object.keys(values).map((key) => [key, variables.get(key)]);
      for (const [key, each] of Object.entries(values)) variables.set(key, each);
      return () => void set(Object.fromEntries(before));
    }

    const own: Context = { __get__: get, __set__: set };
    return new Proxy(own, {
      get: (_, name) => own[String(name)] ?? testRun.import(String(name), `./${file}`),
    });
  };
}

/** The sandbox knows today's JavaScript, so there is nothing to compile. */
function babel({ readFile }: LoaderHost): object {
  const transformSync = (code: string): object => ({ code });
  const transformFileSync = (path: string): object => ({ code: readFile(path) });
  return { transformSync, transform: transformSync, transformFileSync };
}

/** Setup files for jsdom take these two from it, since Jest's window lacks them. */
function util({ testRun }: LoaderHost): object {
  const members: Record<PropertyKey, unknown> = { TextEncoder, TextDecoder, __esModule: true };
  const get = (_: object, name: PropertyKey): unknown =>
    members[name] ??
    testRun.refuse(`It uses util.${String(name)}, which is not available. Do without it.`);
  const module = new Proxy(members, { get });
  members.default = module;
  return module;
}

/** Runs a page's scripts before its tests. */
export function runPageScripts(testRun: TestRun, globals: TestGlobals): void {
  for (const path of testRun.assignment.ownStarter?.scripts ?? []) {
    globals.actAsWindow();
    inPage(testRun, () => runScript(testRun, path.slice(2), true));
  }
}

export const LOADERS: Record<string, (host: LoaderHost) => unknown> = {
  vm,
  rewire,
  util,
  ...DOM_PACKAGES,
  "@babel/core": babel,
  "babel-core": babel,
};
