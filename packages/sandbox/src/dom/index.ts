// A DOM for the sandbox: the jsdom that Jest uses, bundled to run inside QuickJS. It is compiled
// only for an assignment that has a page.
//
//   jsdom.ts      what tests import
//   windows.ts    how several windows share the one global scope
//   watch.ts      what is noted for feedback
//   snapshot.ts   a page as plain data
//   preview.ts    a page that a person uses
import type { PageInput, PageSnapshot } from "../page";
import {
  idl,
  type Impl,
  JS_GLOBALS,
  jsdom,
  type RawWindow,
  reportException,
} from "../vendor/jsdom";
import { stackNow } from "./hooks";
import { host } from "./host";
import { cutOffFromMachine, JSDOM, pages, rawWindows } from "./jsdom";
import { act, isPreview, openPreview } from "./preview";
import { idOf, snapshotOf, startTagOf } from "./snapshot";
import { watched, watchPages } from "./watch";
import { currentWindow, enter, runInContext, shareScope } from "./windows";

const PRINTS = ["log", "info", "debug", "warn", "error"] as const;

// jsdom's own errors get their stacks from this, and with those the student's line.
Error.captureStackTrace = (error): void =>
  void Object.defineProperty(error, "stack", { value: stackNow(), writable: true });
cutOffFromMachine();
watchPages();
forwardPrints();

const runnerWindow = openRunnerWindow();
let isInRunnerWindow = false;

/** What a window adds to JavaScript's own globals. They are listed now, before any script can add to them. */
const WINDOW_NAMES = Object.getOwnPropertyNames(runnerWindow)
  .concat(Object.keys(runnerWindow.EventTarget.prototype))
  .filter((name) => !name.startsWith("_") && !(name in JS_GLOBALS))
  .join(" ");

/** It is made now, with all that it loads on first use, so that every run starts with that done. */
function openRunnerWindow(): RawWindow {
  const { window } = new jsdom.JSDOM("", { runScripts: "outside-only" });
  shareScope(Reflect.get(window, "_globalObject"), host.refused);
  const options = { url: "http://localhost/", runScripts: "dangerously", pretendToBeVisual: true };
  const opened = new JSDOM("<!DOCTYPE html>", options).window;
  opened.getComputedStyle(opened.document.body);
  pages.ofRunner = pages.latest;
  pages.latest = undefined;
  enter(undefined);
  return opened;
}

/** A page's scripts use the sandbox's console, and a test may listen to the window's. */
function forwardPrints(): void {
  for (const name of PRINTS) {
    const print = console[name];
    console[name] = (...values: unknown[]): void => {
      const shown = values.map((value) => labelOf(value) ?? value);
      if (isPreview)
        return host.note({ type: "print", text: host.format(shown), stack: stackNow() });
      print(...shown);
      currentWindow()?._virtualConsole.emit(name, ...values);
    };
  }
}

function implOf(value: unknown): Impl | undefined {
  const isObject = typeof value === "object" && value !== null;
  return isObject && Object.hasOwn(value, idl.implSymbol) ? idl.implForWrapper(value) : undefined;
}

/** Whether it is one of the DOM's own objects. */
export const owns = (value: unknown): boolean =>
  implOf(value) !== undefined ||
  value instanceof jsdom.JSDOM ||
  value instanceof jsdom.VirtualConsole;

/** An element's start tag. Anything else has none. */
export function labelOf(value: unknown): string | undefined {
  const impl = implOf(value);
  return impl?.nodeType === 1 ? startTagOf(value as Element) : undefined;
}

/** A test is about to use this value. If that belongs to a window, it is that window's turn. */
export function approach(value: unknown): void {
  const window = rawWindows.get(value as object) ?? implOf(value)?._globalObject;
  if (!window) return;
  pages.latest = window;
  enter(window);
}

/** A module runs in the runner's window, if the test has one. */
export function beforeModule(): void {
  if (isInRunnerWindow) approach(runnerWindow);
}

/** Runs `work` as if there were no DOM. */
export function withoutWindow<T>(work: () => T): T {
  const window = currentWindow();
  enter(undefined);
  try {
    return work();
  } finally {
    enter(window);
  }
}

/** Differs whenever the latest page may look different. */
export function version(): string {
  const document = pages.latest?.document;
  if (!document) return "";
  const impl = idl.implForWrapper(document);
  return `${idOf(impl)} ${impl._version} ${watched.changes}`;
}

export function onAction(listener: typeof watched.onAction): void {
  watched.onAction = listener;
}

export function snapshot(target?: unknown): PageSnapshot | undefined {
  const node = implOf(target)?.nodeType ? (target as Node) : pages.latest?.document;
  return node && snapshotOf(node);
}

/** What the host may ask for, by the operation "page". */
export const REQUESTS = {
  library: () => ({ ...jsdom, JSDOM, toughCookie: undefined }),
  enterRunnerWindow(): RawWindow {
    isInRunnerWindow = true;
    beforeModule();
    return runnerWindow;
  },
  windowNames: () => WINDOW_NAMES,
  /** As a script element would: an error goes to the window, and not to the caller. */
  runScript(window: RawWindow, text: string): void {
    const raw = rawWindows.get(window) as RawWindow;
    try {
      runInContext(text, raw, {});
    } catch (error) {
      reportException(raw, error);
    }
  },
  labelOf,
  snapshot: (target?: unknown) => JSON.stringify(snapshot(target)),
  openPreview,
  act: (json: string) => act(JSON.parse(json) as PageInput, pages.latest as RawWindow),
};
