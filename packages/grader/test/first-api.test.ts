import { defineAssignment } from "../src";
import { assignDeclared, checksOf, failureOf, inc, scores, sourceWith } from "./fixture";

const spec = { name: "inc", params: ["n"], checks: [{ title: "t", points: 1, run() {} }] };

test.each([
  [[spec, spec], "inc is listed twice"],
  [[{ ...spec, checks: [] }], "inc has no checks"],
  [[{ ...spec, checks: [{ ...spec.checks[0], points: 0.5 }] }], "Use whole points"],
])("an author's slip names the file and the remedy (%#)", (functions, message) => {
  const define = () => defineAssignment({ slug: "counting", functions });
  expect(define).toThrow("assignments/counting/checks.ts");
  expect(define).toThrow(message);
});

test("checks of values, grids and dialogues keep their points and their blame", async () => {
  const { grade } = await assignDeclared(
    `[{ name: "inc", params: ["n"], checks: [
        { title: "adds one to 0", points: 10, run: (t) => t.call(0).returns(1) },
        { title: "adds one to 7", points: 20, run: (t) => t.call(7).returns(8) }] },
      { name: "count", params: ["grid"], checks: [{ title: "counts", points: 30, run: (t) =>
        t.forAll(grids({ rows: [1, 9], cols: [1, 9] }), 20, (grid) =>
          t.call(grid).returns(grid.flat().filter(Boolean).length).keeps("grid")) }] },
      { name: "main", params: ["args"], prints: true, checks: [{ title: "talks", points: 40,
        run: (t) => t.converse([says("Number:"), typed("7"), exactly(" 8")]) }] }]`,
    sourceWith(),
  );
  const wrong = sourceWith(inc("return n === 7 ? 0 : n + 1;"));
  expect(scores(await grade())).toEqual([30, 30, 40]);
  expect(scores(await grade(wrong))).toEqual([10, 30, 40]);
  expect(await grade(wrong, { reference: undefined })).toMatchObject({ score: 10, waiting: 70 });
});

async function gradeBy(run, body, hints = "[]") {
  const { grade } = await assignDeclared(
    `[{ name: "inc", params: ["n"], hints: ${hints}, checks: [{ title: "t", points: 100, run: ${run} }] }]`,
    sourceWith(),
  );
  return grade(body && sourceWith(inc(body)));
}

test.each([
  ['(t) => t.call(1).keeps("board")', "inc has no parameter named board"],
  ["async (t) => t.call(1).returns(0)", "is async"],
  ["() => undefined", "never calls the function"],
])("a broken check is the author's fault, and gives no grade: %s", async (run, message) => {
  await expect(gradeBy(run)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringContaining(message),
  });
});

test("a broken hint costs no grade", async () => {
  const hints = '[{ id: "h", text: "h", when: (t) => t.oops() }]';
  const [check] = checksOf(await gradeBy("(t) => t.call(1).returns(0)", undefined, hints));
  expect(check).toMatchObject({ status: "failed", hint: undefined });
});

test.each([
  ["t.call(1).returns([1, [2]])", "return [1, [2]];", "return [1, [2], 3];"],
  ["t.call(1).returns([1, [2]])", "return [1, [2]];", 'return [1, ["2"]];'],
  ["t.call(1).returns({ a: NaN })", "return { a: NaN };", "return { a: null };"],
  ["t.call(1).returns(new Map([[1, 2]]))", "return new Map([[1, 2]]);", "return new Map();"],
  ['t.call([3, 1, 2]).keeps("n")', "[...n].sort();", "n.sort();"],
  ['t.call([3, 1, 2]).leaves("n", [1, 2, 3])', "n.sort();", "[...n].sort();"],
  ['t.call(new Date(5)).keeps("n")', "n.getTime();", "n.setTime(6);"],
  ['t.call(Uint8Array.of(2, 1)).keeps("n")', "n.slice().sort();", "n.sort();"],
  ["expect(t.call(1).returned).toBeCloseTo(2)", "return 2.001;", "return 3;"],
])("%s passes %s and fails %s", async (check, right, wrong) => {
  expect((await gradeBy(`(t) => ${check}`, right)).score).toBe(100);
  const report = await gradeBy(`(t) => ${check}`, wrong);
  expect(report.score).toBe(0);
  expect(failureOf(report).kind).toMatch(/^(value|changed-input)$/);
});
