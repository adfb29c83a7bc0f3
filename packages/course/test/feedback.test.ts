import { explanationOf, foreignCode, laidOut } from "../src/verify/feedback";

const REFERENCE = `export function sum(all) {
  let total = 0;
  for (const each of all) {
    total += each;
  }

  // Cents.
  total *= 100;
  total = Math.round(total);
  return total;
}`;
const failing = (...checks) => ({
  functions: [{ checks: checks.map((check) => ({ status: "failed", ...check })) }],
});
const clueOn = (line) => ({ clues: [{ at: { line } }] });
const linesThatCount = (source) =>
  source
    .split("\n")
    .map((_, index) => index + 1)
    .filter((line) => explanationOf(REFERENCE, source, failing(clueOn(line))).byClue);

describe("a clue counts", () => {
  const changed = REFERENCE.replace("+=", "-=");

  test("on a changed line, and on the lines of code on either side", () => {
    expect(linesThatCount(changed)).toEqual([3, 4, 8]);
    expect(explanationOf(REFERENCE, changed, failing({})).byLuck).toBe(3 / 7);
  });

  test("on either side of a missing line", () => {
    expect(linesThatCount(REFERENCE.replace("  total *= 100;\n", ""))).toEqual([4, 8]);
  });

  test("only in a function's first failure, as a hint does", () => {
    const told = { ...clueOn(4), hint: "Is it added?" };
    const of = (...checks) => explanationOf(REFERENCE, changed, failing(...checks));
    expect(of(told, {})).toMatchObject({ byClue: true, byHint: true });
    expect(of({}, told)).toMatchObject({ byClue: false, byHint: false });
  });
});

test("a body on one line is laid out as the reference is", () => {
  const dense = REFERENCE.replace("// Cents.", "").replace(/(?<!\(all\) \{)\n/g, " ");
  expect(dense.split("\n")).toHaveLength(2);
  expect(laidOut(dense)).toBe(laidOut(REFERENCE));
});

describe("a hint", () => {
  const starter = 'import { printLine } from "x";\n/** Use Config.RATE. */ function addUp() {}';
  const objections = (hint) =>
    foreignCode(
      { bodies: { addUp: "a && b.toFixed();" } },
      starter,
      failing({ hint: { words: [hint] } }),
    );

  test.each(["forEach", "Math.random", "||", "===", "`fill`", "printLine"])(
    "may not name %s, which the variant lacks",
    (code) => {
      expect(objections(`Is it ${code}?`)).toEqual([expect.stringContaining(`names ${code}.`)]);
    },
  );

  test("may name what the variant or the starter has, and use English", () => {
    expect(objections("Does addUp fill in Config.RATE, e.g. with && or `toFixed`?")).toEqual([]);
  });
});
