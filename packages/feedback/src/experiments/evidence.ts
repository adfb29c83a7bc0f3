// Evidence that a line holds the mistake: its kinds, how much each counts, and its shared wording.
import { code, type Location, type Part, say, type Words } from "@gridbook/common";
import type { Clue } from "../report/report";
import { codeAt, type CodeRange, isStatement, type MutationSite } from "./mutation-sites";

export interface Evidence {
  kind: keyof typeof WEIGHTS;
  at: Location;
  /** From 0 to 1. It scales the weight of the kind. */
  strength: number;
  /** What to tell the student if this line is chosen. Some evidence counts, but is no use to read. */
  clue?: Pick<Clue, "kind" | "words">;
}

/**
 * The natural log of how much likelier each kind of evidence makes its line. The weights were fitted
 * to mutants of other people's code: docs/figures.md says how.
 *
 * The order matters too. Of the evidence against the chosen line, the student reads the first.
 */
export const WEIGHTS = {
  /** A mutant mends every case, and it neither adds code nor leaves out a statement. */
  mendsAllInPlace: 2.1,
  /** A mutant of any sort mends every case. */
  mendsAll: 0.8,
  /** The line made the value that an error is about. */
  badValue: 1.2,
  /** The run went wrong here: it is the loop that never ends, or the line of the error. */
  stops: 2.3,
  /** A mutant in place mends the check that is shown and breaks none, though others still fail. */
  mendsCheck: 2.1,
  /** A condition is a bare `true` or `false`. */
  fixedCondition: 5.5,
  /** A mutant mends some cases, and breaks none. */
  mendsMore: 3.7,
  /** The line made the wrong value, which is not even of the right type. */
  madeOdd: 2.3,
  /** The line made the wrong value. */
  made: 0.4,
  /** A mutant brings failing cases nearer to what is expected. */
  comesNearer: 1.3,
  /** Failing cases run the line, and passing ones do not. */
  runs: 6.3,
  /** A mutant alters failing cases, and leaves passing ones alone. */
  altersFailures: 0.7,
  /** A long line has more ways to gather evidence by luck, so its length lowers its odds. */
  long: -0.7,
};

const MAX_QUOTE_LENGTH = 60;

export const experimentClue = (words: Words): Evidence["clue"] => ({ kind: "experiment", words });

/** Part of a site as code. There is none for a whole statement, or for a part that is too long. */
export function quote(site: MutationSite, range: CodeRange): Part | undefined {
  const text = codeAt(site, range).replace(/\s+/g, " ");
  if (isStatement(site) || !text || text.length > MAX_QUOTE_LENGTH) return undefined;
  return code(text, MAX_QUOTE_LENGTH);
}

/** "Is `r + 1` on line 5 right?" */
export function askIfRight(at: Location, part?: Part): Words {
  return say`Is ${part && say`${part} on `}line ${at} right?`;
}
