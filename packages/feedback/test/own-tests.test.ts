// A student's own tests, and the bugs that they are asked to catch.
import { published } from "../src/report/summary";
import { assignFiles } from "./fixture";

const CODE = `export function median(xs) {
  const sorted = [...xs].sort((a, b) => a - b); /* SECRET */
  if (xs.length === 0) throw new RangeError("no numbers");
  return sorted[xs.length >> 1];
}
export class Tally {
  count = 0;
  add(n) { if (n > 0) { this.count++; this.add(n - 1); } }
}
export async function later(n) { await new Promise((go) => setTimeout(go, 100)); return n; }`;
const IMPORTS = 'import { median, later, Tally } from "./stats";\n';
const GOOD = {
  sorts: 'test("sorts", () => expect(median([3, 1, 2])).toBe(2));',
  adds: `describe("Tally", () => {
    let tally;
    beforeEach(() => { tally = new Tally(); });
    test.each([500])("adds %d", (n) => { tally.add(n); expect(tally.count).toBe(n); });
  });`,
  waits: 'it("waits", () => expect(later(1)).resolves.toBe(1));',
};
const ALL = Object.values(GOOD).join("\n");
const TESTS = `import { ownTests } from "@gridbook/grader"; ${IMPORTS}
test("median", () => expect([median([5, 9, 1]), median([4])]).toEqual([5, 4]));
describe("Tally", () => test("add", () => { const t = new Tally(); t.add(2); expect(t.count).toBe(2); }));
test("later", async () => expect(await later(3)).toBe(3));
test("no sort", () => expect(ownTests).toCatch({ median: (right) => (xs) => right([xs[xs.length >> 1]]) }));
test("one more", () => expect(ownTests).toCatch({ "Tally.add": (right) => (n) => right(n + 1) }));
test("negates", () => expect(ownTests).toCatch({ later: (right) => async (n) => -(await right(n)) }));`;
const reference = { "stats.ts": CODE, "stats.spec.ts": IMPORTS + ALL };

let stats;
beforeAll(async () => (stats = await assignFiles(TESTS, reference)));

const gradingOf = (spec, code = CODE, job = {}) =>
  stats.grading({ "stats.ts": code, "stats.spec.ts": IMPORTS + spec }, job);
const rowOf = async (...args) => published(await gradingOf(...args).report("")).functions.at(-1);
const statusesOf = (list) => list.map(({ status }) => status).join(" ");

test("each test is shown, and each bug needs a test of its own", async () => {
  const row = await rowOf(ALL);
  expect([row.name, row.score]).toEqual(["ownTests", 3]);
  expect(row.tests.map(({ title }) => title)).toEqual(["sorts", "Tally adds 500", "waits"]);
  const { checks } = await rowOf(GOOD.adds);
  expect(statusesOf(checks)).toBe("failed passed failed");
  expect(checks[0].message).toMatch(/^Your test still passes when the code has this bug/);
  expect(statusesOf((await rowOf("")).checks)).toBe("not-started not-started not-started");
});

test.each([
  'test("a", () => expect(1).toBe(2));',
  'test("a", () => { median([3, 1, 2]); new Tally().add(1); });',
  'test("a", () => expect([median.name, median.length, `${median}`]).toEqual(["median", 1, `${() => 0}`]));',
  'test("a", () => { median([1]); expect(Math.random() + Date.now()).toBeLessThan(0); });',
  'let runs = (globalThis.runs = (globalThis.runs ?? 0) + 1); test("a", () => expect(runs).toBe(1));',
])("%s catches nothing", async (spec) => {
  expect((await rowOf(spec, CODE, { reference })).score).toBe(0);
});

test.each([
  ["while (true);", /too slow, or a loop/],
  ["const all = []; for (;;) all.push(new Array(1e6).fill(0));", /memory|too much/],
  ['expect("a".repeat(60)).toMatch(/(a+)+b/);', /too slow, or a loop/],
  ["await new Promise(() => {});", /never settles/],
  ['require("node:child_process").execSync("true");', /not available/],
  ["expect(1).toBee(1);", /no matcher named toBee/],
  ['test("b", () => {});', /cannot be inside a test/],
  ["expect([1]).toBe([1]);", /write toEqual/],
  ["expect(median([1])).not.toThrow();", /Put \(\) => before/],
  ["expect.assertions(1);", /Expected one assertion/],
])("a test that does %s costs only itself", async (body, message) => {
  const row = await rowOf(`test("bad", async () => { ${body} });\n${ALL}`);
  expect([row.score, statusesOf(row.tests)]).toEqual([3, "failed passed passed passed"]);
  expect(row.tests[0].message).toMatch(message);
});

test("a test that is wrong about right code is shown with its call, and can be stepped through", async () => {
  const grading = gradingOf(
    `test("wrong", () => {\n  expect(median([7, 8, 9])).toBe(7);\n});\n${ALL}`,
  );
  const { score, tests } = published(await grading.report("")).functions.at(-1);
  expect([score, tests[0].failure]).toMatchObject([
    3,
    { call: "median([7, 8, 9])", excerpt: { file: "stats.spec.ts", line: 3 } },
  ]);
  expect(tests[0].message).toMatch(/does not count.*gives 8, where the test expects 7/);
  const { steps } = await grading.replay(tests[0].id);
  expect(new Set(steps.map(({ at }) => at.file))).toEqual(new Set(["stats.spec.ts", "stats.ts"]));
});

test("on wrong code its bug waits, and the reference decides it without being quoted", async () => {
  const broken = CODE.replace(".sort((a, b) => a - b); /* SECRET */", ";");
  const spec = `${ALL}\ntest("empty", () => expect(median([])).toBe(0));`;
  const seen = await rowOf(spec, broken);
  expect(statusesOf(seen.checks)).toBe("waiting passed passed");
  expect(seen.tests[0].message).toBe("It returned 1, and should return 2.");

  const official = await rowOf(spec, broken, { reference });
  expect(official.score).toBe(3);
  expect(official.tests[3].message).toMatch(/fails on right code.*throws RangeError/);
  expect(JSON.stringify(official)).not.toContain("SECRET");
});

test("a catch on the student's own code stands, though the reference would fail that test", async () => {
  const own = `${CODE}\nexport const helper = () => 2;`;
  const spec =
    'import { helper } from "./stats"; test("a", () => expect(median([3, 1, 2])).toBe(helper()));';
  expect((await rowOf(spec, own, { reference })).score).toBe(1);
});

test("mocks, fake timers, done, only and asymmetric matchers work as in Jest", async () => {
  const { tests } = await rowOf(`import { jest } from "@jest/globals";
    test("left out", () => expect(1).toBe(2));
    describe.only("in", () => {
      test("mock", () => { const f = jest.fn(median); f([1]); expect(f).toHaveBeenCalledWith([1]); });
      test("done", (done) => void later(1).then(() => done()));
      test("clock", async () => {
        jest.useFakeTimers();
        const promise = later(2);
        jest.advanceTimersByTime(100);
        jest.useRealTimers();
        expect({ n: await promise }).toEqual({ n: expect.any(Number) });
      });
      test("throws", () => expect(() => median([])).toThrow(RangeError));
      test("unlike", () => expect(median([1])).toEqual(expect.any(String)));
    });`);
  expect(statusesOf(tests)).toBe("passed passed passed passed failed");
  expect(tests[4].message).toContain("Any<String>");
});

test("an expect with no matcher gets a note, and a missing import is named", async () => {
  const { notes } = await gradingOf('test("a", () => {\n  expect(median([1]) === 2);\n});').report(
    "",
  );
  expect(notes).toMatchObject([{ kind: "idle-expect", at: { line: 3 } }]);
  const bare = stats.grading({ "stats.ts": CODE, "stats.spec.ts": GOOD.sorts });
  expect(published(await bare.report("")).functions.at(-1).tests[0].message).toContain(
    "median is in stats.ts",
  );
});

test("a mistake in the tests' file costs no other row", async () => {
  for (const spec of ["test(", "while (true);", "missing();"]) {
    const { functions } = await gradingOf(spec).report("");
    expect(statusesOf(functions)).toBe("passed passed passed failed");
  }
});

test("a bug of something that is not graded code is refused", async () => {
  await expect(assignFiles(TESTS.replace('"Tally.add"', "add"), reference)).rejects.toThrow(
    "toCatch cannot wrap add",
  );
});
