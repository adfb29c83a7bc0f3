// Finds the files that are unusually alike, in time linear in the class.
import { groupByEach } from "@gridbook/common";
import { sharedBy } from "./fingerprints";

/** `left` and `right` are files, or their places in the list of files. */
export interface Pair<File = number> {
  left: File;
  right: File;
  /** From 0 to 1: the share of their uncommon code that both have, weighted by its rarity. */
  share: number;
}

export interface Pairing {
  /** The most alike first. */
  pairs: Pair[];
  /** The least share that is listed. */
  bar: number;
  /** Code in more files than this was left out. */
  commonAbove: number;
  /** Whether most files have a near twin, as when there are few ways to write the answer. */
  isUniform: boolean;
  uncommon: Int32Array[];
}

/** This many copies of one file never make its code common. */
export const MAX_COPYING_GROUP = 10;
/** Shared fingerprints, below which two files agree too easily: about ten lines. */
const ENOUGH = 50;
const LOWEST_BAR = 0.7;
const HIGHEST_BAR = 0.95;
/** Where the bar lies, between the class's usual closest match and a perfect one. */
const MARGIN = 0.7;
/** For each file, how many entries of the index are read, and how many files compared in full. */
const LOOKUPS = 3000;
const CANDIDATES = 12;

const quantile = (values: number[], fraction: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)] ?? 0;

export function unusualPairs(files: Int32Array[]): Pairing {
  const size = files.length;
  const commonAbove = Math.max(MAX_COPYING_GROUP, Math.floor(size / 2));
  const holders = groupByEach(files.keys(), (index) => files[index]);
  const countOf = (hash: number): number => holders.get(hash)?.length ?? 0;
  const uncommon = files.map((file) => file.filter((hash) => countOf(hash) <= commonAbove));
  const weigh = (hashes: Int32Array): number =>
    hashes.reduce((sum, hash) => sum + Math.log(1 + size / Math.max(2, countOf(hash))), 0);
  const weights = uncommon.map(weigh);
  // Files that stop early have had fewer chances to differ.
  const lengths = uncommon.map(({ length }) => length).filter(Boolean);
  const enough = Math.max(ENOUGH, quantile(lengths, 0.5) / 2);

  const pairs = new Map<number, Pair>();
  const closest = new Map<number, number>();
  uncommon.forEach((file, index) => {
    for (const other of candidatesFor(index, file, holders)) {
      const shared = sharedBy(file, uncommon[other]);
      const share = (2 * weigh(shared)) / (weights[index] + weights[other]);
      closest.set(index, Math.max(share, closest.get(index) ?? 0));
      const left = Math.min(index, other);
      const right = Math.max(index, other);
      if (shared.length >= enough && share >= LOWEST_BAR)
        pairs.set(left * size + right, { left, right, share });
    }
  });

  // The lower quartile stays honest while up to three quarters copy.
  // In a class no larger than two copying groups, most may have copied, so it shows nothing usual.
  const usual = closest.size > 2 * MAX_COPYING_GROUP ? quantile([...closest.values()], 0.25) : 0;
  const bar = Math.min(HIGHEST_BAR, Math.max(LOWEST_BAR, usual + (1 - usual) * MARGIN));
  const listed = [...pairs.values()].filter(({ share }) => share >= bar);
  return {
    pairs: listed.sort((a, b) => b.share - a.share),
    bar,
    commonAbove,
    isUniform: usual >= HIGHEST_BAR,
    uncommon,
  };
}

/** The files that have most of this one's rarest fingerprints. */
function candidatesFor(index: number, file: Int32Array, holders: Map<number, number[]>): number[] {
  const lists = Array.from(file, (hash) => holders.get(hash) ?? []).filter(
    ({ length }) => length > 1,
  );
  const votes = new Map<number, number>();
  const seen = new Set<string>();
  let lookups = 0;
  for (const list of lists.sort((a, b) => a.length - b.length)) {
    // One function gives many fingerprints, all in the same files. To read each list would use up the lookups.
    const outline = `${list.length} ${list[0]} ${list.at(-1)}`;
    if (seen.has(outline)) continue;
    seen.add(outline);
    for (const other of list.slice(0, LOOKUPS))
      votes.set(other, (votes.get(other) ?? 0) + 1 / list.length);
    lookups += list.length;
    if (lookups > LOOKUPS) break;
  }
  votes.delete(index);
  return [...votes]
    .sort(([, a], [, b]) => b - a)
    .slice(0, CANDIDATES)
    .map(([other]) => other);
}
