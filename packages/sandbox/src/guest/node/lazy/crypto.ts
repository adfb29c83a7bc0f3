// The random functions of `crypto`, made repeatable.
import type { Random } from "@gridbook/kit";
import { refuse } from "../unavailable";

const MAX_BYTES = 65_536;

function fill(array: Uint8Array, random: Random): Uint8Array {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  for (let i = 0; i < bytes.length; i++) bytes[i] = random.nextDouble() * 256;
  return array;
}

/** What beginners take from `crypto`, drawn from the run's generator. */
export const cryptoOf = (random: Random): object => ({
  getRandomValues(array: Uint8Array): Uint8Array {
    if (!/(Int|Uint)\d/.test(array?.[Symbol.toStringTag]) || array.byteLength > MAX_BYTES)
      throw new TypeError(`getRandomValues needs integers: a typed array of up to 64 KiB.`);
    return fill(array, random);
  },
  randomFill(array: Uint8Array, callback: (error: null, array: Uint8Array) => void): void {
    if (typeof callback !== "function") refuse("randomFill with an offset, or with no callback");
    setImmediate(callback, null, fill(array, random));
  },
  randomUUID: (): string =>
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (digit) =>
      (digit === "x" ? random.nextInt(16) : 8 + random.nextInt(4)).toString(16),
    ),
  randomInt(...args: number[]): number {
    if (args.some((arg) => typeof arg === "function")) refuse("randomInt with a callback");
    const [min, max] = args[1] === undefined ? [0, args[0]] : args;
    if (![min, max].every(Number.isSafeInteger))
      throw new TypeError("randomInt needs whole numbers.");
    if (min >= max) throw new RangeError(`randomInt needs a limit above ${min}, not ${max}.`);
    return min + Math.floor(random.nextDouble() * (max - min));
  },
});
