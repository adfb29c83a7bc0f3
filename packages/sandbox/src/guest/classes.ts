// Tracks a class's methods, and lets the reference's methods work on the student's objects.
import { PRIVATE } from "../protocol";
import {
  apply,
  construct,
  create,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  newMap,
  ownKeys,
} from "../values/primordials";
import { track, type Callable, type Tracked } from "./tracking";

export type Class = new (...args: unknown[]) => Fields;
type Fields = Record<string, unknown>;

const builders = newMap<unknown, Callable>();

/** `new`, as a test does it. A `new` inside the student's file is not tracked. */
export function build(target: Class, args: unknown[], newTarget: Class): unknown {
  const builder = target === newTarget && builders.get(target);
  return builder ? apply(builder, undefined, args) : construct(target, args, newTarget);
}

/** `units` is by method. Those in `replaced` come from `reference`. */
export function trackClass(
  own: Class,
  units: Record<string, Tracked>,
  replaced: string[],
  reference?: Class,
  ranks: Record<string, string[]> = {},
): void {
  let lastArgs: unknown[] = [];
  const pairOnce = once((instance: Fields) =>
    pairFields(own, instance, new reference!(...lastArgs), ranks),
  );
  const lend = (method: Callable): Callable =>
    function (this: unknown, ...args: unknown[]): unknown {
      if (this instanceof own) pairOnce(this);
      return apply(method, this, args);
    };

  const make = (...args: unknown[]): Fields => {
    lastArgs = args;
    if (!replaced.includes("constructor")) return construct(own, args);
    const instance = attempt(() => construct(own, args)) ?? create(own.prototype);
    pairOnce(instance);
    return Object.assign(instance, new reference!(...args));
  };
  builders.set(own, track(units.constructor as never, make));

  const pairs = [
    [own, reference],
    [own.prototype, reference?.prototype],
  ];
  for (const [owner, lender] of pairs) {
    for (const key of replaced.length > 0 ? ownKeys(lender) : []) {
      // The reference's private methods, which its public ones need.
      if (!(key in owner) && !(key in units))
        defineProperty(owner, key, getOwnPropertyDescriptor(lender, key)!);
    }
    for (const key in units) {
      if (key === "constructor") continue;
      const lent = replaced.includes(key) ? findMethod(lender, key) : undefined;
      const property = lent ?? findMethod(owner, key);
      if (!property) continue;
      for (const slot of ["value", "get", "set"] as const) {
        if (!property[slot]) continue;
        const swap = (from: unknown, to: unknown): void => {
          if (getOwnPropertyDescriptor(owner, key)?.[slot] === from)
            defineProperty(owner, key, { [slot]: to });
        };
        property[slot] = track(units[key], lent ? lend(property[slot]) : property[slot], swap);
      }
      defineProperty(owner, key, property);
    }
  }
}

function findMethod(owner: object | null, key: string): PropertyDescriptor | undefined {
  if (!owner || owner === Object.prototype || owner === Function.prototype) return undefined;
  const property = getOwnPropertyDescriptor(owner, key);
  if (!property) return findMethod(getPrototypeOf(owner), key);
  return typeof (property.value ?? property.get ?? property.set) === "function"
    ? property
    : undefined;
}

/**
 * Makes each of the reference's fields another name for one of the student's: the one that is
 * named alike, or else the likeliest of those that hold the same kind of value.
 */
function pairFields(
  own: Class,
  instance: Fields,
  model: Fields,
  ranks: Record<string, string[]>,
): void {
  const plain = (key: string): string => key.replace(PRIVATE, "").replace(/^_+/, "").toLowerCase();
  const kind = (value: unknown): string => Object.prototype.toString.call(value);
  const free = new Set(Object.keys(instance).filter((key) => !(key in model)));
  const tests = [
    (wanted: string, key: string): boolean => plain(key) === plain(wanted),
    (wanted: string, key: string): boolean => kind(instance[key]) === kind(model[wanted]),
  ];
  for (const fits of tests) {
    for (const wanted of Object.keys(model).filter((key) => !(key in instance))) {
      const key = [...(ranks[wanted] ?? []), ...free].find(
        (each) => free.has(each) && fits(wanted, each),
      );
      if (key === undefined) continue;
      free.delete(key);
      defineProperty(own.prototype, wanted, {
        get(this: Fields): unknown {
          return this[key];
        },
        set(this: Fields, value: unknown): void {
          this[key] = value;
        },
      });
    }
  }
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function once(work: (instance: Fields) => void): (instance: Fields) => void {
  let isDone = false;
  return (instance) => {
    if (isDone) return;
    isDone = true;
    attempt(() => work(instance));
  };
}
