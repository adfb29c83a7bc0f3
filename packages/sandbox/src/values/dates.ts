// Dates that depend on nothing about the machine. Student code and the tests both get these.
import type * as texts from "../guest/node/lazy/dates";
import { apply, construct } from "./primordials";

const OriginalDate = Date;
const { parse, UTC, prototype } = Date;
const LOCAL = "getTimezoneOffset getYear setYear toString toDateString toTimeString";
const IN_UTC = Object.getOwnPropertyNames(prototype).filter((key) => /^[gs]etUTC/.test(key));

/** What to put where, so that every local time means UTC, and the present is `now`. */
export function datesInUtc(
  now: () => number,
  lazily: () => typeof texts,
): [owner: object, key: string, value: unknown][] {
  const timeOf = (args: [unknown?]): unknown => {
    if (args.length === 0) return now();
    if (args.length > 1) return UTC(...(args as [number]));
    return typeof args[0] === "string" ? OriginalDate.parse(args[0]) : args[0];
  };
  const Dates = new Proxy(OriginalDate, {
    construct: (target, args: [], newTarget) => construct(target, [timeOf(args)], newTarget),
    apply: (target) => String(new target(now())),
  });
  const local = (key: string) =>
    function (this: Date, ...args: unknown[]): unknown {
      return apply(lazily().methods[key], this, args);
    };
  return [
    ...IN_UTC.map((key): [object, string, unknown] => [
      prototype,
      key.replace("UTC", ""),
      Reflect.get(prototype, key),
    ]),
    ...LOCAL.split(" ").map((key): [object, string, unknown] => [prototype, key, local(key)]),
    [OriginalDate, "now", now],
    [OriginalDate, "parse", (text: unknown) => parse(lazily().withZone(String(text)))],
    [prototype, "constructor", Dates],
    [globalThis, "Date", Dates],
  ];
}
