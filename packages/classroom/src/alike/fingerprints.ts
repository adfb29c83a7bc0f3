// Dolos hashes the runs of tokens. Its FingerprintIndex is not used: that keeps every token and
// several objects for each run, and compares a pair in time quadratic in what they share.
import { WinnowFilter } from "@dodona/dolos-core";
import { passagesOf } from "./tokens";

/** Tokens in a run: about two short lines. */
const RUN = 12;

/** A window of 1 keeps every run. These functions are too short to be sampled. */
const filter = new WinnowFilter(RUN, 1);

function* runsOf(source: string): Generator<{ hash: number; lines: () => number[] }> {
  for (const passage of passagesOf(source)) {
    for (const { hash, start, stop } of filter.fingerprints(passage.map(({ text }) => text)))
      yield { hash, lines: () => passage.slice(start, stop + 1).map(({ line }) => line) };
  }
}

/** The hash of each different run, in ascending order. */
export const fingerprintsOf = (source: string): Int32Array =>
  Int32Array.from(new Set(Array.from(runsOf(source), ({ hash }) => hash))).sort();

/** The numbers of the lines that hold any of these fingerprints. */
export function linesWith(source: string, fingerprints: Set<number>): Set<number> {
  const runs = [...runsOf(source)].filter(({ hash }) => fingerprints.has(hash));
  return new Set(runs.flatMap(({ lines }) => lines()));
}

export function sharedBy(left: Int32Array, right: Int32Array): Int32Array {
  let at = 0;
  return left.filter((hash) => {
    while (at < right.length && right[at] < hash) at++;
    return right[at] === hash;
  });
}
