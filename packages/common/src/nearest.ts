import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const gap = (candidate: string): number => distance(bare(word), bare(candidate));
  const isPart = (candidate: string): boolean =>
    bare(word).length > 2 && bare(candidate).includes(bare(word));
  return candidates
    .filter((candidate) => isPart(candidate) || gap(candidate) <= candidate.length / 3 + 1)
    .sort((a, b) => gap(a) - gap(b))[0];
}
