// What the player types in the generated games.
import { oneOfEach } from "@gridbook/grader";
import fc from "fast-check";
import { PLACES, pressAll, type Place } from "./demo/model";

/** A press on the board, or a slip: a typed line that must change no light. */
export type Move = Place | string;
type Kind = fc.Arbitrary<Move>;

export const pressesIn = (moves: Move[]): Place[] =>
  moves.filter((move) => typeof move !== "string");

/** Games with a move of each kind, whose board is dark after the last move and no sooner. */
export const games = (...kinds: (Kind | Kind[])[]): fc.Arbitrary<Move[]> =>
  oneOfEach(...kinds).filter(
    (moves) => moves.length > 0 && moves.every((_, at) => pressAll(pressesIn(moves.slice(at)))),
  );

export const PRESS: Kind = fc.constantFrom(...PLACES);
export const EACH_PRESS: Kind[] = PLACES.map((place) => fc.constant(place));

export const line = (...tokens: fc.Arbitrary<number | string>[]): Kind =>
  fc.tuple(...tokens).map((drawn) => drawn.join(" "));

export const WORD = fc.constantFrom("x", "two", "row", "help", "oops");
export const ON_BOARD = fc.integer({ min: 1, max: 4 });

// No part of a cross at these numbers is on the board. The last two are on it if their sign, or
// either digit, is dropped.
export const HIGH = fc.integer({ min: 7, max: 9 });
export const NEGATIVE = fc.integer({ min: -4, max: -2 });
export const TWO_DIGITS = fc.tuple(ON_BOARD, ON_BOARD).map((digits) => digits.join(""));
