import { defineAssignment, isPlausible } from "../src";
import { assignment } from "./fixture";

const [first, ...rest] = assignment.functions;

test.each([
  [rest, "the points add up to 70, not 100 (count 30, main 40). Add 30."],
  [[first, first], "inc is listed twice"],
  [[{ ...first, checks: [] }], "inc has no checks"],
  [[{ ...first, checks: [{ ...first.checks[0], points: 0.5 }] }], "Use whole points"],
])("an author's slip names the file and the remedy (%#)", (functions, message) => {
  const define = () => defineAssignment({ ...assignment, functions });
  expect(define).toThrow("assignments/counting/checks.ts");
  expect(define).toThrow(message);
});

test.each([80, 8100])("isPlausible rejects a fair run of %d less than once in 1e9", (trials) => {
  let [logChance, rejected] = [trials * Math.log(0.75), 0];
  for (let hits = 0; hits <= trials; hits++) {
    if (!isPlausible(hits, trials, 0.25)) rejected += Math.exp(logChance);
    logChance += Math.log((trials - hits) / (hits + 1) / 3);
  }
  expect(rejected).toBeLessThan(1e-9);
  expect(isPlausible(trials * 0.75, trials, 0.25)).toBe(false);
});
