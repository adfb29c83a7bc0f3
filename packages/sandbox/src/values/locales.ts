// Locale methods that depend on nothing about the machine. Student code and the tests both get these.
import type { Locales } from "../guest/node/lazy/intl";
import { apply, getPrototypeOf } from "./primordials";

const PLACES: [owner: object, kind: string, keys: string][] = [
  [Date.prototype, "Date", "toLocaleString toLocaleDateString toLocaleTimeString"],
  [Number.prototype, "Number", "toLocaleString"],
  [BigInt.prototype, "Number", "toLocaleString"],
  [String.prototype, "String", "localeCompare toLocaleLowerCase toLocaleUpperCase"],
  [Array.prototype, "Array", "toLocaleString"],
  [getPrototypeOf(Int8Array.prototype) as object, "Array", "toLocaleString"],
];

/** What to put where, so that a locale is American English and a zone UTC unless the code names one. */
export function localeMethods(
  lazily: () => Locales,
): [owner: object, key: string, value: unknown][] {
  return PLACES.flatMap(([owner, kind, keys]) =>
    keys.split(" ").map((key): [object, string, unknown] => {
      function method(this: unknown, ...args: unknown[]): unknown {
        return apply(lazily().methods[kind][key], this, args);
      }
      return [owner, key, method];
    }),
  );
}
