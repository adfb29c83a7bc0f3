// Java's random number generator, so that a seed gives the same game in both languages.
import { noteExtra } from "./arguments";

// Java's 48-bit generator, held as two 24-bit halves so that every product is exact in a double.
const HALF = 2 ** 24;
const MASK = HALF - 1;
const MULTIPLIER = 0x5deece66d;
const MULTIPLIER_HIGH = Math.floor(MULTIPLIER / HALF);
const MULTIPLIER_LOW = MULTIPLIER % HALF;
const INCREMENT = 11;
const INT_LIMIT = 2 ** 31;

const isInt = (value: number): boolean => typeof value === "number" && (value | 0) === value;
const shown = (value: unknown): string =>
  typeof value === "string" ? `"${value}"` : String(value);

/** Random numbers. The same seed gives the same numbers as `java.util.Random`. */
export class Random {
  static {
    // Messages show this name, which a minifier would change.
    Object.defineProperty(this, "name", { value: "Random" });
  }

  private high: number;
  private low: number;

  /** Leave the seed out to get different numbers in every run. */
  constructor(seed: number = Math.floor(Math.random() * 2 ** 48), extra?: never) {
    if (extra !== undefined) noteExtra("new Random", "one seed");
    if (!Number.isFinite(seed)) {
      throw new RangeError(`A seed must be a whole number, not ${shown(seed)}.`);
    }
    const state = Number(BigInt.asUintN(48, BigInt(Math.trunc(seed)) ^ BigInt(MULTIPLIER)));
    this.high = Math.floor(state / HALF);
    this.low = state % HALF;
  }

  /** A whole number from `origin`, or else from 0, up to `bound - 1`. */
  nextInt(...range: [bound: number] | [origin: number, bound: number]): number {
    if (range.length > 2) noteExtra("nextInt", "one or two numbers");
    if (range.length >= 2) return this.nextBetween(range[0], range[1] as number);
    const bound = range[0];
    if (!isInt(bound) || bound <= 0) {
      throw new RangeError(`nextInt needs a whole number above 0, not ${shown(bound)}.`);
    }
    if ((bound & -bound) === bound) return Math.floor((this.next() >>> 1) / (INT_LIMIT / bound));
    return this.nextBelow(bound);
  }

  /** A number from 0 up to, but never reaching, 1. */
  nextDouble(extra?: never): number {
    if (extra !== undefined) noteExtra("nextDouble", "no arguments");
    // Two turns of `next`, with its constants written out: a random world calls this for every
    // cell, and QuickJS pays for each call and each variable.
    const low = this.low;
    const product1 = low * 0xece66d + 11;
    const low1 = product1 & 0xffffff;
    const high1 = (this.high * 0xece66d + low * 0x5de + (product1 - low1) / 0x1000000) & 0xffffff;
    const product2 = low1 * 0xece66d + 11;
    const low2 = product2 & 0xffffff;
    const high2 = (high1 * 0xece66d + low1 * 0x5de + (product2 - low2) / 0x1000000) & 0xffffff;
    this.low = low2;
    this.high = high2;
    return (((high2 << 3) | (low2 >> 21)) / 0x8000000 + ((high1 << 2) | (low1 >> 22))) / 0x4000000;
  }

  /** `true` or `false`, each half of the time. */
  nextBoolean(extra?: never): boolean {
    if (extra !== undefined) noteExtra("nextBoolean", "no arguments");
    return this.next() < 0;
  }

  private nextBetween(origin: number, bound: number): number {
    if (!isInt(origin) || !isInt(bound) || origin >= bound) {
      throw new RangeError(
        `nextInt needs two whole numbers, the smaller first, not ${shown(origin)} and ${shown(bound)}.`,
      );
    }
    const size = bound - origin;
    // Here Java takes the low bits for a power of two, where with one argument it takes the high.
    if ((size & (size - 1)) === 0) return origin + (this.next() & (size - 1));
    if (size < INT_LIMIT) return origin + this.nextBelow(size);
    for (;;) {
      const draw = this.next();
      if (draw >= origin && draw < bound) return draw;
    }
  }

  private nextBelow(bound: number): number {
    for (;;) {
      const bits = this.next() >>> 1;
      // Draws from the last, incomplete run of `bound` values would favour small results.
      if (bits - (bits % bound) + bound <= INT_LIMIT) return bits % bound;
    }
  }

  /** The top 32 bits of the next state, with a sign. */
  private next(): number {
    const { low } = this;
    const product = low * MULTIPLIER_LOW + INCREMENT;
    const carry = (product / HALF) | 0;
    this.high = (this.high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + carry) & MASK;
    this.low = product & MASK;
    return (this.high << 8) | (this.low >> 16);
  }
}
