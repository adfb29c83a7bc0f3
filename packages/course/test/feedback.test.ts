import { foreignCode, pointingOf } from "../src/verify/feedback";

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
const naming = (line) => ({ failure: {}, suspect: { at: { line } } });

describe("the line that is named", () => {
  const changed = REFERENCE.replace("+=", "-=");
  const pointing = (...checks) => pointingOf(REFERENCE, changed, failing(...checks));

  test("is right only if it is the very line that was changed", () => {
    expect([3, 4, 5].map((line) => pointing(naming(line)).isRight)).toEqual([false, true, false]);
  });

  test("is neither right nor wrong if the first failure names none", () => {
    expect(pointing({ failure: {} }, naming(4))).toEqual({ isRight: undefined, byLuck: 1 / 7 });
  });

  test("is not judged where more than one line differs", () => {
    const shorter = REFERENCE.replace("  total *= 100;\n", "");
    expect(pointingOf(REFERENCE, shorter, failing(naming(4)))).toBeUndefined();
  });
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
