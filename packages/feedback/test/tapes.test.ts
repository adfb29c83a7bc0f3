import { assign, statuses } from "./fixture";

const TESTS = `
  import { restart, typeLines } from "@gridbook/grader";
  import { flip, ask, twice } from "./counting";
  test("flip flips", () => {
    globalThis.countRun?.("flip");
    restart();
    for (const at of [0, 1, 2]) {
      const row = [false, false, false];
      flip(row, at);
      expect(row.indexOf(true)).toBe(at);
    }
  });
  test("ask reads", () => {
    globalThis.countRun?.("ask");
    typeLines("4");
    expect(ask()).toBeGreaterThan(3);
  });
  test("twice calls back", () => {
    globalThis.countRun?.("twice");
    const seen = [];
    twice((n) => seen.push(n));
    expect(seen).toEqual([1, 2]);
  });`;

const RIGHT = {
  flip: "row[at] = !row[at];",
  ask: "return new Scanner().nextInt();",
  twice: "f(1); f(2);",
};
let serial = 0;

/** No function is ever the same text twice. */
function sourceWith(bodies) {
  const { flip, ask, twice } = { ...RIGHT, ...bodies };
  const own = `const own = ${serial++};`;
  return `import { Scanner } from "@gridbook/kit";
    export function flip(row, at) { ${own} ${flip} }
    export function ask() { ${own} ${ask} }
    export function twice(f) { ${own} ${twice} }`;
}

let counting;

/** The statuses, and the tests that had to run. */
async function grade(bodies) {
  const ran = new Set();
  globalThis.countRun = (name) => ran.add(name);
  const report = await counting.grade(sourceWith(bodies));
  delete globalThis.countRun;
  return [statuses(report).join(" "), [...ran].join(" ")];
}

beforeAll(async () => {
  counting = await assign(TESTS, sourceWith());
  await grade();
});

test("other code with the same answers passes, and no test runs", async () => {
  const bodies = { flip: "row.splice(at, 1, true);", twice: "[1, 2].forEach((n) => f(n));" };
  expect(await grade(bodies)).toEqual(["passed passed passed", ""]);
});

test("other right answers run the test once, and are then known too", async () => {
  const bodies = { ask: "return new Scanner().nextInt() + 1;" };
  expect(await grade(bodies)).toEqual(["passed passed passed", "ask"]);
  expect(await grade(bodies)).toEqual(["passed passed passed", ""]);
});

test.each([
  ["flip", "if (at < 2) row[at] = true;", "failed passed passed"],
  ["flip", "row[at] = true; if (at === 2) throw 1;", "failed passed passed"],
  ["flip", "row[at] = true; while (at === 2);", "failed passed passed"],
  ["ask", "const s = new Scanner(); s.nextInt(); return s.nextInt();", "passed failed passed"],
  ["twice", "f(1);", "passed passed failed"],
  ["twice", "f(1); f(2); f(3);", "passed passed failed"],
  ["twice", "f(1); try { f(3); } catch {}", "passed passed failed"],
])("%s fails with %s, though it starts as a tape does", async (name, body, expected) => {
  expect(await grade({ [name]: body })).toEqual([expected, name]);
});

test("code that reads the clock is always tested, since no tape has the time", async () => {
  const bodies = { flip: "Date.now(); row[at] = true;" };
  for (let times = 0; times < 2; times++)
    expect(await grade(bodies)).toEqual(["passed passed passed", "flip"]);
});
