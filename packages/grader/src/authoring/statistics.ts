/** How often one call may reject right code. A grade makes far fewer than 1,000 such calls. */
const FALSE_ALARM = 1e-9;

/**
 * Whether `hits` in `trials` independent tries fits a probability of `chance`. It rejects right code
 * less than once in a billion calls.
 *
 * @example
 * expect(isPlausible(sixes, 6000, 1 / 6)).toBe(true);
 */
export function isPlausible(hits: number, trials: number, chance: number): boolean {
  // By the Chernoff bound, each tail beyond a rate has a probability of at most exp(-trials * divergence).
  const term = (seen: number, expected: number): number => seen && seen * Math.log(seen / expected);
  const divergence = term(hits / trials, chance) + term(1 - hits / trials, 1 - chance);
  return trials * divergence <= Math.log(2 / FALSE_ALARM);
}
