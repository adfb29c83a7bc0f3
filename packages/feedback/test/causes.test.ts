// Synthetic mistakes of the kinds that learners make, and what is said first about each.
import { textOf } from "@gridbook/common";
import { adviceOn, firstFailure } from "../src/report/summary";
import { assign } from "./fixture";

async function told(names, tests, right, wrong, signal) {
  const counting = await assign(`import { ${names} } from "./counting"; ${tests}`, right);
  const grading = counting.grading(wrong);
  const report = await grading.explained(await grading.report(""), "first", signal);
  expect(report.crashes).toEqual([]);
  const { check } = firstFailure(report);
  const [advice] = adviceOn(check);
  return { ...check, grading, line: check.suspect?.at.line, advice: textOf(advice) };
}

const testsOf = (cases) =>
  cases
    .map(([args, result], at) => `test("${at}", () => expect(f(${args})).toEqual(${result}));`)
    .join("\n");

/** `edits` are pairs of a text and its replacement. */
function toldOfF(lines, cases, ...edits) {
  const right = lines.join("\n");
  const wrong = edits.reduce((text, [from, to]) => text.replaceAll(from, to), right);
  return told("f", testsOf(cases), right, wrong);
}

const COUNT = [
  "export function f(grid) {",
  "  let count = 0;",
  "  for (let r = 0; r < grid.length; r++)",
  "    for (let c = 0; c < grid[r].length; c++) {",
  "      if (grid[r][c] === true) {",
  "        console.log(r);",
  "        count++;",
  "      }",
  "    }",
  "  return count;",
  "}",
];
const COUNTS = [
  ["[[true, false], [false, true]]", 2],
  ["[[false, true, true], [true, false, false]]", 3],
  ["[[false]]", 0],
  ["[[true]]", 1],
];

test.each([
  ["grid.length", "grid.lenght", 3, "has nothing named `lenght`. Did you mean `length`?"],
  ["=== true", '=== "@"', 5, "compares true or false with a string"],
  ["count = 0", "count", 2, "`count` gets no starting value on line 2"],
  ["count++", "count + 1", 7, "nothing keeps it"],
  ["count++", "count += grid[r + 1]?.[c + 9]", 7, "gives NaN, because"],
  ["return count", "console.log(count)", 10, "To print a value does not give it back."],
  ["return count", "Math.abs(count)", 10, "nothing gives that back"],
  [/let ([rc]) = 0/g, "let $1 = 1", 3, "the same change on line 3 and line 4"],
  ["count++;\n      }", "}\n      count++;", 8, "Moving line 8"],
])("%s written as %s leads to line %s", async (from, to, line, words) => {
  expect(await toldOfF(COUNT, COUNTS, [from, to])).toMatchObject({
    line,
    advice: expect.stringContaining(words),
  });
});

test("a missing else leads to the second if", async () => {
  const flip = [
    "export function f(n) {",
    "if (n > 5) n -= 9;",
    "else if (n < 2) n *= 3;",
    "return n; }",
  ];
  const cases = [
    [7, -2],
    [1, 3],
    [4, 4],
    [8, -1],
  ];
  const { line, advice } = await toldOfF(flip, cases, ["else ", ""]);
  expect([line, advice]).toEqual([3, expect.stringContaining("when the one before it was true")]);
});

const MEAN = [
  "export function f(pets) {",
  "  const cats = pets.filter((pet) => pet.isCat);",
  "  if (cats.length === 0) return 0;",
  "  const sum = cats.reduce((total, cat) => total + cat.kg, 0);",
  "  return sum / cats.length;",
  "}",
];
const CAT = "{ isCat: true, kg: 4 }";
const DOG = "{ isCat: false, kg: 9 }";
const NO_GUARD = ["if (cats.length === 0) return 0;", ""];

test("a wrong divisor is found, though its mend needs a guard too", async () => {
  const cases = [
    [`[${CAT}]`, 4],
    [`[${CAT}, ${DOG}]`, 4],
    [`[${DOG}]`, 0],
  ];
  const { line } = await toldOfF(MEAN, cases, NO_GUARD, ["/ cats", "/ pets"]);
  expect(line).toBe(5);
});

test("for a missing guard, the case is named and no line", async () => {
  const right = MEAN.map((line) => line.replace("return 0", "return null"));
  const cases = [
    [`[${CAT}]`, 4],
    ["[]", null],
  ];
  const { line, contrast } = await toldOfF(right, cases, [/if .*/g, ""]);
  expect([line, textOf(contrast)]).toEqual([undefined, expect.stringContaining("`pets` is empty")]);
});

test.each([
  ["(pet) => pet.isCat", "(pet) => { pet.isCat; }", 2, "has no `return`"],
  ["cat.kg", "cat.weight", 4, "`cat.weight` does not exist"],
  ["cats.length === 0", "cats === []", 3, "is always false"],
  ["return 0", "return null", 3, "`null` and `0` are different things"],
])("%s written as %s leads to line %s", async (from, to, line, words) => {
  const found = await toldOfF(
    MEAN,
    [
      [`[${CAT}, ${DOG}]`, 4],
      ["[]", 0],
    ],
    [from, to],
  );
  expect(found).toMatchObject({ line, advice: expect.stringContaining(words) });
});

test("a stray semicolon is told, and not the return that it leaves in a loop", async () => {
  const lines = [
    "export function f(row) {",
    "for (const lit of row) {",
    "if (lit)",
    "return false;",
    "}",
    "return true; }",
  ];
  const { line } = await toldOfF(
    lines,
    [
      ["[false]", true],
      ["[true]", false],
    ],
    ["(lit)", "(lit);"],
  );
  expect(line).toBe(3);
});

test("a comparison at a function's end wants a return, and no assignment", async () => {
  const lines = ["export function f(lit) {", "return lit.length === 0;", "}"];
  const { advice } = await toldOfF(lines, [["[]", true]], ["return ", ""]);
  expect(advice).toContain("put `return` in front of it");
});

test.each(["toHaveLength(1)", "not.toEqual(rows)"])(
  "an input that an earlier call overwrote leads to that write, under %s",
  async (matcher) => {
    const tests = `const rows = [{ size: "2 m" }];
    test("converts", () => expect(f(rows)).toEqual([{ size: 2 }]));
    test("converts again", () => expect(f(rows)).${matcher});`;
    const right =
      'export const f = (rows) => rows.map((row) => ({ size: +row.size.split(" ")[0] }));';
    const wrong = `export const f = (rows) => rows.map((row) => {
    const [size] = row.size.split(" ");
    row.size = +size;
    return row;
  });`;
    expect(await told("f", tests, right, wrong)).toMatchObject({
      line: 3,
      advice: expect.stringContaining("An earlier call of `f` had the same input."),
    });
  },
);

describe("the value that the test asked about", () => {
  const RIGHT = `export class Pot { litres = 10; }
    export class Jug { size = 10; constructor(pot) { this.pot = pot; }
      pour() { this.pot.litres += this.size; }
    }
    export const copy = (list) => [...list];`;
  const toldOf = (body, from, to) =>
    told("Pot, Jug, copy", `test("t", () => { ${body} });`, RIGHT, RIGHT.replace(from, to));

  test("is not another that happens to be equal", async () => {
    const body =
      "const pot = new Pot(); const jug = new Jug(pot); jug.pour(); expect(pot.litres).toBe(10 + jug.size);";
    const { failure } = await toldOf(body, "+= this.size", "+= 0");
    expect([failure.setup.at(-1), failure.call]).toEqual(["jug.pour()", "pot.litres"]);
  });

  test.each([
    [
      'expect(typeof copy([])).toBe("object");',
      "[...list]",
      "undefined",
      "It returned undefined, and should return an object.",
    ],
    [
      "const a = [1]; expect(copy(a)).not.toBe(a);",
      "[...list]",
      "list.sort()",
      "It returned the very array that it was given",
    ],
    [
      "expect(copy([1, 2]).length + 1).toBe(3);",
      "[...list]",
      "[]",
      "In the test, copy([1, 2]).length + 1 is 1, and should be 3.",
    ],
    [
      'expect(typeof new Jug().pour).toBe("function");',
      "pour",
      "poor",
      "If poor on line 3 is meant",
    ],
  ])("is named for %s", async (body, from, to, words) => {
    expect(textOf((await toldOf(body, from, to)).failure)).toContain(words);
  });
});

test("a search that is stopped has no lead, and can be made again", async () => {
  const right = COUNT.join("\n");
  const wrong = right.replace("r = 0", "r = 1");
  const stopping = new AbortController();
  setTimeout(() => stopping.abort());
  const { suspect, grading, id } = await told("f", testsOf(COUNTS), right, wrong, stopping.signal);
  expect(suspect).toBeUndefined();
  expect((await grading.explain(id)).suspect.at.line).toBe(3);
});
