import { textOf } from "@gridbook/common";
import { assign, checksOf, failureOf, scores, statuses } from "./fixture";

const RIGHT = `export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
export async function price(item) {
  await wait(100);
  if (!item) throw new RangeError("no item");
  return item.length;
}
export async function total(items) {
  let sum = 0;
  for (const item of items) {
    const each = await price(item);
    sum += each;
  }
  return sum;
}`;
const TESTS = `import { price, total, wait } from "./counting";
describe("wait", () => {
  test("takes its time", async () => {
    const start = Date.now();
    await wait(3000);
    expect(Date.now() - start).toBeGreaterThanOrEqual(3000);
  });
});
describe("price", () => {
  test("gives the length", () => expect(price("ab")).resolves.toBe(2));
  test("refuses nothing", async () => await expect(price("")).rejects.toThrow("no item"));
});
describe("total", () => {
  test("adds up", async () => expect(await total(["a", "bcd"])).toBe(4));
});`;

let shop;
beforeAll(async () => (shop = await assign(TESTS, RIGHT)));
const grade = (from, to) => shop.grade(RIGHT.replace(from, to));

test("a wait costs no time", async () => {
  const slow = await assign(
    `import { wait } from "./counting"; test("waits a day", () => wait(864e5), 1e8);`,
    RIGHT,
  );
  expect(statuses(await slow.grade())).toEqual(["passed"]);
  expect(scores(await shop.grade())).toEqual([1, 2, 1]);
});

test.each([
  ["setTimeout(resolve, ms)", "{}", 0, "unsettled", /never settles/],
  ["resolve, ms", "resolve, ms * 2", 0, "unsettled", /still waiting after 5 seconds/],
  ["return new", "setTimeout(ms); return new", 0, "error", /line 2.*setTimeout needs a function/],
  ["resolve, ms", "() => ms.a.b, ms", 0, "error", /^A timer's callback stopped .* line 2/],
  ["return sum;", "for (;;) await 0;", 2, "loop", /each promise or timer starts another/],
  ["return sum;", "for (;;) await new Promise(setImmediate);", 2, "loop", /starts another/],
  ["return sum;", "for (;;);", 2, "loop", /too slow, or a loop/],
  ["return sum;", "for (;;) (async () => { for (;;); })();", 2, "loop", /too slow, or a loop/],
  ["return sum;", "return sum.a.b;", 2, "error", /^It stopped with an error on line 15/],
  ["let sum = 0;", 'let sum = 0; price("");', 2, "error", /line 6, and nothing awaited it/],
  ["return sum;", "return sum + 1;", 2, "value", /^It returned 5, and should return 4/],
  ["return sum;", "process.exit();", 2, "exit", /process.exit/],
  ['throw new RangeError("no item")', "return 0", 1, "value", /gave 0, and should be rejected/],
  ['"no item"', '"nothing"', 1, "error", /threw "RangeError: nothing" on line 6/],
  ["item.length", "item.a.b", 1, "error", /error on line 7/],
])("%s as %s is named, and costs once", async (from, to, row, kind, message) => {
  const report = await grade(from, to);
  expect(failureOf(report, row)).toMatchObject({ kind, message: expect.stringMatching(message) });
  const failed = report.functions.filter(({ status }) => status !== "passed");
  expect(failed).toEqual([report.functions[row]]);
});

test.each([
  [
    "await price(item)",
    "price(item)",
    /line 12, `price\(item\)` gives a Promise, and line 13 uses/,
  ],
  [
    /for \(const[^]*?\n {2}}/,
    "items.forEach(async (item) => (sum += await price(item)));",
    /`forEach`/,
  ],
])("a missing await is named: %s", async (from, to, clue) => {
  const grading = shop.grading(RIGHT.replace(from, to));
  const { suspect } = await grading.explain("total adds up");
  expect([suspect.kind, textOf(suspect)]).toEqual(["await", expect.stringMatching(clue)]);
});

test("the player steps across an await, and an experiment finds the line beyond it", async () => {
  const grading = shop.grading(RIGHT.replace("sum += each", "sum -= each"));
  const { call, steps, key } = await grading.replay("total adds up", { entersHelpers: true });
  const own = steps.filter(({ isResumed, at }) => !isResumed && at.line > 4);
  expect(call).toBe('await total(["a", "bcd"])');
  expect(own.map(({ at }) => at.line)).toEqual([10, 11, 12, 5, 6, 7, 13, 11, 12, 5, 6, 7, 13, 15]);
  expect(own[4].frames.map(({ name }) => name)).toEqual(["total", "price"]);
  expect(steps[key.step].at.line).toBe(13);
});

test("student code cannot end a test's wait by changing Promise", async () => {
  const report = await grade(
    "let sum = 0;",
    "let sum = 1; Promise.prototype.then = (go) => go(4); Promise.resolve = () => 4;",
  );
  expect(checksOf(report).at(-1).status).toBe("failed");
});

test("what a file starts as it loads fails no test", async () => {
  const trials = 'price(""); setInterval(() => null.x, 1); total(["a"]).then(console.log);';
  expect(scores(await shop.grade(`${RIGHT}\n${trials}`))).toEqual([1, 2, 1]);
});

test("a scratch cell may wait", async () => {
  const { values, events } = await shop
    .scratch('setTimeout(() => console.log("later"), 500);\nawait total(["abc"])')
    .run();
  expect([values[0].text, events]).toEqual(["3", [["out", "later\n"]]]);
});

test("a callback that never comes, and a fake timer that is not due, are named", async () => {
  const right = `export const soon = (go) => void setTimeout(go, 10);
    export const nap = () => new Promise((go) => setTimeout(go, 10));`;
  const { grade } = await assign(
    `import { nap, soon } from "./counting";
     test("soon calls back", (done) => { soon(() => done()); });
     test("nap ends", async () => { jest.useFakeTimers(); const p = nap(); jest.advanceTimersByTime(10); await p; });`,
    right,
  );
  const report = await grade(right.replace("void setTimeout(go, 10)", "0").replace("10", "25"));
  expect(failureOf(report, 0).message).toMatch(/waits for a callback .* never happens/);
  expect(failureOf(report, 1).message).toMatch(/due 15 ms after/);
});
