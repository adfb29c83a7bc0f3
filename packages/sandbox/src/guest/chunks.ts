// Loads the rarely needed parts of the guest on demand. Each stays a string until it is first used,
// so most runs never compile it.
import { apply } from "../values/primordials";
import type * as clone from "./node/lazy/clone";
import type * as crypto from "./node/lazy/crypto";
import type * as dates from "./node/lazy/dates";
import type * as intl from "./node/lazy/intl";
import type * as modules from "./node/lazy/modules";
import type * as printing from "./node/lazy/printing";
import type * as sorting from "./node/lazy/sorting";
import type * as text from "./node/lazy/text";
import type * as tracer from "./trace/tracer";

interface Chunks {
  clone: typeof clone;
  crypto: typeof crypto;
  dates: typeof dates;
  intl: typeof intl;
  modules: typeof modules;
  printing: typeof printing;
  sorting: typeof sorting;
  text: typeof text;
  tracer: typeof tracer;
}

/** Supplied by bundle.js. */
declare const CHUNKS: Record<keyof Chunks, string>;

const evaluate = eval;
const loaded: Partial<Chunks> = Object.create(null);

export const chunk = <Name extends keyof Chunks>(name: Name): Chunks[Name] =>
  (loaded[name] ??= evaluate(CHUNKS[name]));

/** Gives `owner` these methods, as a built-in has them. `from` finds each when it is called. */
export function supply(owner: object, keys: string, from: () => object): void {
  for (const key of keys.split(" ")) {
    const value = function (this: unknown, ...args: unknown[]): unknown {
      return apply(Reflect.get(from(), key), this, args);
    };
    Object.defineProperty(owner, key, { value, writable: true, configurable: true });
  }
}
