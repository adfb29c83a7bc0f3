import { isPlausible } from "../src";

test.each([80, 8100])("isPlausible rejects a fair run of %d less than once in 1e9", (trials) => {
  let logChance = trials * Math.log(0.75);
  let rejected = 0;
  for (let hits = 0; hits <= trials; hits++) {
    if (!isPlausible(hits, trials, 0.25)) rejected += Math.exp(logChance);
    logChance += Math.log((trials - hits) / (hits + 1) / 3);
  }
  expect(rejected).toBeLessThan(1e-9);
  expect(isPlausible(trials * 0.75, trials, 0.25)).toBe(false);
});
