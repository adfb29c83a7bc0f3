import { textOf } from "@gridbook/common";
import { tallyOf } from "../src/browser/tally";

test.each([
  [{ passed: 3, failed: 1, waiting: 6 }, "3 of 10 points: 1 of 10 checks failed, 6 waiting."],
  [
    { passed: 3, failed: 1, waiting: 4, "not-started": 2 },
    "3 of 10 points: 1 of 10 checks failed, 4 waiting, 2 not started.",
  ],
  [{ passed: 3, failed: 7 }, "3 of 10 points: 7 of 10 checks failed."],
])("the checks of %j add up", (counts, text) => {
  const checks = Object.entries(counts).flatMap(([status, count]) => Array(count).fill({ status }));
  const result = { status: "failed", score: 3, maxScore: 10, checks };
  expect(textOf(tallyOf(result, { functions: [] }))).toBe(text);
});
