import { failureOf, grade, inc, scores } from "./fixture";

const WRONG_ON_7 = inc("return n === 7 ? 0 : n + 1;");

test("a broken helper loses its own points, and its callers keep theirs", async () => {
  const report = await grade(WRONG_ON_7);
  expect(scores(report)).toEqual([10, 30, 40]);
  expect(report.functions[2].checks[0].standIns).toEqual(["inc"]);
});

test("without the reference, callers wait on the helper", async () => {
  const report = await grade(WRONG_ON_7, { reference: undefined });
  expect(report).toMatchObject({ score: 10, waiting: 70 });
  expect(report.functions[2].checks[0]).toMatchObject({ status: "waiting", waitingOn: ["inc"] });
});

test("a caller's own mistake still costs under a broken helper", async () => {
  const count = "export function count(grid) { return inc(grid.length); }";
  expect(scores(await grade({ ...WRONG_ON_7, count }))).toEqual([10, 0, 40]);
});

test.each([
  "export const inc = (n) => 0;",
  "const plus = function (n) { return 0; }; export { plus as inc }; const inc = (n) => plus(n);",
])("the stand-in reaches calls inside the file: %s", async (declaration) => {
  expect(scores(await grade({ inc: declaration }))).toEqual([0, 30, 40]);
});

test("a fault in the student's own helper counts in each caller", async () => {
  const report = await grade({
    count: "export function count(grid) { return mine(); }",
    main: "export function main(args) { mine(); }",
    end: "function mine() { return null.length; }",
  });
  expect(scores(report)).toEqual([30, 0, 0]);
  expect(failureOf(report, 1).excerpt.line).toBe(5);
});

test("a failure shrinks to the smallest grid, the same on every seed", async () => {
  const count = "export function count(grid) { return grid[0].filter(Boolean).length; }";
  for (const seed of [1, 2, 3]) {
    const { grids } = failureOf(await grade({ count }, { seed }), 1);
    expect(grids[0].cells).toEqual([["off"], ["on"]]);
  }
});

test("what a function prints while debugging is shown, and costs nothing", async () => {
  expect((await grade(inc('console.log("n is", n); return n + 1;'))).score).toBe(100);
  const report = await grade(inc('console.log("n is", [n]); return n;'));
  expect(failureOf(report).printed).toBe("n is [ 0 ]");
});
