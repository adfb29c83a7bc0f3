import { textOf } from "@gridbook/common";
import { describeStatus } from "../src/report/summary";
import { assign, failureOf, grade } from "./fixture";

const assignOne = (names, body, right) =>
  assign(`import { ${names} } from "./counting"; test("works", () => { ${body} });`, right);

async function messageFor(names, body, right, [from, to]) {
  const counting = await assignOne(names, body, right);
  return failureOf(await counting.grade(right.replace(from, to))).message;
}

describe("a parameter list", () => {
  const RIGHT = "export const less = (a, b) => a - b;\nexport const same = (n) => n;";
  let counting;
  beforeAll(async () => {
    const tests = `import { less, same } from "./counting";
      test("less", () => expect(less(3, 1)).toBe(2)); test("same", () => expect(same(1)).toBe(1));`;
    counting = await assign(tests, RIGHT);
  });
  const notesOn = async (less, only?) =>
    (await counting.grading(RIGHT.replace("(a, b) => a - b", less)).report("a.ts", only)).notes;

  test.each(["(x, y) => x - y", "(x, y) => x + y", "(b, a) => b - a", "(a, b, c = 0) => a - b"])(
    "gets no note in %s",
    async (less) => expect(await notesOn(less)).toEqual([]),
  );

  test.each(["(b, a) => a - b", "(a) => a", "(a, b, c) => a - c"])(
    "gets one in %s, unless another function is asked about",
    async (less) => {
      expect(await notesOn(less)).toMatchObject([{ kind: "parameters" }]);
      expect(await notesOn(less, "same")).toEqual([]);
    },
  );
});

describe("rounding", () => {
  const TIP = "export const tip = (bill) => (bill * 115) / 100;";
  const EXACT = "expect(tip(100)).toBe(115)";

  test("is named as the difference, only where it is", async () => {
    const withRate = (rate) =>
      messageFor("tip", EXACT, TIP, ["(bill * 115) / 100", `bill * ${rate}`]);
    expect(await withRate(1.15)).toMatch(/114\.99999999999999, and should return 115\..* rounding/);
    expect(await withRate(1.149)).not.toMatch("rounding");
  });

  test.each([
    [EXACT, TIP, true],
    [EXACT, "const RATE = 0.15; export const tip = (bill) => bill + bill * RATE;", true],
    ["expect(tip(100)).toBeCloseTo(115)", TIP, undefined],
    [EXACT, "export const tip = (bill) => Math.round(bill * 1.15);", undefined],
    [EXACT, "export const tip = (bill) => bill + 30 / 2;", undefined],
    ["expect(tip(0.1)).toBe(0.1)", "export const tip = (bill) => bill;", undefined],
  ])("decides %s on %s: %s", async (body, right, verdict) =>
    expect((await assignOne("tip", body, right)).checks[0].dependsOnRounding).toBe(verdict),
  );
});

test.each([
  ["all([a, b, c, d])", "The function that the test passed to all as fs[2] was never called."],
  ["all({ a, b, onEnd: c, d })", "to all as fs.onEnd was never called."],
  ["all([a, b, c.mockName('third'), d])", "third was never called."],
  [
    "[a, b, c, d].forEach((f, at) => all([f], at))",
    "4 functions to all as fs[0]. Number 3 was never",
  ],
])("the mock that %s does not call is named", async (call, words) => {
  const body = `const [a, b, c, d] = [1, 2, 3, 4].map(() => jest.fn()); ${call};
    for (const each of [a, b, c, d]) expect(each).toHaveBeenCalled();`;
  const right = "export function all(fs, from = 0) { Object.values(fs).forEach((f, at) => f()); }";
  expect(await messageFor("all", body, right, ["f()", "from + at === 2 || f()"])).toMatch(words);
});

describe("a long value", () => {
  const LONG = JSON.stringify("la".repeat(17));
  const RIGHT = `export class Playlist {
    head = { first: ${LONG}, second: ${LONG}, song: "b" };
    tags = new Set([${LONG}, ${LONG} + 1, "b"]);
    tell(listener) { listener(this.head); }
  }`;
  const HEAD = `{ first: ${LONG}, second: ${LONG}, song: "b" }`;

  test.each([
    [`expect(list.head).toEqual(${HEAD})`, 'playlist.head.song is "c", and should be "b".'],
    [
      `expect(list.head).toMatchObject({ second: ${LONG}, song: "b" })`,
      'playlist.head.song is "c"',
    ],
    [
      `expect(list.tags).toEqual(new Set([${LONG}, ${LONG} + 1, "b"]))`,
      'tags should have "b" in it',
    ],
    [
      `const f = jest.fn(); list.tell(f); expect(f).toHaveBeenCalledWith(${HEAD})`,
      'argument1.song is "c"',
    ],
  ])("shows its difference by name in %s", async (body, words) =>
    expect(
      await messageFor("Playlist", `const list = new Playlist(); ${body}`, RIGHT, [/"b"/g, '"c"']),
    ).toMatch(words),
  );

  test("is cut before its difference, and not at it", async () => {
    const right = "export const big = () => 10n ** 80n + 1n;";
    const body = "expect(big()).toBe(10n ** 80n + 1n)";
    expect(await messageFor("big", body, right, ["+ 1n", "+ 2n"])).toMatch(
      /…0+2n, and should return …0+1n/,
    );
  });
});

test("a student's own Scanner keeps its set-up lines", async () => {
  const right = "export class Scanner { n = 0; next() { return ++this.n; } }";
  const body = "const s = new Scanner(); s.next(); expect(s.next()).toBe(2);";
  const report = await (
    await assignOne("Scanner", body, right)
  ).grade(right.replace("++this.n", "1"));
  expect(failureOf(report).setup).toEqual(["const scanner = new Scanner()", "scanner.next()"]);
});

test("a method called on one of the kit's classes needs new", async () => {
  const top =
    'import { print, println, Random, Scanner } from "@gridbook/kit"; export const STEP = 1;';
  const report = await grade({ top, inc: "export function inc(n) { return Random.nextInt(4); }" });
  expect(failureOf(report).message).toMatch("Make one with new Random(...)");
  expect(JSON.stringify(report)).not.toMatch(/\[Function (?!Random)/);
});

describe("a print with several values", () => {
  const failureWith = async (prints) =>
    failureOf(await grade({ main: `export function main() { ${prints} }` }), 2);

  test("is the cause of its own line", async () => {
    const failure = await failureWith(
      'print("Number: "); println(" ", new Scanner().nextInt() + 1);',
    );
    expect(failure.message).toMatch("println was given several values, and prints only the first.");
  });

  test("is not the cause of another, and its note is whole and said once", async () => {
    const failure = await failureWith('println("No."); println("a", 1); println("b", 2);');
    expect(failure.message).toBe("A line of the output is not what it should be.");
    expect(failure.printed).toBe(
      "Note: println takes one value, so the rest was ignored. Join them with +.",
    );
  });
});

test.each([
  [{ kind: "value" }, "1 of 10 checks failed, 6 waiting"],
  [{ kind: "syntax", at: { file: "a.ts", line: 4 } }, "syntax error on line 4, 6 waiting"],
])("a status counts the checks that wait, after %j", (failure, words) => {
  const others = [...Array(6).fill({ status: "waiting" }), ...Array(3).fill({ status: "passed" })];
  const result = { status: "failed", checks: [{ status: "failed", failure }, ...others] };
  expect(textOf(describeStatus(result, { functions: [result] }))).toBe(words);
});
