// One piece of evidence against a line, and how much each kind of it counts.
import { code, type Location, type Part, say, type Words } from "@gridbook/common";
import type { Clue } from "../report/report";
import { type Mutant, isStatement, type MutationSite } from "./mutation-sites";

export interface Evidence {
  kind: keyof typeof WEIGHTS;
  at: Location;
  /** From 0 to 1. */
  strength: number;
  /** What can truly be said of it, if that would lead anywhere. */
  clue?: Pick<Clue, "kind" | "words">;
}

/**
 * The log of how much likelier each sign makes its line, in the order in which they are told.
 * They were fitted to mutants of other people's code: docs/figures.md says how.
 */
export const WEIGHTS = {
  /** A slip, a changed copy, or the like. This one is set, so that it outweighs a mend on another line. */
  certain: 9,
  /** A change mends every case, without adding to the code or leaving a statement out; or in any way. */
  mendsAllInPlace: 2.1,
  mendsAll: 0.8,
  /** Where the value came from that an error is about. */
  badValue: 1.2,
  /** It is the loop that never ends, or the like. */
  stops: 2.3,
  /** A test is a bare `true` or `false`; or it comes out the same every time, which may be another line's doing. */
  fixedTest: 5.5,
  constantTest: 1.9,
  mendsMore: 3.7,
  /** It is the answer of a function that never reads one of its parameters. */
  ignores: 2.3,
  /** Some answer of a test mends cases, though it may break others. */
  decides: 2.4,
  constantPart: 0.7,
  /** The wrong value is of another type, and was made here. */
  madeOdd: 2.3,
  made: 0.4,
  /** Leaving it out changes nothing. */
  idle: 1.4,
  comesNearer: 1.3,
  /** Failing cases run it, and passing ones do not. */
  runs: 6.3,
  /** A change alters failing cases, and leaves passing ones. */
  sways: 0.7,
  /** More code has more ways to show a sign by luck. */
  long: -0.7,
};

const MAX_PART = 60;

export const experiment = (words: Words): Evidence["clue"] => ({ kind: "experiment", words });

/** A part of a line, unless that is all of it, or too long to quote. */
export function partOf(spot: MutationSite, { start, end }: Mutant["part"]): Part | undefined {
  const text = spot.file.code.slice(start, end).replace(/\s+/g, " ");
  return !isStatement(spot) && text && text.length <= MAX_PART ? code(text, MAX_PART) : undefined;
}

export function doubt(at: Location, part?: Part): Words {
  return say`Is ${part && say`${part} on `}line ${at} right?`;
}
