// jsdom, and the helpers that tests put round it. The real one runs in the sandbox, so these only lead there.
import { OF_PAGE, type Pages, RUNNER_WINDOWS } from "@gridbook/sandbox";
import type { TestRun } from "../test-run";
import type { TestGlobals } from "./test-globals";

interface Host {
  testRun: TestRun;
  globals: TestGlobals;
}

interface Options {
  url?: string;
  runScripts?: string;
  pretendToBeVisual?: boolean;
  beforeParse?: (window: Window) => void;
}

interface Library {
  JSDOM: (new (html?: string, options?: Options) => { window: Window }) & {
    fromFile: (file: string, options?: Options) => unknown;
  };
  VirtualConsole: new () => { on: (...args: unknown[]) => unknown };
}

function pagesOf(testRun: TestRun): Pages {
  testRun.session.modules.ensureLoaded();
  return (
    testRun.session.pages ??
    testRun.refuse(
      "It uses jsdom by a name that is worked out as it runs. Add testEnvironment: jsdom to assignment.yaml.",
    )
  );
}

/** The window that Jest's jsdom environment would supply. */
export function runnerWindow(testRun: TestRun): object {
  const window = pagesOf(testRun).request("enterRunnerWindow") as object;
  RUNNER_WINDOWS.add(window);
  return window;
}

function jsdom(host: Host): Library {
  const { testRun } = host;
  const library = { ...(pagesOf(testRun).request("library") as Library) };
  for (const Class of Object.values(library)) if (Class) OF_PAGE.add(Class);

  /** A spy that the test sets there must be in place before the page's scripts run. */
  function withTaps({ beforeParse, ...options }: Options = {}): Options {
    if (!beforeParse) return options;
    function prepare(window: Window): void {
      beforeParse?.(window);
      testRun.updateTaps();
    }
    return { ...options, beforeParse: prepare };
  }
  const fromFile: Library["JSDOM"]["fromFile"] = (file, options) =>
    library.JSDOM.fromFile(file, withTaps(options));
  const JSDOM = new Proxy(library.JSDOM, {
    construct: (Class, [html, options]) => new Class(html, withTaps(options)),
    get: (Class, key) => (key === "fromFile" ? fromFile : Reflect.get(Class, key)),
  });

  /** What student code prints is kept by the sandbox, so the test's console is not sent in for it. */
  function VirtualConsole(): object {
    const made = new library.VirtualConsole();
    return Object.assign(made, { sendTo: () => made, forwardTo: () => made });
  }

  /** The way of jsdom 9 and earlier. The page may come first, and the callback last. */
  function env(...args: unknown[]): void {
    const options = args.findLast((each) => typeof each === "object" && !Array.isArray(each));
    const { html = args[0], src, url, done = args.at(-1) } = Object(options);
    done(null, openWith(host, { html: typeof html === "string" ? html : "", src, url }));
  }

  return { ...library, JSDOM, VirtualConsole, createVirtualConsole: VirtualConsole, env } as never;
}

interface OldOptions {
  html?: string;
  src?: string | string[];
  url?: string;
}

/** Opens a page without its own scripts, and runs each of `src` in it. */
function openWith(host: Host, { html, src = [], url }: OldOptions): Window {
  const { window } = new (jsdom(host).JSDOM)(html, { url, runScripts: "outside-only" });
  // The page has finished loading by then.
  host.testRun.session.loop.flush();
  for (const text of [src].flat()) pagesOf(host.testRun).request("runScript", window, text);
  return window;
}

/** It opens a page before the tests, and that page's globals become theirs. */
const mochaJsdom = (host: Host): unknown =>
  function (options: OldOptions = {}): void {
    host.testRun.tree.hook("beforeAll", () => host.globals.useWindow(openWith(host, options)));
  };

/** The same at once. It gives the way to undo that. */
const globalJsdom = (host: Host) =>
  function (html?: string, options?: Options): () => void {
    const defaults = { url: "http://localhost:3000/", pretendToBeVisual: true };
    const { JSDOM } = jsdom(host);
    const { window } = new JSDOM(html, { runScripts: "outside-only", ...defaults, ...options });
    host.globals.useWindow(window);
    return () => host.globals.useWindow(undefined);
  };

const register = (host: Host): unknown => globalJsdom(host)();

export const DOM_PACKAGES: Record<string, (host: Host) => unknown> = {
  jsdom,
  "mocha-jsdom": mochaJsdom,
  "global-jsdom": globalJsdom,
  "jsdom-global": globalJsdom,
  "global-jsdom/register": register,
  "jsdom-global/register": register,
};
