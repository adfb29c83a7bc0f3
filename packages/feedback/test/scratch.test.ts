import { textOf } from "@gridbook/common";
import fc from "fast-check";
import { literalOf } from "../src/playground/literal";
import { assign } from "./fixture";

const RIGHT = `import { println, Scanner } from "@gridbook/kit";
export function flip(board: boolean[][], at: number) { board[at][at] = !board[at][at]; }
export class Tally { marks: number[] = []; add(n: number) { this.marks.push(n); } sum() { return this.marks.reduce((a, b) => a + b, 0); } }
export function deal(hand: number[]) { hand.push(Math.random()); }
export function main() { const hand = []; deal(hand); println(hand[0] + new Scanner().nextInt()); }`;

const TESTS = `import { exactly, restart, typed } from "@gridbook/grader";
import { deal, flip, main, Tally } from "./counting";
describe("flip", () => test("flips", () => { const board = [[false, false], [false, true]]; flip(board, 1); expect(board[1][1]).toBe(false); }));
describe("Tally", () => test("sums", () => { const t = new Tally(); t.add(2); t.add(3); expect(t.sum()).toBe(5); }));
describe("deal", () => test("deals", () => { const hand = []; deal(hand); expect(hand).toHaveLength(1); }));
describe("main", () => test("adds", () => {
  const card = 40;
  restart({ standIns: { deal: (hand) => void hand.push(card) } });
  expect(() => main()).toPrint([typed("2"), exactly("42")]);
}));`;

let counting;
beforeAll(async () => (counting = await assign(TESTS, RIGHT)));

const run = (code, source?) => counting.scratch(code, source).run();

test("each export gets an example from its checks, which runs", async () => {
  const examples = [];
  for (const spec of counting.assignment.functions)
    examples.push(await counting.grading().example(spec));
  expect(examples.slice(0, 2)).toEqual([
    "const board = [\n  [false, false],\n  [false, true],\n];\nflip(board, 1);",
    "const tally = new Tally();\ntally.add(2);",
  ]);
  for (const example of examples) expect((await run(example)).problem).toBeUndefined();
});

test("a failed check's script repeats its story, its stand-in and its input", async () => {
  const wrong = RIGHT.replace("a + b", "a * b").replace("hand[0] +", "hand[0] -");
  const grading = counting.grading(wrong);
  const sum = await run(await grading.script("Tally sums"), wrong);
  expect(sum.values).toEqual([{ label: "", text: "0" }]);
  expect((await run(await grading.script("main adds"), wrong)).events).toEqual([
    ["typed", "2"],
    ["out", "38\n"],
  ]);
});

test("the last line's value is drawn, or else the variables", async () => {
  const [board] = (await run("const board = [[false]];\nflip(board, 0); // now")).values;
  expect(board).toMatchObject({ label: "board", grid: { cells: [["on"]] } });
  const [tree] = (await run("const t = new Tally()\nt.add(1)\n;({ t, m: new Map([[1, t]]) })"))
    .values;
  expect(tree.branches[0]).toMatchObject({
    label: "t",
    text: "Tally {marks: [1]}",
    branches: [{ label: "marks", branches: [{ label: "0", text: "1" }] }],
  });
  const [ring] = (await run("const a: unknown[] = []; a.push(a); a")).values;
  expect(ring.branches).toEqual([{ label: "0", text: "[Circular]" }]);
  expect(await run("// nothing")).toEqual({ events: [], values: [] });
});

test.each([
  ["println(1);\nflip([], 3);", /error on line 2\b/, 2],
  ["1;\nnope();", /line 8\b.*nope/, 8],
  ["1;\nflip([[true]], 0;", /no \) to match.*line 8/, 8],
  ['import { print } from "@gridbook/kit";', /Line 7 has an import/, 7],
  ["main()", /add a comment such as "\/\/ input: 1"/, undefined],
  ["while (true);", /too slow, or a loop.* The loop on line 7 /, 7],
])("%j is explained", async (code, message, line) => {
  const { problem } = await run(code);
  expect(textOf(problem)).toMatch(message);
  expect(problem.at?.line).toBe(line);
});

test("a syntax error elsewhere in the file stops only what needs it", async () => {
  const broken = `${RIGHT}\nfunction unused() {`;
  expect((await run("new Tally().sum()", broken)).values[0].text).toBe("0");
  expect(textOf((await run("unused()", broken)).problem)).toMatch(/syntax error.*line 6/i);
});

test("a replay goes through the cell and the file, to the error", async () => {
  const replay = await counting.scratch("const b = [[true]];\nflip(b, 0);\nflip(b, 1);").replay();
  expect(
    replay.steps.map(({ at, frames }) => `${at.line} ${frames.map(({ name }) => name)}`),
  ).toEqual(["7 Try it", "8 Try it", "2 Try it,flip", "9 Try it", "2 Try it,flip"]);
  expect(replay.key.step).toBe(4);
});

test("a literal makes its value again", () => {
  const settings = { withMap: true, withSet: true, withBigInt: true, withTypedArray: true };
  const key = fc.string().filter((text) => text !== "__proto__");
  fc.assert(
    fc.property(fc.anything({ ...settings, key }), (value) => {
      expect(eval(`(${literalOf(value, () => undefined)})`)).toEqual(value);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("objects inside an argument are made first, and one that cannot be gives no script", async () => {
  const { assignment, grading } = await assign(
    `import { boxed, Coin, first, total } from "./counting";
     describe("total", () => test("adds", () => expect(total([new Coin(3), new Coin(4)])).toBe(7)));
     describe("first", () => test("picks", () => expect(first([boxed().coin])).toBe(1)));`,
    `export class Coin { constructor(public worth: number) {} }
     export function boxed() { return { coin: new Coin(1) }; }
     export function first(coins) { return coins[0].worth; }
     export function total(coins) { return coins[0].worth + coins[1].worth; }`,
  );
  const examples = [];
  for (const spec of assignment.functions) examples.push(await grading().example(spec));
  expect(examples).toEqual([
    "const coin = new Coin(3);\nconst coin2 = new Coin(4);\nconst coins = [coin, coin2];\ntotal(coins);",
    "// Call first here.",
  ]);
});
