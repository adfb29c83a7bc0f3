import fc from "fast-check";
import { BOUND, RUN, surplusOf } from "../src/browser/history/bound";

const versionArb = fc.record({
  reason: fc.constantFrom(RUN, RUN, RUN, "Before Undo"),
  score: fc.option(fc.nat(100), { nil: undefined }),
  length: fc.constantFrom(10, 10, 10, 10, 10, 10, 10, 50_000),
});

test("the bound holds, and never drops the best, the latest or a replaced text", () => {
  fc.assert(
    fc.property(fc.array(versionArb, { minLength: 1, maxLength: 80, size: "max" }), (drafts) => {
      const all = drafts.map(({ length, ...rest }, at) => ({
        ...rest,
        time: -at,
        work: { a: "x".repeat(length) },
      }));
      const surplus = surplusOf(all);
      const kept = all.filter((version) => !surplus.includes(version));
      const best = (versions) => Math.max(...versions.map(({ score }) => score ?? 0));
      expect(kept[0]).toBe(all[0]);
      expect(best(kept)).toBe(best(all));
      const replaced = (versions) =>
        new Set(versions.filter(({ reason }) => reason !== RUN).map(({ work }) => work.a));
      expect(replaced(kept)).toEqual(replaced(all));
      // Beyond the bound there are only the best, the latest, and one copy of each replaced text.
      const lastCopies = [...replaced(all)];
      expect(kept.length).toBeLessThanOrEqual(BOUND.runs + BOUND.others + 1 + lastCopies.length);
      expect(JSON.stringify(kept).length).toBeLessThan(
        BOUND.characters + 2 * 50_200 + JSON.stringify(lastCopies).length,
      );
    }),
    { seed: 1 },
  );
});

test("no number of Runs pushes out what a Reset replaced", () => {
  const runs = Array.from({ length: 50 }, (_, at) => ({ time: 100 - at, reason: RUN, work: {} }));
  const surplus = surplusOf([...runs, { time: 1, reason: "Before resetting f", work: {} }]);
  expect(surplus).toEqual(runs.slice(BOUND.runs));
});
