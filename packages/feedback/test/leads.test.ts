// Synthetic mistakes, each on the line that ends in ←, and what is said first about them.
import { textOf } from "@gridbook/common";
import { adviceOn, firstFailure, published } from "../src/report/summary";
import { assign } from "./fixture";

/** `right` has the lines of a right answer, and `from` and `to` make the mistake. */
async function explained(names, tests, right, from, to) {
  const counting = await assign(
    `import { ${names} } from "./counting"; ${tests}`,
    right.join("\n").replace(" ←", ""),
  );
  const source = right.join("\n").replace(from, to);
  expect(source).not.toBe(right.join("\n"));
  const grading = counting.grading(source.replace(" ←", ""));
  const plain = await grading.report("mine.ts");
  const report = await grading.explained(plain);
  expect(report.crashes).toEqual([]);
  const line = right.findIndex((text) => text.endsWith("←")) + 1;
  return { ...firstFailure(report).check, line, grading, plain, report };
}

const each = (name, cases) =>
  `test("works", () => { ${cases
    .map(([args, result]) => `expect(${name}(${args})).toEqual(${result});`)
    .join(" ")} });`;

const SUM = [
  "export function sum(xs) {",
  "  let total = 0;",
  "  for (let i = 0; i < xs.length; i++) { ←",
  "    total += xs[i];",
  "  }",
  "  return total;",
  "}",
];
const SUMS = each("sum", [
  ["[]", 0],
  ["[2, 3]", 5],
  ["[0, 7]", 7],
  ["[4, 4, 9]", 17],
]);

describe("a change that mends every case", () => {
  let found;
  beforeAll(async () => (found = await explained("sum", SUMS, SUM, "i = 0", "i = 1")));

  test("is told as a fact, with the part and without the mend", () => {
    expect(found.suspect).toMatchObject({ at: { line: 3 }, isSure: true });
    expect(textOf(found.suspect)).toBe("Changing line 3 alone makes every case pass. Look at `1`.");
  });

  test("is the first advice, the JSON's suspect and the player's marker", async () => {
    expect(adviceOn(found)[0].words).toEqual(found.suspect.words);
    expect(published(found.report).functions[0].suspect).toMatchObject({
      file: "counting.ts",
      line: 3,
    });
    const { steps, key } = await found.grading.replay(found.id);
    expect(steps[key.step].at.line).toBe(3);
  });

  test("is sought only on request, and changes no verdict", () => {
    expect(firstFailure(found.plain).check.suspect).toBeUndefined();
    expect(found.report.score).toBe(found.plain.score);
  });
});

test("the test that leads to an unknown name is not doubted", async () => {
  const right = [
    "export function fits(row, col) {",
    "  return row > -1 && row < 4 && col > -1 && col < 4; ←",
    "}",
  ];
  const tests = each("fits", [
    ["1, 2", true],
    ["2, 9", false],
    ["0, -1", false],
  ]);
  const { suspect, failure } = await explained("fits", tests, right, /< 4/g, "< board.length");
  expect(textOf(failure)).toContain("'board' is not defined");
  expect(suspect).toBeUndefined();
});

test.each([
  [
    "a helper that nothing calls",
    [
      "const twice = (n) => n * 2;",
      "export function f(n) {",
      "  const next = n + 1;",
      "  return twice(next) + next; ←",
      "}",
    ],
    [1, 5, 9].map((n) => [n, 3 * n + 3]),
    ["twice(next)", "next"],
    /Changing line 4 alone/,
  ],
  [
    "the last call of a chain",
    ["export const f = (word) =>", "  [...word]", "    .reverse()", '    .join(""); ←'],
    [['"ab"', '"ba"']],
    ["join", "includes"],
    /was made on line 4/,
  ],
  [
    "a copy that is changed",
    [
      "export function f(lights) {",
      "  let light = lights[0];",
      "  lights[0] = !light; ←",
      "  return lights;",
      "}",
    ],
    [["[true]", "[false]"]],
    ["lights[0] = ", "light = "],
    /`light`, which only holds a copy/,
  ],
  [
    "a value that is thrown away",
    ["export function f(text) {", "  text = text.trim(); ←", "  return text;", "}"],
    [['" a "', '"a"']],
    ["text = ", ""],
    /That value is not kept/,
  ],
])("the line is found for %s", async (_, right, cases, edit, words) => {
  const { suspect, line } = await explained("f", each("f", cases), right, ...edit);
  expect(suspect?.at.line).toBe(line);
  expect(textOf(suspect)).toMatch(words);
});

test("what is said of a part is true of the very text that is quoted", async () => {
  const right = ["export const f = (node) =>", "  !node.next ? node.value : f(node.next);"];
  const tests = each("f", [["{ value: 1, next: { value: 2 } }", 2]]);
  const { clues = [] } = await explained("f", tests, right, "f(node.next)", "node.next");
  expect(clues.map((clue) => textOf(clue)).join()).toMatch(/line 2/);
  expect(clues.map((clue) => textOf(clue)).join()).not.toMatch(/`!node.next`.* true/);
});

test("an entry that is missing is not laid to the line that made its empty Map", async () => {
  const right = [
    "export function f(word) {",
    "  const all = new Map();",
    "  all.set(word.slice(1), 1);",
    "  return all;",
    "}",
  ];
  const tests = each("f", [['"#a"', 'new Map([["a", 1]])']]);
  const { plain } = await explained("f", tests, right, ".slice(1)", "");
  expect(firstFailure(plain).check.clues.map(({ at }) => at.line)).toEqual([3]);
});

test("with no evidence, no line is named, and the player has no marker", async () => {
  const right = [
    "export function f(n) {",
    "  const a = n * 31;",
    "  const b = a + n * 17;",
    "  const c = b * 13 + a;",
    "  return c * 7 + b;",
    "}",
  ];
  const tests = each("f", [["1", 4633]]);
  const { suspect, grading, id } = await explained("f", tests, right, "17", "1000");
  expect(suspect).toBeUndefined();
  expect(await grading.replay(id)).toMatchObject({ key: undefined, opening: expect.any(Number) });
});

describe("the wrong value is followed back", () => {
  const TESTS = each("f", [["3", "[0, 1, 4]"]]);
  test.each([
    ["push", "const all = [];", "all.push(square);", "return all;"],
    ["set", "const all = new Map();", "all.set(i, square);", "return [...all.values()];"],
    ["a closure", "const all = [];", "all[i] = () => square;", "return all.map((get) => get());"],
    [
      "a getter",
      "const all = [];",
      "all.push({ get it() { return square; } });",
      "return all.map((one) => one.it);",
    ],
  ])("through %s, to its own turn", async (_, make, store, give) => {
    const right = [
      "export function f(n) {",
      make,
      "for (let i = 0; i < n; i++) {",
      "const square = i * i; ←",
      ...[store, "}", give, "}"],
    ];
    const { plain } = await explained("f", TESTS, right, "i * i", "i + i");
    expect(firstFailure(plain).check.clues.map((clue) => textOf(clue))).toEqual([
      "The wrong value of `result[1]` was made on line 4, from `i + i`, when `i` was 1.",
    ]);
  });
});

describe("contrast", () => {
  const RIGHT = ["export const at = (grid, row, col) =>", "  col < grid[0].length && row >= 0;"];
  const TESTS = `test("works", () => {
    const grid = Array.from({ length: 4 }, () => [true, true, true, true]);
    for (let row = 0; row < 4; row++) for (let col = 0; col < 4; col++) expect(at(grid, row, col)).toBe(true);
  });`;
  const contrastFor = async (...edit) =>
    textOf((await explained("at", TESTS, RIGHT, ...edit)).contrast);

  test("says what all the failing cases share", async () =>
    expect(await contrastFor("length", "length - 1")).toBe(
      "Every failing case is in the last column.",
    ));

  test("is silent if one failing case lacks the trait", async () =>
    expect(await contrastFor("length &&", "length - 1 && (row !== 1 || col !== 1) &&")).toBe(""));
});
