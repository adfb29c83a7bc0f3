// What right code may do on Node, and what a test may not do here.
import { assign, assignFiles, failureOf, statuses } from "./fixture";
import { published } from "../src/report/summary";

/** Grades a CommonJS file against tests of `f`, with a data file at hand. */
async function gradeScript(test, right, source) {
  const file = (text) => ({ "counting.js": text });
  const { grading } = await assignFiles(
    `const { f } = require("./counting"); test("t", async () => { ${test} });`,
    file(`${right}\nmodule.exports = { f };`),
    { data: { "./notes.txt": "hi\n", "./more/a.txt": "" } },
  );
  return published(await grading(file(`${source}\nmodule.exports = { f };`)).report("mine.js"));
}

const expectValue = (expected, body) =>
  gradeScript(
    `expect(await f()).toEqual(${JSON.stringify(expected)});`,
    `async function f() { return ${JSON.stringify(expected)}; }`,
    `const fs = require("fs"); async function f() { ${body} }`,
  );

test.each([
  [
    ["more/", "notes.txt"],
    'return fs.readdirSync(".", { withFileTypes: true }).map((each) => each.name + (each.isDirectory() ? "/" : ""));',
  ],
  ["hi\n", 'return fs.readFileSync(import.meta.dirname + "/notes.txt", "latin1");'],
  ["hi\n", 'return (await import("node:fs/promises")).readFile("notes.txt", "utf8");'],
  ["/assignment/counting.js", 'return require("url").fileURLToPath(import.meta.url);'],
  [
    1,
    "setInterval(() => {}, 5).unref(); return new Promise((go) => setTimeout(go, 50, 1).refresh());",
  ],
])("%j comes of %s", async (expected, body) =>
  expect(await expectValue(expected, body)).toMatchObject({ score: 1, notes: [] }),
);

test.each([
  ['return fs.readFileSync("notes.txt", "base64");', 'The encoding "base64"'],
  ['return fs.readFileSync("notes.txt").toString("hex");', 'The encoding "hex"'],
  ['return fs.readdirSync(".", { recursive: true });', "readdir with the option recursive"],
  ['require("readline").createInterface({}).getCursorPos();', "readline.Interface.getCursorPos"],
])("%s is refused by name", async (body, name) =>
  expect(failureOf(await expectValue(1, body)).message).toContain(`${name} is not available`),
);

describe("a print that runs later", () => {
  const sourceWith = (load, main = "console.log(await load());") => `
    function help() { return Promise.resolve(7).then((n) => (console.log("helping"), n)); }
    export function load(tell?) {
      ${load}
    }
    export async function main() {
      ${main}
    }`;
  let counting;
  beforeAll(async () => {
    const tests = `import { load, main } from "./counting";
      test("load", () => expect(load()).resolves.toBe(7));
      test("main", () => expect(() => main()).toPrint("7"));`;
    counting = await assign(tests, sourceWith("return Promise.resolve(7);"));
  });

  test.each([
    ['return Promise.resolve(7).then((n) => { console.log("got", n); return n; });'],
    ['return new Promise((go) => setTimeout(() => { console.log("late"); go(7); }));'],
    ["return help();"],
    [
      "return Promise.resolve(7).then((n) => (tell?.(n), n));",
      "await load((n) => console.log(n));",
    ],
  ])("belongs to the function that it is written in: %s", async (load, main = undefined) =>
    expect(statuses(await counting.grade(sourceWith(load, main)))).toEqual(["passed", "passed"]),
  );

  test.each(['console.group("extra");', "console.table([1]);"])("%s is output", async (extra) => {
    const source = sourceWith("return Promise.resolve(7);", `console.log(await load()); ${extra}`);
    expect(statuses(await counting.grade(source))).toEqual(["passed", "failed"]);
  });
});

test("a resolves that the test does not await still counts, and the author is told", async () => {
  const later = (body) => `export const later = (n) => new Promise((go) => { ${body} });`;
  const { checks, grade } = await assign(
    'import { later } from "./counting"; test("t", () => { expect(later(4)).resolves.toBe(4); });',
    later("setTimeout(go, 10, n);"),
  );
  expect(checks[0].isUnawaited).toBe(true);
  expect((await grade()).score).toBe(1);
  expect(failureOf(await grade(later(""))).message).toContain("never settles");
  expect((await grade(later("setTimeout(go, 10, 5);"))).score).toBe(0);
});

test("a test that replaces a built-in's method is refused for that", async () => {
  const tests = `import { f } from "./counting";
    test("t", () => {
      const real = Array.prototype.flatMap;
      Array.prototype.flatMap = function (...args) { return real.apply(this, args); };
      try { f(); } finally { Array.prototype.flatMap = real; }
    });`;
  await expect(assign(tests, "export const f = () => 1;")).rejects.toThrow(
    "replaces the built-in Array.prototype.flatMap",
  );
});

test("a refusal that only a student's code leads to costs that one check", async () => {
  const tests = `import { f, g } from "./counting";
    test("f", () => void (f() === 1 || jest.retryTimes(1)));
    test("g", () => expect(g()).toBe(2));`;
  const sourceWith = (n) => `export const f = () => ${n};\nexport const g = () => 2;`;
  const { grading } = await assign(tests, sourceWith(1));
  const report = await grading(sourceWith(0)).report("mine.ts");
  expect(statuses(report)).toEqual(["failed", "passed"]);
  expect(failureOf(published(report)).message).toMatch(/tell your instructor: .*jest.retryTimes/);
  expect(report.crashes).toHaveLength(1);
});
