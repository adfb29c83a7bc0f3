// Chance and time, which follow the seed and nothing about the machine.
import { Random } from "@gridbook/kit";
import { construct } from "../../values/primordials";
import { chunk, supply } from "./chunks";
import { only } from "./unavailable";

const START = Date.UTC(2030, 0, 1);
const OriginalDate = Date;
const { parse, UTC } = Date;

let now = START;
let random: Random;

/** Has a fraction, as Node's has. */
export const elapsed = (): number => now++ - START + 0.5;

export function installSeeded(): void {
  const performance = only("performance", { now: elapsed, timeOrigin: START });
  const crypto = only("crypto", {});
  supply(crypto, "getRandomValues randomInt randomUUID", () => chunk("crypto").cryptoOf(random));

  // QuickJS asks the host for the time zone, so every local time is made to mean UTC.
  const dates = Date.prototype as unknown as Record<string, unknown>;
  for (const key of Object.getOwnPropertyNames(dates))
    if (/^[gs]etUTC/.test(key)) dates[key.replace("UTC", "")] = dates[key];
  const local =
    "getTimezoneOffset getYear setYear toString toDateString toTimeString " +
    "toLocaleString toLocaleDateString toLocaleTimeString";
  supply(dates, local, () => chunk("dates").methods);
  Date.parse = (text): number => parse(chunk("dates").withZone(String(text)));
  const timeOf = (args: [unknown?]): unknown => {
    if (args.length === 0) return now++;
    if (args.length > 1) return UTC(...(args as [number]));
    return typeof args[0] === "string" ? OriginalDate.parse(args[0]) : args[0];
  };
  dates.constructor = globalThis.Date = new Proxy(OriginalDate, {
    construct: (target, args: [], newTarget) => construct(target, [timeOf(args)], newTarget),
    apply: (target) => String(new target(now++)),
  });
  Object.assign(globalThis, { performance, crypto });
}

/** Starts chance and the time of day from a seed. Returns a function that lets time pass. */
export function seedGlobals(seed: number): () => void {
  random = new Random(seed);
  Math.random = (): number => random.nextDouble();
  now = START + seed;
  OriginalDate.now = (): number => now++;
  // Seeds that are close give alike first draws, so `new Random(Date.now())` needs long jumps.
  const jumps = new Random(~seed);
  return (): void => void (now += jumps.nextInt(2 ** 30));
}
