// jsdom, for the tests that use it only to run a script. Its window is the sandbox's global scope,
// and has no document.
import type { TestRun } from "../test-run";
import { inPage, runText } from "./scripts";
import { StudentVariables } from "./variables";

const INLINE_SCRIPT = /<script\b[^>]*>([^]*?)<\/script>/gi;

/** What student code prints is kept by the sandbox, so this has nothing to pass on. */
class VirtualConsole {
  sendTo = (): this => this;
  on = (): this => this;
}

export function jsdom({ testRun }: { testRun: TestRun }): object {
  const variables = new StudentVariables(testRun);

  function get(_: object, name: PropertyKey): unknown {
    if (typeof name !== "string" || name === "then") return undefined;
    if (name === "eval") return (text: string): unknown => runText(testRun, text, true);
    if (name === "close") return (): void => undefined;
    if (name === "document")
      testRun.refuse(
        "It uses jsdom's document, and Gridbook has no DOM. Test functions that take and give data.",
      );
    return variables.has(name) ? variables.get(name) : undefined;
  }

  function set(_: object, name: PropertyKey, value: unknown): true {
    variables.set(String(name), value);
    return true;
  }

  const window = new Proxy({}, { get, set });

  function runScripts(texts: string[]): void {
    for (const text of texts) inPage(testRun, () => runText(testRun, text, true));
  }

  class JSDOM {
    readonly window = window;

    constructor(html = "", { runScripts: mode = "" } = {}) {
      if (mode === "dangerously")
        runScripts([...String(html).matchAll(INLINE_SCRIPT)].map(([, text]) => text));
    }
  }

  /** The way of jsdom 9 and earlier. The options and the callback come last. */
  function env(...args: unknown[]): void {
    const options = args.findLast((each) => typeof each === "object" && !Array.isArray(each));
    const { src = [], done = args.at(-1) } = Object(options);
    runScripts([src].flat());
    done(null, window);
  }

  return { JSDOM, VirtualConsole, env, createVirtualConsole: () => new VirtualConsole() };
}
