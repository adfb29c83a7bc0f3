// Takes the place of Node's `vm`, with which jsdom gives each window a global scope.
//
// The sandbox has only one, so the windows take turns at it. The current window is the prototype of
// the global object, and what its scripts have declared is put away while another has its turn.
import type { RawWindow } from "../vendor/jsdom";
import { host } from "./host";

type Globals = Record<PropertyKey, PropertyDescriptor>;

/** The sandbox has its own of these, and a page's scripts must get the window's. */
const FORWARDED = ["setTimeout", "setInterval", "clearTimeout", "clearInterval", "prompt"];

const { hasOwn } = Object;
const evaluate = eval;
const scope = globalThis as unknown as Record<PropertyKey, unknown>;

let current: RawWindow | undefined;
/** By each window that can run scripts, or by none, the globals that it had when its turn ended. */
const putAway = new WeakMap<object, Globals>([[Object.prototype, {}]]);
/** The globals that stay whichever window is current. */
let lasting = new Set<PropertyKey>();
/** Those of them that the current window has replaced, as they were. The next window must not get its mocks. */
let replaced: Globals = {};

export const currentWindow = (): RawWindow | undefined => current;

/** Must come before any turn. `refused` are the globals that the sandbox has only to say that it lacks them. */
export function shareScope(model: RawWindow, refused: string[]): void {
  const supplied = refused.filter((name) => name in model && model[name as never] !== scope[name]);
  lasting = new Set(Reflect.ownKeys(scope).filter((key) => !supplied.includes(key as string)));
  for (const name of FORWARDED) {
    const own = scope[name];
    scope[name] = (...args: unknown[]): unknown =>
      Reflect.apply(current ? Reflect.get(current, name) : own, current, args);
  }
}

/** Gives a window its turn, if it can run scripts. With none, the sandbox is as if it had no DOM. */
export function enter(window: RawWindow | undefined): void {
  if (window === current || (window && !putAway.has(window))) return;
  const leaving: Globals = {};
  for (const key of Reflect.ownKeys(scope)) {
    if (lasting.has(key) && !hasOwn(replaced, key)) continue;
    leaving[key] = Object.getOwnPropertyDescriptor(scope, key) as PropertyDescriptor;
    Reflect.deleteProperty(scope, key);
  }
  putAway.set(current ?? Object.prototype, leaving);
  Object.defineProperties(scope, replaced);
  replaced = {};

  current = window;
  Object.setPrototypeOf(scope, window ?? Object.prototype);
  const entering = putAway.get(window ?? Object.prototype) as Globals;
  Reflect.ownKeys(entering).forEach(beforeReplacing);
  Object.defineProperties(scope, entering);
}

function beforeReplacing(key: PropertyKey): void {
  const property = lasting.has(key) && Object.getOwnPropertyDescriptor(scope, key);
  if (property && !hasOwn(replaced, key)) replaced[key] = property;
}

/** What scripts get for `window`. Its properties and the globals are one and the same. */
function proxyFor(window: RawWindow): RawWindow {
  const isOfScope = (key: PropertyKey): boolean =>
    window === current && key !== "eval" && hasOwn(scope, key);
  const ownerOf = (key: PropertyKey): object => (isOfScope(key) ? scope : window);
  function ownerToChange(key: PropertyKey): object {
    if (isOfScope(key)) beforeReplacing(key);
    return ownerOf(key);
  }
  return new Proxy(window, {
    get: (_, key) => Reflect.get(ownerOf(key), key),
    set: (_, key, value) => Reflect.set(ownerToChange(key), key, value),
    has: (_, key) => key in ownerOf(key),
    deleteProperty: (_, key) => Reflect.deleteProperty(ownerToChange(key), key),
    defineProperty: (_, key, property) => Reflect.defineProperty(ownerToChange(key), key, property),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(ownerOf(key), key),
  });
}

export function createContext(window: RawWindow): void {
  putAway.set(window, {});
}

export const isContext = (window: RawWindow): boolean => putAway.has(window);

/** With no `script`, jsdom is only asking for a global to put on a new window. */
export function runInContext(
  text: string,
  window: RawWindow,
  script?: { filename?: string },
): unknown {
  if (script) {
    enter(window);
    return host.runScript(text, "classic", script.filename && pathOf(script.filename));
  }
  if (text === "this") return proxyFor(window);
  if (text !== "eval") return scope[text];
  return (code: unknown): unknown => {
    // jsdom uses this itself as it makes a window, before that has a document.
    if (!window.document) return evaluate(code as string);
    enter(window);
    return typeof code === "string" ? host.runScript(code, "eval") : code;
  };
}

/** Where a preview's pages are. A page from a file could not use `localStorage`. */
export const PREVIEW_ROOT = "http://preview.localhost";

/** The file that an address means, if it means one of the assignment's. */
export function pathOf(address: string): string | undefined {
  const root = [`file://${host.root}/`, `${PREVIEW_ROOT}/`].find((each) =>
    address.startsWith(each),
  );
  return root && `./${decodeURI(address.slice(root.length).replace(/[?#].*/, ""))}`;
}
