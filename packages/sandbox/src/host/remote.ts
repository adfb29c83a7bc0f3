// A function or an instance that stays in the sandbox, as a test sees it.
import type { Operation } from "../protocol";

/** Each remote's proxy target, which holds its prototype and whatever can no longer change. */
export const SHADOW_OF = new WeakMap<object, object>();
const NAMES = new WeakMap<object, string>();

/** A remote function's name, or an instance's class, found without running any student code. */
export const remoteName = (value: unknown): string | undefined => NAMES.get(value as object);

/** Answered here, so that student code has no say in `instanceof`, and `f.call` is one crossing. */
const LOCAL = new Set<PropertyKey>(["call", "apply", "bind", Symbol.hasInstance]);

/**
 * A proxy looks native, so under such a name Jest would take it for the built-in class, and would
 * believe what its instances say of their own size and members.
 */
const TRUSTED = new Set<unknown>(["Set", "Map"]);

export function createRemote(
  isFunction: boolean,
  name: string,
  hiddenKey: string,
  perform: (operation: Operation, values: unknown[]) => unknown,
): object {
  // Bound, because an ordinary function has a `prototype` that a proxy would have to report.
  const shadow: object = isFunction ? function (): void {}.bind(null) : {};
  const ask = <T>(operation: Operation, ...values: unknown[]): T =>
    perform(operation, [remote, ...values]) as T;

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
    apply: (_, self, args) => ask("apply", self, ...args),
    construct: (_, args, newTarget) => ask("construct", newTarget, ...args),
    get(_, key, receiver): unknown {
      if (isFunction && LOCAL.has(key)) return Reflect.get(Function.prototype, key);
      if (key === hiddenKey) return undefined;
      const value = receiver === remote ? ask("get", key) : ask("get", key, receiver);
      return isFunction && key === "name" && TRUSTED.has(value) ? `.${value}` : value;
    },
    set: (_, key, value, receiver) =>
      receiver === remote
        ? ask("set", key, value)
        : // An object outside that inherits from this one.
          Reflect.set(describedAs(key), key, value, receiver),
    has: (_, key) => key !== hiddenKey && ask<boolean>("has", key),
    ownKeys: () => ask<(string | symbol)[]>("ownKeys").filter((key) => key !== hiddenKey),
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
  return remote;
}
