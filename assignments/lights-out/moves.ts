// What the player types by mistake in the generated games.
import fc from "fast-check";

/** A typed line that must change no light. */
export type Slip = string;

export const line = (...tokens: fc.Arbitrary<number | string>[]): fc.Arbitrary<Slip> =>
  fc.tuple(...tokens).map((drawn) => drawn.join(" "));

/** Slips that come one after another. */
export const inARow = (...slips: fc.Arbitrary<Slip>[]): fc.Arbitrary<Slip[]> => fc.tuple(...slips);

export const WORD = fc.constantFrom("x", "two", "row", "help", "oops");
export const ON_BOARD = fc.integer({ min: 1, max: 4 });

// No part of a cross at these numbers is on the board. The last two are on it if their sign, or
// either digit, is dropped.
export const HIGH = fc.integer({ min: 7, max: 9 });
export const NEGATIVE = fc.integer({ min: -4, max: -2 });
export const TWO_DIGITS = fc.tuple(ON_BOARD, ON_BOARD).map((digits) => digits.join(""));
