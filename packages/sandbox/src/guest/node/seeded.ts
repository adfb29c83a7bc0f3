// Chance and time, which follow the seed and nothing about the machine.
import { Random } from "@gridbook/kit";
import { START_OF_TIME } from "../../limits";
import { Signal } from "../../protocol";
import { datesInUtc } from "../../values/dates";
import { tell } from "../host";
import { chunk, supply } from "../chunks";
import { only } from "./unavailable";

let random: Random;

const now = (): number => Number(tell(Signal.now, 0));

/** Has a fraction, as Node's has. */
export const elapsed = (): number => now() - START_OF_TIME + 0.5;

export function installSeeded(): void {
  const performance = only("performance", { now: elapsed, timeOrigin: START_OF_TIME });
  const crypto = only("crypto", {});
  supply(crypto, "getRandomValues randomFill randomInt randomUUID", () =>
    chunk("crypto").cryptoOf(random),
  );
  for (const [owner, key, value] of datesInUtc(now, () => chunk("dates")))
    Reflect.set(owner, key, value);
  Object.assign(globalThis, { performance, crypto });
}

/** Starts chance from a seed. It also takes back what a test has put in the place of `Date.now`. */
export function seedGlobals(seed: number): void {
  random = new Random(seed);
  Math.random = (): number => random.nextDouble();
  Date.now = now;
}
