// Where Gridbook goes on, or says more, after what would end a run of Jest.
import { assign, checksOf, statuses, useTenthOfLimits } from "./fixture";

const club = (parts = {}) =>
  Object.values({
    top: "let names = [];",
    join: "export function join(name) { return names.push(name); }",
    reset: "export function reset() { names = []; }",
    size: "export function size() { return names.length; }",
    ...parts,
  }).join("\n");
const IMPORT = 'import { join, reset, size } from "./counting";';

test("a failure that an earlier test's state causes is said to pass alone", async () => {
  const { grade } = await assign(
    `${IMPORT} test("join", () => expect(join("a")).toBe(1));
     test("reset", () => { reset(); expect(size()).toBe(0); });`,
    club(),
  );
  const report = await grade(club({ reset: "export function reset() { names.slice(); }" }));
  expect(checksOf(report)).toMatchObject([
    { status: "passed" },
    { status: "failed", mistake: "remembers", message: "It returned 1, and should return 0." },
  ]);
});

test("a test that is upset by what a broken function left waits on it", async () => {
  const { grade } = await assign(
    `${IMPORT} describe("join", () => test("counts", () => expect(join("a")).toBe(1)));
     describe("size", () => test("follows", () => expect(size()).toBe(1)));`,
    "export const names = [];" + club({ top: "", reset: "" }),
  );
  const join = "export function join(name) { return names.push(name, name); }";
  const source = "export const names = [];" + club({ top: "", reset: "", join });
  expect(statuses(await grade(source, { reference: undefined }))).toEqual(["failed", "waiting"]);
  expect(checksOf(await grade(source))[1].misfits).toEqual(["join"]);
});

test("a failure of its own does not wait on what failed before it", async () => {
  const { grade } = await assign(
    `${IMPORT} describe("join", () => test("t", () => expect(join("a")).toBe(1)));
     describe("size", () => test("t", () => { reset(); expect(size()).toBe(0); }));`,
    club(),
  );
  const source = club({
    join: "export function join() { return 7; }",
    size: "export const size = () => 7;",
  });
  expect(statuses(await grade(source, { reference: undefined }))).toEqual(["failed", "failed"]);
});

describe("code that ends badly", () => {
  useTenthOfLimits();

  test.each(["throw new Error();", "for (;;);", "for (const all = []; ; ) all.push([all]);"])(
    "%s costs only the tests that reach it, wherever it is called",
    async (body) => {
      const { grade } = await assign(
        `${IMPORT}
       describe("size", () => test("first", () => { reset(); expect(size()).toBe(0); }));
       describe("join", () => {
         describe("body", () => { const n = join("a"); test("t", () => expect(n).toBe(1)); });
         describe("hook", () => { beforeAll(() => join("b")); test("t", () => {}); test("u", () => {}); });
         describe("after", () => { afterAll(() => join("c")); test("t", () => expect(join("d")).toBe(2)); });
       });
       describe("reset", () => test("last", () => { reset(); expect(size()).toBe(0); }));`,
        club(),
      );
      expect(new Set(statuses(await grade()))).toEqual(new Set(["passed"]));
      const report = await grade(club({ join: `export function join(name) { ${body} }` }));
      expect(report.functions.map(({ score }) => score)).toEqual([1, 0, 1]);
    },
  );
});

test("a test is not charged for the memory that earlier tests have filled", async () => {
  const { grade } = await assign(
    `${IMPORT} test.each([1, 2, 3])("t%i", () => expect(join("a")).toBeGreaterThan(0));`,
    club(),
  );
  const join = "export function join(name) { return names.push(new Uint8Array(25e6)); }";
  expect(statuses(await grade(club({ join })))).toEqual(["passed", "passed", "passed"]);
});

test("ten times the tests run the file no more often", async () => {
  const runsFor = async (count) => {
    const { grade } = await assign(
      `${IMPORT} globalThis.fileRuns++;
       for (let n = 0; n < ${count}; n++) test("t" + n, () => expect(size()).toBe(0));`,
      club(),
    );
    globalThis.fileRuns = 0;
    await grade(club({ size: "export const size = () => 1;" }));
    return globalThis.fileRuns;
  };
  expect(await runsFor(300)).toBe(await runsFor(30));
});

test("in a file that restarts the program, each test starts afresh", async () => {
  const { grade } = await assign(
    `${IMPORT} import { restart } from "@gridbook/grader";
     test("swaps", () => { restart({ standIns: { size: () => 9 } }); expect(join("a")).toBe(1); });
     test("is not swapped", () => expect(size()).toBe(0));`,
    club(),
  );
  expect(statuses(await grade())).toEqual(["passed", "passed"]);
});
