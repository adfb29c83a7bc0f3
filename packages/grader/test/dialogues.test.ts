import fc from "fast-check";
import { ANYTHING, exactly, oneOfEach, says, transcript, typed } from "../src";

test("a transcript has sentences, exact lines, input and gaps", () => {
  const lines = transcript(`
      1  @
    ------

    Pick [y/n]: [3 2]
    Again? []
    [x]
    …
  `);
  expect(lines).toEqual([
    exactly("  1  @"),
    exactly("------"),
    says("Pick [y/n]:"),
    typed("3 2"),
    says("Again?"),
    typed(""),
    typed("x"),
    ANYTHING,
  ]);
  expect(lines.at(-1)).toBe(ANYTHING);
});

const [a, b, c, d, e] = [..."abcde"].map((letter) => fc.constant(letter));
const lists = oneOfEach(a, [b, c], d, e);

test("every list has each kind, with groups whole, and every order comes up", () => {
  const seen = new Set(fc.sample(lists, { seed: 1, numRuns: 500 }).map((list) => list.join("")));
  expect(seen.size).toBe(24);
  for (const list of seen) expect([...list.replace("bc", "")].sort()).toEqual(["a", "d", "e"]);
});

test.each([1, 2, 3])("a failing list shrinks to the values that matter, on seed %d", (seed) => {
  const holds = (list: string[]): boolean => !(list.includes("c") && list.includes("e"));
  const { counterexample } = fc.check(fc.property(lists, holds), { seed, numRuns: 1 });
  expect(counterexample![0].sort()).toEqual(["c", "e"]);
});
