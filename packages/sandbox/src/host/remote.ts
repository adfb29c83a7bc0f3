// A function or an instance that stays in the sandbox, as a test sees it.
import { ensured } from "@gridbook/common";
import { type Operation, type Tappable, TAPPABLE, TAPPED_GLOBALS } from "../protocol";
import { encodeSharedSymbol } from "../values/symbols";

/** Each remote's proxy target, which holds its prototype and whatever can no longer change. */
export const SHADOW_OF = new WeakMap<object, object>();
const NAMES = new WeakMap<object, string>();

/** A remote function's name, or an instance's class, found without running any student code. */
export const remoteName = (value: unknown): string | undefined => NAMES.get(value as object);

/** The remotes that are the DOM's own objects and functions. */
export const OF_PAGE = new WeakSet<object>();

/** The windows that a test runner supplies, whose globals are the tests' own. */
export const RUNNER_WINDOWS = new WeakSet<object>();

export const isWindow = (value: unknown): boolean =>
  OF_PAGE.has(value as object) && remoteName(value) === "Window";

/** The sandbox that a remote is in. */
export interface RemoteOwner {
  perform: (operation: Operation, values: unknown[]) => unknown;
  sourceOf: (remote: object) => string;
}

/** Objects of the tests' that stand for the global scope. As the `this` of a call, they are left out. */
export const NO_RECEIVER = new WeakSet<object>();

const OWNERS = new WeakMap<object, RemoteOwner>();
const { toString: sourceOfLocal } = Function.prototype;

/** `Function.prototype.toString`, for remote functions too. */
export function functionToString(this: object): string {
  const owner = typeof this === "function" ? OWNERS.get(this) : undefined;
  return owner ? owner.sourceOf(this) : sourceOfLocal.call(this);
}

/** Chai puts this getter on the tests' `Object.prototype`, where the student's objects would miss it. */
const SHOULD = "should";

/** Answered here, so that student code has no say in `instanceof`, and `f.call` is one crossing. */
const LOCAL = new Set<PropertyKey>(["call", "apply", "bind", Symbol.hasInstance]);

/**
 * A proxy looks native, so under such a name Jest would take it for the built-in class, and would
 * believe what its instances say of their own size and members.
 */
const TRUSTED = new Set<unknown>(["Set", "Map"]);

/** These never change on one of the DOM's objects, and a testing library reads them thousands of times. */
const FIXED = new Set<PropertyKey>(
  "defaultView localName namespaceURI nodeName nodeType prototype tagName".split(" "),
);

/** What holds a property of one of the DOM's objects, if that is kept out here. */
function keeperOf(
  remote: object,
  shadow: object,
  operation: Operation,
  key: unknown,
): object | undefined {
  if (operation === "apply" || operation === "construct") return undefined;
  // A spy on `window.fetch` is a spy on the test's `fetch`, which a tap takes to student code. But a
  // window that a test has opened has functions of its own, which must not outlast it.
  const isShared = RUNNER_WINDOWS.has(remote) || !TAPPABLE.includes(key as Tappable);
  if (isWindow(remote) && TAPPED_GLOBALS.has(key) && isShared) return globalThis;
  // Libraries hang notes on elements, under symbols that student code cannot know. Inside, each
  // would have to be kept in step in every message.
  if (typeof key !== "symbol" || encodeSharedSymbol(key)) return undefined;
  const isWrite = operation === "set" || operation === "defineProperty";
  return isWrite || Object.hasOwn(shadow, key) ? shadow : undefined;
}

export function createRemote(
  isFunction: boolean,
  name: string,
  hiddenKey: string,
  owner: RemoteOwner,
): object {
  // Bound, because an ordinary function has a `prototype` that a proxy would have to report.
  const shadow: object = isFunction ? function (): void {}.bind(null) : {};
  let fixed: Map<PropertyKey, unknown> | undefined;

  function ask<T>(operation: Operation, ...values: unknown[]): T {
    const keeper = OF_PAGE.has(remote) && keeperOf(remote, shadow, operation, values[0]);
    if (!keeper) return owner.perform(operation, [remote, ...values]) as T;
    return Reflect.apply(Reflect.get(Reflect, operation), undefined, [keeper, ...values]);
  }

  function describe(key: PropertyKey): PropertyDescriptor | undefined {
    if (key === hiddenKey) return undefined;
    const property = ask<PropertyDescriptor | undefined>("getOwnPropertyDescriptor", key);
    if (property?.configurable === false) Reflect.defineProperty(shadow, key, property);
    return property;
  }

  /** A proxy may report that it is closed only if its target is, with the same keys. */
  function close(): void {
    for (const key of Reflect.ownKeys(remote))
      Reflect.defineProperty(shadow, key, describe(key) ?? {});
    Reflect.preventExtensions(shadow);
  }

  const remote: object = new Proxy(shadow, {
    apply: (_, self, args) => ask("apply", NO_RECEIVER.has(self) ? undefined : self, ...args),
    construct: (_, args, newTarget) => ask("construct", newTarget, ...args),
    get(_, key, receiver): unknown {
      if (isFunction && LOCAL.has(key)) return Reflect.get(Function.prototype, key);
      if (isFunction && key === "toString") return functionToString;
      if (key === SHOULD && key in Object.prototype) return Reflect.get({}, key, receiver);
      if (key === hiddenKey) return undefined;
      if (receiver === remote && FIXED.has(key) && OF_PAGE.has(remote))
        return ensured((fixed ??= new Map()), key, () => ask("get", key));
      const value = receiver === remote ? ask("get", key) : ask("get", key, receiver);
      return isFunction && key === "name" && TRUSTED.has(value) ? `.${value}` : value;
    },
    set: (_, key, value, receiver) =>
      receiver === remote
        ? ask("set", key, value)
        : // An object outside that inherits from this one.
          Reflect.set(describedAs(key), key, value, receiver),
    has: (_, key) => key !== hiddenKey && ask<boolean>("has", key),
    ownKeys(): (string | symbol)[] {
      const keys = [
        ...ask<(string | symbol)[]>("ownKeys"),
        ...Object.getOwnPropertySymbols(shadow),
      ];
      return [...new Set(keys)].filter((key) => key !== hiddenKey);
    },
    getOwnPropertyDescriptor: (_, key) => describe(key),
    defineProperty: (_, key, property) =>
      ask<boolean>("defineProperty", key, property) && Boolean(describe(key)),
    deleteProperty: (_, key) =>
      ask<boolean>("deleteProperty", key) && Reflect.deleteProperty(shadow, key),
    isExtensible(): boolean {
      const isExtensible = ask<boolean>("isExtensible");
      if (!isExtensible) close();
      return isExtensible;
    },
    preventExtensions(): boolean {
      const isClosed = ask<boolean>("preventExtensions");
      if (isClosed) close();
      return isClosed;
    },
    setPrototypeOf: () => false,
  });

  function describedAs(key: PropertyKey): object {
    const property = describe(key);
    return Object.create(Object.getPrototypeOf(shadow), property ? { [key]: property } : {});
  }

  SHADOW_OF.set(remote, shadow);
  NAMES.set(remote, name);
  OWNERS.set(remote, owner);
  return remote;
}
