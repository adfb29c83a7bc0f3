// jsdom as tests get it. It reads the assignment's files, and has no network.
import { resolve } from "pathe";
import {
  insides,
  jsdom,
  type JsdomError,
  type JsdomOptions,
  type RawWindow,
} from "../vendor/jsdom";
import { around } from "./hooks";
import { host } from "./host";
import { whileParsing } from "./watch";
import { enter, pathOf } from "./windows";

/** Each window that scripts or tests hold, and the one behind it. */
export const rawWindows = new WeakMap<object, RawWindow>();

export const pages = {
  /** The one that was last opened or used. */
  latest: undefined as RawWindow | undefined,
  /** The one that Jest's jsdom environment would supply. */
  ofRunner: undefined as RawWindow | undefined,
};

let classNames: string[] | undefined;

function open(html?: string, options: JsdomOptions = {}): { window: RawWindow } {
  const { virtualConsole = new jsdom.VirtualConsole(), beforeParse } = options;
  function prepare(window: RawWindow): void {
    const raw = Reflect.get(window, "_globalObject") as RawWindow;
    rawWindows.set(window, raw);
    restoreClassNames(raw);
    pages.latest = raw;
    host.note({ type: "opened" });
    virtualConsole.on("jsdomError", (error) => noteError(error, raw));
    enter(raw);
    beforeParse?.(window);
  }
  return whileParsing(
    () => new jsdom.JSDOM(html, { ...options, virtualConsole, beforeParse: prepare }),
  );
}

/** The bundle has shortened them, and both jsdom and tests look at them. */
function restoreClassNames(window: RawWindow): void {
  classNames ??= Object.getOwnPropertyNames(window).filter((name) => {
    const Class = Object.getOwnPropertyDescriptor(window, name)?.value;
    return typeof Class === "function" && Class.prototype?.[Symbol.toStringTag] === name;
  });
  for (const name of classNames)
    Object.defineProperty(Reflect.get(window, name), "name", { value: name });
}

function noteError({ type, detail, message }: JsdomError, window: RawWindow): void {
  // A console may have served earlier windows too.
  if (window !== pages.latest && window !== pages.ofRunner) return;
  if (type === "resource loading") host.note({ type: "notice", text: (detail as Error).message });
  if (type !== "unhandled exception") return;
  const isError = detail instanceof Error;
  const error = isError
    ? { name: detail.name, message: detail.message, stack: detail.stack ?? "" }
    : undefined;
  const text = isError ? message : host.format([detail]);
  host.note({ type: "error", error, text, isOfRunner: window === pages.ofRunner });
}

export function readAddress(address: string): string {
  const path = pathOf(address);
  const text = path && host.readFile(path);
  if (text !== undefined) return text;
  throw new Error(
    path
      ? `The page asks for ${path.slice(2)}, and there is no such file.`
      : `The page asks for ${address}, and there is no network.`,
  );
}

async function fromFile(file: string, options: JsdomOptions = {}): Promise<object> {
  const address = `file://${encodeURI(resolve(host.root, file))}`;
  return open(readAddress(address), { url: address, ...options });
}

export function cutOffFromMachine(): void {
  jsdom.ResourceLoader.prototype.fetch = (address): Promise<unknown> =>
    Object.assign(
      // Tests count on this wait. In it they set up their spies, and listen for the page's load.
      new Promise<void>(host.later).then(() => readAddress(address)),
      { abort(): void {} },
    );
  around(insides.request, "send", () => {
    throw new Error("There is no network, so an XMLHttpRequest cannot be sent.");
  });
}

export const JSDOM = new Proxy(jsdom.JSDOM, {
  construct: (_, [html, options]) => open(html, options),
  get: (target, key) => (key === "fromFile" ? fromFile : Reflect.get(target, key)),
});
