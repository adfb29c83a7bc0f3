import { assign, checksOf, failureOf, statuses } from "./fixture";

const INC = "export function inc(n) { return n + 1; }";
const IMPORT = 'import { inc } from "./counting"; import * as all from "./counting";';
const PASSING = 'test("adds", () => expect(inc(1)).toBe(2));';
const assignInc = (tests, reference = INC) => assign(IMPORT + tests, reference);

test("points come from titles, and a failing test that is added counts", async () => {
  const { grade } = await assignInc(`import { test } from "@jest/globals"; ${PASSING}
    test.each([[1, 2], [2, 3]])("adds to %i (5 points)", (n, m) => expect(inc(n)).toBe(m));
    test("is free (0 points)", () => expect(inc(0)).toBe(1));
    test.skip("is skipped (9 points)", () => {});
    test("fails (1 point)", () => expect(1).toBe(2));`);
  const report = await grade();
  expect(checksOf(report).map(({ title, score, maxScore }) => `${title} ${score}/${maxScore}`)) //
    .toEqual(["adds 1/1", "adds to 1 5/5", "adds to 2 5/5", "is free 0/0", "fails 0/1"]);
});

test("the names that Jest 29 had for its matchers still judge", async () => {
  const { grade } = await assignInc(`
    test("throws", () => expect(() => inc(1n)).toThrowError(TypeError));
    test("calls", () => {
      const spy = jest.fn((n) => inc(n));
      spy(1);
      expect(spy).toBeCalledWith(1);
      expect(spy).lastReturnedWith(2);
    });`);
  expect(statuses(await grade())).toEqual(["passed", "passed"]);
  expect(statuses(await grade("export const inc = (n) => n;"))).toEqual(["failed", "failed"]);
});

test("a failed assert is explained as an expectation is, with the author's message", async () => {
  const { grade } = await assignInc(`const assert = require("assert");
    test("t", () => assert.equal(inc(1), 2, "Count on."));`);
  expect(failureOf(await grade("export const inc = (n) => n;"))).toMatchObject({
    call: "inc(1)",
    message: "It returned 1, and should return 2. The test says: Count on.",
  });
});

const inTest = (body) => `test("t", () => { ${body} });`;

test.each([
  ['jest.mock("axios");', /no file or package of the assignment's/],
  [inTest('jest.spyOn(require("fs"), "readFileSync");'), /Use jest.mock/],
  [inTest("expect(inc(1)).toMatchSnapshot();"), /There is no snapshot/],
  [inTest("try { expect(1).toMatchInlineSnapshot(); } catch {}"), /snapshot/],
  ["jest.useFakeTimers({ advanceTimers: true });", /advanceTimers/],
  ["jest.retryTimes(2);", /jest.retryTimes/],
  ['describe("d", async () => {});', /"d" is async/],
  ['test("t", async (done) => done());', /done callback and returns a promise/],
  [
    'import fc from "fast-check"; test("t", async () => { await fc.assert(fc.asyncProperty(fc.nat(), async () => true)); });',
    /Use forAll/,
  ],
  [inTest('document.createElement("p");'), /needs document.*testEnvironment/],
  ['require("@testing-library/react");', /only pages in plain HTML/],
  ['require("node:http");', /no network/],
  ['test.only("t", () => {});', /\.only/],
  ['describe.only.each([1])("t", () => {});', /\.only/],
  ['import os from "node:os"; os.EOL;', /imports node:os/],
  ['import x from "./gone"; x();', /imports \.\/gone/],
  [inTest('jest.spyOn(Array.prototype, "sort");'), /built-in sort/],
  [inTest('jest.spyOn(Math, "floor");'), /built-in floor/],
  [inTest("expect(1).toBeNice();"), /no matcher named toBeNice/],
  ['test("t (1.5 points)", () => {});', /whole points/],
  ['describe("d (2 points)", () => test("t", () => {}));', /describe "d \(2 points\)" has points/],
])("%s is refused by name when it is loaded", async (tests, message) => {
  await expect(assignInc(PASSING + tests)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringMatching(message),
  });
});

test("each test's budget of steps follows what the reference needs for it", async () => {
  const slow = (times) =>
    `export function inc(n) { for (let i = 0; i < ${times}; i++); return n + 1; }`;
  const tests = `${PASSING} test("large", () => expect(inc(1e6)).toBe(1e6 + 1));`;
  const { checks, grade } = await assignInc(tests, slow("n"));
  expect(checks.map(({ steps }) => Math.round(steps / 1e7))).toEqual([0, 2]);
  expect(statuses(await grade(slow("15 * n")))).toEqual(["passed", "passed"]);
  expect(failureOf(await grade(slow("30 * n"))).kind).toBe("loop");
});

test("a test that relies on earlier ones runs after them", async () => {
  const counter = (step) => `let total = 0; export function inc() { return (total += ${step}); }`;
  const { grade } = await assignInc(
    '[1, 2, 3].forEach((n) => test("gives " + n, () => expect(inc()).toBe(n)));',
    counter("1"),
  );
  expect(statuses(await grade())).toEqual(["passed", "passed", "passed"]);
  expect(statuses(await grade(counter("total || 1")))).toEqual(["passed", "passed", "failed"]);
});
