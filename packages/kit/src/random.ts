// Java's 48-bit generator, held as two 24-bit halves so that every product is exact in a double.
const HALF = 2 ** 24;
const MASK = HALF - 1;
const MULTIPLIER = 0x5deece66d;
const MULTIPLIER_HIGH = Math.floor(MULTIPLIER / HALF);
const MULTIPLIER_LOW = MULTIPLIER % HALF;
const INCREMENT = 11;
const TWO_TO_27 = 2 ** 27;
const TWO_TO_53 = 2 ** 53;
const INT_LIMIT = 2 ** 31;

/** Random numbers. The same seed gives the same numbers as `java.util.Random`. */
export class Random {
  private high: number;
  private low: number;

  /** Leave the seed out to get different numbers in every run. */
  constructor(seed: number = Math.floor(Math.random() * 2 ** 48)) {
    if (!Number.isFinite(seed)) {
      throw new RangeError(`A seed must be a whole number, not ${String(seed)}.`);
    }
    const state = Number(BigInt.asUintN(48, BigInt(Math.trunc(seed)) ^ BigInt(MULTIPLIER)));
    this.high = Math.floor(state / HALF);
    this.low = state % HALF;
  }

  /** A whole number from 0 up to `bound - 1`. */
  nextInt(bound: number): number {
    if (!Number.isInteger(bound) || bound <= 0 || bound >= INT_LIMIT) {
      throw new RangeError(`nextInt needs a whole number above 0, not ${String(bound)}.`);
    }
    if ((bound & -bound) === bound) return Math.floor(this.nextBits(31) / (INT_LIMIT / bound));
    for (;;) {
      const bits = this.nextBits(31);
      // Draws from the last, incomplete run of `bound` values would favour small results.
      if (bits - (bits % bound) + bound <= INT_LIMIT) return bits % bound;
    }
  }

  /** A number from 0 up to, but never reaching, 1. */
  nextDouble(): number {
    return (this.nextBits(26) * TWO_TO_27 + this.nextBits(27)) / TWO_TO_53;
  }

  /** `true` or `false`, each half of the time. */
  nextBoolean(): boolean {
    return this.nextBits(1) === 1;
  }

  private nextBits(count: number): number {
    const { low } = this;
    const product = low * MULTIPLIER_LOW + INCREMENT;
    const carry = (product / HALF) | 0;
    const high = (this.high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + carry) & MASK;
    this.high = high;
    this.low = product & MASK;
    return ((high << 7) | (this.low >> 17)) >> (31 - count);
  }
}
