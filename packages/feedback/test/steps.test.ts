import { describeChanges, describeEnd, describeTouches, skippedBefore } from "../src/report/steps";
import { assign } from "./fixture";

const TESTS = `import { one } from "./counting";
describe("one", () => test("counts far", () => expect(one()).toBe(1)));`;

let counting;
beforeAll(async () => (counting = await assign(TESTS, "export function one() { return 1; }")));

const replay = (code) => counting.scratch(code).replay();

/** Each step as the cell's line, and what it did. */
async function story(code) {
  const { steps } = await replay(code);
  return steps.map((step) =>
    [
      `${step.isResumed ? "back at " : ""}${step.at.line - 2}`,
      ...describeChanges(step, "="),
      ...describeTouches(step).map(({ text }) => text),
      ...(step.printed ? [`printed ${step.printed.trim()}`] : []),
      ...(step.returned ? [`returned ${step.returned.text}`] : []),
    ].join("; "),
  );
}

test("a constructor and a method show what they change in this", async () => {
  expect(
    await story(`class Chain {
      constructor() { this.size = 0; }
      add(value) {
        this.head = { value, next: this.head };
        this.size++;
      }
    }
    const chain = new Chain();
    chain.add(7);`),
  ).toMatchInlineSnapshot(`
   [
     "1",
     "8",
     "2; this.size = 0",
     "back at 8; chain = Chain {size: 0}",
     "9",
     "4; value = 7; this.head = {value: 7, next: undefined}",
     "5; this.size = 1",
   ]
  `);
});

test("a recursion returns on its way back, and prints after that", async () => {
  expect(
    await story(`function factorial(n) {
      if (n === 1) return 1;
      return n * factorial(n - 1);
    }
    console.log(factorial(3));`),
  ).toMatchInlineSnapshot(`
   [
     "5",
     "2; n = 3; the condition is false",
     "3",
     "2; n = 2; the condition is false",
     "3",
     "2; n = 1; the condition is true",
     "2; returned 1",
     "back at 3; returned 2",
     "back at 3; returned 6",
     "back at 5; printed 6",
   ]
  `);
});

test("a step that is resumed leaves no gap", async () => {
  const all = await replay("const f = (n) => n && 1 + f(n - 1);\nlet x = f(2);\nx = f(3);");
  expect(all.steps.some(({ isResumed }) => isResumed)).toBe(true);
  expect(all.steps.filter((_, at) => skippedBefore(all.steps, at) > 0)).toEqual([]);
  expect(describeEnd(all)).toBeUndefined();
});

test("an error is not followed by the calls that it ended", async () => {
  const { steps, key } = await replay("function f(a) {\nreturn a.b.c;\n}\nconst x = f({});");
  expect([steps[key.step].at.line - 2, steps[key.step].returned]).toEqual([2, undefined]);
});

test("a for...of shows each turn once, and the last line of its body keeps its variables", async () => {
  const code = `const songs = ["a", "b"];
    for (const song of songs) {
      const loud = song.toUpperCase();
    }`;
  expect(await story(code)).toMatchInlineSnapshot(`
   [
     "1; songs = ["a", "b"]",
     "2; song = "a"",
     "3; loud = "A"",
     "2; song = "b"",
     "3; loud = "B"",
   ]
  `);
});

test("a test says what it came to, after the calls that it needs", async () => {
  const told = await story(`const isSmall = (n) => n < 1;
    for (let n = 0; isSmall(n); n++)
      if (n / n) n = n ? 5 : 6;`);
  expect(told.filter((line) => line.includes("condition"))).toEqual([
    "back at 2; n = 0; the condition is true",
    "3; the condition is false",
    "back at 2; n = 1; the condition is false",
  ]);
});

test("a step reads before it writes, and writes nothing to a board that it makes", async () => {
  const told = await story(`const board = Array(2).fill(Array(2).fill(false));
    const list = [1];
    list[0] = list[0] + 1;`);
  expect(told).toEqual([
    "1; board = 2 by 2 board",
    "2; list = [1]",
    "3; list is now [2]; read list[0]; wrote list[0]",
  ]);
});

test("what has two names is called by the one that the line uses", async () => {
  const told = await story("const scores = [1];\nconst copy = scores;\ncopy[0] = 2;");
  expect(told.at(-1)).toBe("3; copy is now [2]; wrote copy[0]");
});

test("Maps, Sets, arrays and objects say what they gained and lost", async () => {
  const told = await story(`const [map, set, list, bag] = [new Map(), new Set(), [1, 2], { x: 1 }];
    map.set("a", 1);
    map.delete("a");
    set.add(3);
    list.pop();
    bag["two words"] = 2;
    delete bag.x;`);
  expect(told.slice(1)).toMatchInlineSnapshot(`
   [
     "2; map.get("a") = 1",
     "3; map lost "a"",
     "4; set gained 3",
     "5; list is now [1]",
     "6; bag["two words"] = 2",
     "7; bag lost x",
   ]
  `);
});

test("a change is seen past the entries that fit", async () => {
  const told = await story(
    "const map = new Map([...Array(30).keys()].map(Array.of));\nmap.set(29, 'new');",
  );
  expect(told.at(-1)).toBe('2; map.get(29) = "new"');
});

test("the marker is on the guard that the lead names, in the call where it mattered", async () => {
  const right = "export function sum(n) {\nif (n <= 0)\nreturn 0;\nreturn n + sum(n - 1);\n}";
  const { grading, checks } = await assign(
    `import { sum } from "./counting";
    test("sums", () => [3, 1, 0].forEach((n) => expect(sum(n)).toBe((n * n + n) / 2)));`,
    right,
  );
  const wrong = grading(right.replace("<= 0", "<= 1"));
  const { suspect } = await wrong.explain(checks[0].id);
  const { steps, key } = await wrong.replay(checks[0].id);
  const { at, frames, condition } = steps[key.step];
  expect([suspect.at.line, at.line, frames.length, condition]).toEqual([2, 2, 3, true]);
});

test("of two methods with one name, only the one that passes is stepped over", async () => {
  const right = `export class A { items = []; push(n) { this.items.push(n); } }
    export class B { a = new A(); push(n) { this.a.push(n * 2); return this.a.items; } }`;
  const { grading, checks } = await assign(
    `import { A, B } from "./counting";
    describe("A", () => test("push", () => { const a = new A(); a.push(1); expect(a.items).toEqual([1]); }));
    describe("B", () => test("push", () => expect(new B().push(3)).toEqual([6])));`,
    right,
  );
  const { steps, steppedOver } = await grading(right.replace("* 2", "* 3")).replay(checks[1].id);
  expect(steppedOver.filter((name) => name.endsWith("push"))).toEqual(["A.push"]);
  expect(steps.map(({ at }) => at.line)).toEqual([2, 2]);
});
