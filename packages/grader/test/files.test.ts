import { published } from "../src/summary";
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
