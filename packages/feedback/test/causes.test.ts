// Synthetic mistakes of the kinds that learners make, and what is said first about each.
import { textOf } from "@gridbook/common";
import { adviceOn, firstFailure } from "../src/report/summary";
import { assign, assignFiles } from "./fixture";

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

test("a wrong divisor is found inside a longer expression that needs the guard", async () => {
  const lines = MEAN.map((line) =>
    line.replace(/return (.* \/ .*);/, "return Number(($1).toFixed(2));"),
  );
  const cases = [
    [`[${CAT}]`, 4],
    [`[${CAT}, ${DOG}]`, 4],
    [`[${DOG}]`, 0],
  ];
  const { line, advice } = await toldOfF(lines, cases, NO_GUARD, ["/ cats", "/ pets"]);
  expect([line, advice]).toEqual([5, expect.stringContaining("every case pass")]);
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

describe("arguments", () => {
  test("one that a call leaves out leads to that call", async () => {
    const lines = [
      "const scaled = (n, by) => n * by;",
      "export function f(n) {",
      "return scaled(n, 3); }",
    ];
    expect(await toldOfF(lines, [["2", 6]], ["(n, 3)", "(n)"])).toMatchObject({
      line: 3,
      advice: expect.stringContaining("with no value for `by`"),
    });
  });

  test("a callback that is left out leads to the call", async () => {
    const tests = `const oven = { bake(dish, done) { setTimeout(() => done(dish), 1); } };
      test("waits", async () => expect(await f(oven)).toBe("pie"));`;
    const right = 'export const f = (oven) => new Promise((ok) => {\noven.bake("pie", ok);\n});';
    const wrong = right.replace(", ok);", "); setTimeout(ok, 5);");
    expect(await told("f", tests, right, wrong)).toMatchObject({
      line: 2,
      advice: expect.stringContaining("`oven.bake` with 1 argument, and it takes 2"),
    });
  });

  test("an array from outside, in the place of the one that was given, leads to its use", async () => {
    const lines = ["const sample = [1, 2];", "export function f(list) {", "return list.length; }"];
    expect(await toldOfF(lines, [["[]", 0]], ["list.", "sample."])).toMatchObject({
      line: 3,
      advice: expect.stringContaining("`sample`, which is from outside"),
    });
  });

  test("parameters that fit none of the tests' calls lead to their line", async () => {
    const tests = `test("legs", () => expect(new Pet(4, 2).legs).toBe(4));
      test("age", () => expect(new Pet(6, 1).age).toBe(1));`;
    const right =
      "export class Pet {\nconstructor(legs, age) {\nthis.legs = legs;\nthis.age = age; } }";
    expect(await told("Pet", tests, right, right.replace("(legs", "(name, legs"))).toMatchObject({
      line: 2,
      advice: expect.stringContaining("2 arguments, and line 2 has 3 parameters"),
    });
  });
});

describe("an error that is wanted", () => {
  const tests = `test("halves", () => expect(f(4)).toBe(2));
    test("refuses", () => expect(() => f("a")).toThrow());`;
  const THROW = 'throw new Error("no number");';
  const right = `export function f(n) {\nif (typeof n !== "number") {\n${THROW} }\nreturn n / 2; }`;

  test("leads to a message that is returned in its place", async () => {
    const { line } = await told("f", tests, right, right.replace(THROW, 'return "no number";'));
    expect(line).toBe(3);
  });

  test("names no line if nothing throws", async () => {
    const { line, contrast } = await told("f", tests, right, "export const f = (n) => n / 2;");
    expect([line, textOf(contrast)]).toEqual([undefined, expect.stringContaining("no `throw`")]);
  });
});

test("a line that is never ended is said to be so, and its right prints are not named", async () => {
  const tests = 'test("rows", () => expect(() => f()).toPrint("1 2\\n1 2"));';
  const right = `import { print, println } from "@gridbook/kit";
    export function f() {
    for (let row = 0; row < 2; row++) {
    for (const cell of [1, 2]) print(cell + " ");
    println(); } }`;
  const { line, clues, contrast } = await told("f", tests, right, right.replace("println();", ""));
  expect([line, clues]).toEqual([undefined, undefined]);
  expect(textOf(contrast)).toContain("Nothing ended it");
});

test("with two mistakes, the change that mends the check in view is named", async () => {
  const lines = ["export function f(n) {", 'if (n > 0) return "up";', 'return "down"; }'];
  const cases = [
    ["1", '"up"'],
    ["-1", '"down"'],
  ];
  const { line, advice } = await toldOfF(lines, cases, ['"up"', '"up."'], ['"down"', "n % 7"]);
  expect([line, advice]).toEqual([2, expect.stringContaining("makes this check pass")]);
});

test("a wrong helper is named, and not the call that could be bent round it", async () => {
  const lines = [
    "function cell(grid, r, c) {",
    "return grid[r][c]; }",
    "export function f(grid, r, c) {",
    "return cell(grid, r, c); }",
  ];
  const cases = [
    ["[[1, 2], [3, 4]], 0, 1", 2],
    ["[[5, 6], [7, 8]], 1, 0", 7],
  ];
  expect((await toldOfF(lines, cases, ["[r][c]", "[c][r]"])).line).toBe(2);
});

describe("a mend that only fits the tests", () => {
  async function leadIn(tests, right, wrong, job, given) {
    const { grading } = await assignFiles(tests, { "counting.ts": right }, given);
    const each = grading({ "counting.ts": wrong }, job);
    return textOf(firstFailure(await each.explained(await each.report(""))).check.suspect);
  }

  test("is dropped if the reference answers otherwise on further inputs", async () => {
    const tests = `import { f } from "./counting";
      test("largest", () => expect(f([3, 4, 2])).toBe(4));`;
    const right = "export const f = (list) => Math.max(...list);";
    const wrong = "export const f = (list) => list[0];";
    expect(await leadIn(tests, right, wrong)).toContain("every case pass");
    const reference = { "counting.ts": right };
    expect(await leadIn(tests, right, wrong, { reference })).not.toContain("every case pass");
  });

  test("is dropped if it breaks a caller that passes", async () => {
    const ofF = `import { restart } from "@gridbook/grader"; import { f, g } from "./counting";
      beforeEach(() => restart());
      describe("f", () => test("zero", () => expect(f(0)).toBe(0)));`;
    const ofG = 'describe("g", () => test("two", () => expect(g(2)).toBe(5)));';
    const right = "export const f = (n) => n && n + 3;\nexport const g = (n) => f(n);";
    const wrong = right.replace("n && ", "");
    expect(await leadIn(ofF, right, wrong)).toContain("pass");
    expect(await leadIn(ofF + ofG, right, wrong)).not.toContain("pass");
  });

  test("is not sought in a helper that the starter gave", async () => {
    const tests = 'import { f } from "./counting"; test("t", () => expect(f(2)).toBe(3));';
    const helper = "const less = (n) => n - 1;";
    const right = `${helper}\nexport const f = (n) => less(n * n);`;
    const wrong = `${helper}\nexport const f = (n) => less(n);`;
    const starter = { "counting.ts": `${helper}\nexport function f(n) {}` };
    expect(await leadIn(tests, right, wrong)).toContain("line 1");
    expect(await leadIn(tests, right, wrong, {}, { starter })).not.toContain("line 1");
  });
});

test("True is taken for true", async () => {
  const { failure } = await toldOfF(COUNT, COUNTS, ["=== true", "=== True"]);
  expect(textOf(failure)).toContain("Did you mean true?");
});

test("a method that is only inherited is said to be so, and no line is blamed", async () => {
  const tests = 'test("t", () => expect(new Dog().feed()).toBe("woof"));';
  const right = `class Pet { feed() { this.isFed = true; } }
    export class Dog extends Pet { feed() { super.feed(); return "woof"; } }`;
  const { line, advice } = await told(
    "Dog",
    tests,
    right,
    right.replace("{ feed() { super", "{ eat() { super"),
  );
  expect([line, advice]).toEqual([
    undefined,
    expect.stringContaining("`Dog` has no `feed` of its own"),
  ]);
});

test("the same slip is found where the first keeps the case from reaching the second", async () => {
  const lines = ["export function f(r, c) {", "return r >= 0 &&", "c >= 0; }"];
  const cases = [
    ["0, 0", true],
    ["1, 1", true],
    ["-1, 1", false],
    ["1, -1", false],
  ];
  const { advice } = await toldOfF(lines, cases, [">=", ">"]);
  expect(advice).toContain("the same change on line 2 and line 3");
});

test("a constant that is assigned in a condition is not told to become a variable", async () => {
  const lines = [
    "export function f(row) {",
    "for (const lit of row) if (lit === true) return 1;",
    "return 0; }",
  ];
  const { failure, advice } = await toldOfF(lines, [["[false]", 0]], ["===", "="]);
  expect(textOf(failure)).not.toContain("with let");
  expect(advice).toContain("To compare, write `===`");
});

test("a method from another of the student's files is taken for no misspelling", async () => {
  const right = {
    "field.ts": "export class Field { reveal() { return 1; } }",
    "counting.ts":
      'import { Field } from "./field";\nconst make = () => new Field();\nexport const f = () => make().reveal();',
  };
  const tests = 'import { f } from "./counting"; test("t", () => expect(f()).toBe(1));';
  const { grading } = await assignFiles(tests, right);
  const wrong = {
    ...right,
    "counting.ts": right["counting.ts"].replace("= () => new", "= async () => new"),
  };
  const { failure } = firstFailure(await grading(wrong).report("")).check;
  expect(textOf(failure)).toMatch(/not a function(?!.*misspelling)/);
});

test.each([
  [
    "calls that differ only far into a text",
    "return s.length > 40 ? s : f(s + 'x');",
    "return f(s + 'x');",
    [['"a"', '"a" + "x".repeat(40)']],
    "that very call",
  ],
  [
    "a method of Number",
    "return s.length;",
    "return Number.parseInt(s);",
    [['"px"', 2]],
    "is a function",
  ],
  [
    "a log that is not the console's",
    "return s;",
    "return { log() {} }.log(s);",
    [["1", 1]],
    "console.log",
  ],
  [
    "a test of another argument",
    "return null;",
    "if (t.length > 1) return 0;",
    [["[], [1, 2]", null]],
    "empty array",
  ],
  [
    "a test with &&",
    "return s.length ? 1 : -7;",
    "return s.length !== 0 && s[0];",
    [
      ["[1]", 1],
      ["[]", -7],
    ],
    "Nothing in this call asked",
  ],
  [
    "a test of an argument's type",
    "return typeof s;",
    'if (s === true) return "boolean"; return "string";',
    [["5", '"number"']],
    "whatever is in them",
  ],
])("nothing false is said of %s", async (_, right, wrong, cases, untrue) => {
  const { clues = [], contrast } = await toldOfF([`export function f(s, t) { ${right} }`], cases, [
    right,
    wrong,
  ]);
  expect([...clues, contrast].map((each) => textOf(each)).join()).not.toContain(untrue);
});
