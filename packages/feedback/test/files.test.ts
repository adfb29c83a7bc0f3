import { published } from "../src/report/summary";
import { assignFiles } from "./fixture";

const RIGHT = {
  "game.ts": `import { inc } from "./lib/maths";\nexport function twice(n) {\n  return inc(inc(n));\n}`,
  "lib/maths.ts": "export function inc(n) {\n  return n + 1;\n}",
};
const TESTS = `import { twice } from "./game"; import { inc } from "./lib/maths";
  describe("inc", () => { test("adds one", () => expect(inc(1)).toBe(2)); });
  describe("twice", () => { test("adds two", () => expect(twice(1)).toBe(3)); });`;

async function gradeWith(file, body) {
  const submission = { ...RIGHT, [file]: RIGHT[file].replace(/return .*/, body) };
  const grading = (await assignFiles(TESTS, RIGHT)).grading(submission, { reference: RIGHT });
  return grading.explained(await grading.report(""));
}

test.each([
  ["lib/maths.ts", "return n;", [0, 1], { suspect: { at: { file: "lib/maths.ts", line: 2 } } }],
  ["lib/maths.ts", "return n +;", [0, 1], { failure: { at: { file: "lib/maths.ts", line: 2 } } }],
  ["game.ts", "return n.a.b;", [1, 0], { failure: { at: { file: "game.ts", line: 3 } } }],
  ["game.ts", "return (n;", [1, 0], { failure: { at: { file: "game.ts", line: 3 } } }],
])("in %s, %s costs once and is placed in that file", async (file, body, scores, failed) => {
  const { functions, notes } = await gradeWith(file, body);
  expect([functions.map(({ score }) => score), notes]).toEqual([scores, []]);
  expect(functions[scores.indexOf(0)].checks[0]).toMatchObject(failed);
});

test("a hint that breaks is kept for verify, and is in no report of a student's", async () => {
  const tests = `import { hint } from "@gridbook/grader"; import { inc } from "./lib/maths";
    hint("throws", "No.", () => inc(null));
    hint("typo", "No.", (failure) => failure.valuse.yours);
    hint("fits", "Yes.", ({ message }) => message === "It returned 0, and should return 2.");
    test("adds one", () => expect(inc(1)).toBe(2));`;
  const { grading } = await assignFiles(tests, RIGHT);
  const wrong = { ...RIGHT, "lib/maths.ts": "export const inc = (n) => n.valueOf() - 1;" };
  const report = await grading(wrong).report("");
  expect(report.crashes).toEqual([expect.stringMatching(/^The hint "typo" broke: TypeError/)]);
  expect(report.functions[0].checks[0].hint).toEqual({ kind: "fits", words: ["Yes."] });
  expect(JSON.stringify(published(report))).not.toContain("typo");
});

describe("several files", () => {
  const reportOn = async (changes, job = { reference: RIGHT }) =>
    published(
      await (await assignFiles(TESTS, RIGHT)).grading({ ...RIGHT, ...changes }, job).report(""),
    );
  const scoresOf = ({ functions }) => functions.map(({ score }) => score);

  test.each([
    {
      "lib/maths.ts": 'import { STEP } from "../game"; export const inc = (n) => n + STEP;',
      "game.ts": `${RIGHT["game.ts"]}\nexport const STEP = 1;`,
    },
    { "lib/maths.ts": 'export { inc } from "./mine";', "lib/mine.ts": RIGHT["lib/maths.ts"] },
    { "lib/maths.ts": 'export * from "./mine";', "lib/mine/index.ts": RIGHT["lib/maths.ts"] },
    {
      "lib/maths.ts": "export let last; export function inc(n) { return (last = n + 1); }",
      "game.ts":
        'import { inc, last } from "./lib/maths.js"; export const twice = (n) => (inc(n), inc(last));',
    },
    {
      "game.ts":
        'const maths = require("./lib/maths"); exports.twice = (n) => maths.inc(maths.inc(n));',
    },
  ])("may be arranged as %j", async (changes) => {
    expect(await reportOn(changes)).toMatchObject({ score: 2, notes: [] });
  });

  test.each([
    ["", "lib/maths.ts has no function named inc."],
    ["function inc(n) { return n + 1; }", "export at the start of line 1 of lib/maths.ts."],
    ["export const inc = (n) => n.a.b;", "an error on line 1 of lib/maths.ts."],
    ["public class Maths {\n public static int inc(int n) { return n + 1; }\n}", "This is Java"],
  ])("a file that is %j costs only its own checks, and is named", async (text, message) => {
    const report = await reportOn({ "lib/maths.ts": text });
    expect([scoresOf(report), report.functions[0].checks[0].message]).toEqual([
      [0, 1],
      expect.stringContaining(message),
    ]);
    expect((await reportOn({ "lib/maths.ts": text }, {})).functions[1].status).toMatch(
      /waiting|passed/,
    );
  });

  test("a rule follows a helper into another file", async () => {
    const tests = `import { twice } from "./game"; test("twice", () => expect(twice).not.toUse("loops"));`;
    const { grading } = await assignFiles(tests, RIGHT);
    const looping = {
      ...RIGHT,
      "lib/maths.ts": "export function inc(n) {\n for (;;) return n + 1;\n}",
    };
    expect(published(await grading(looping).report("")).functions[0].checks[0].message).toContain(
      "Line 2 of lib/maths.ts",
    );
  });

  test("two exports of one name are refused", async () => {
    await expect(assignFiles(TESTS, { ...RIGHT, "b.ts": RIGHT["lib/maths.ts"] })).rejects.toThrow(
      "both export inc",
    );
  });
});

describe("CommonJS", () => {
  const TESTS = `const { inc, twice } = require("./maths");
    describe("inc", () => { test("adds one", () => expect(inc(1)).toBe(2)); });
    describe("twice", () => { test("adds two", () => expect(twice(1)).toBe(3)); });`;
  const FUNCTIONS =
    "function inc(n) {\n return n + 1;\n}\nfunction twice(n) {\n return inc(inc(n));\n}\n";
  const reference = { "maths.js": `${FUNCTIONS}module.exports = { inc, twice };` };
  const reportOn = async (text) =>
    published(
      await (
        await assignFiles(TESTS, reference)
      )
        .grading({ "maths.js": text }, { reference })
        .report(""),
    );

  test.each([
    reference["maths.js"],
    `${FUNCTIONS}exports.inc = inc; module.exports["twice"] = twice;`,
    `${FUNCTIONS}if (typeof module !== "undefined") { const a = 1; module.exports = { inc: inc, twice }; }`,
    `${FUNCTIONS}const all = { inc, twice }; module.exports = all; if (require.main === module) null.x;`,
    "exports.inc = (n) => n + 1\nexports.twice = function (n) { i = exports.inc(n); return exports.inc(i) }",
    "module.exports = {\n inc: (n) => n + 1, // One\n twice(n) { return this.inc(this.inc(n)); },\n};",
  ])("%j passes, and with a mistake in inc loses only that", async (text) => {
    expect(await reportOn(text)).toMatchObject({ score: 2, notes: [] });
    for (const mistake of ["n - 1", "n + ("])
      if (mistake === "n - 1" || !text.startsWith("module"))
        expect(
          (await reportOn(text.replace("n + 1", mistake))).functions.map(({ score }) => score),
        ).toEqual([0, 1]);
  });

  test("a function that is not exported is told how, in CommonJS", async () => {
    const { functions } = await reportOn(`${FUNCTIONS}module.exports = { inc };`);
    expect(functions[1].checks[0].message).toContain("Add the line module.exports.twice = twice;");
  });
});
