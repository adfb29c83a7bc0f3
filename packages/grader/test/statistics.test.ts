import { defineAssignment, isPlausible } from "../src";
import { assignment, grade, inc } from "./fixture";

const [first, ...rest] = assignment.functions;

test.each([
  [rest, "the points add up to 70, not 100 (count 30, main 40). Add 30."],
  [[first, first], "inc is listed twice"],
  [[{ ...first, checks: [] }], "inc has no checks"],
  [[{ ...first, checks: [{ ...first.checks[0], points: 0.5 }] }], "Use whole points"],
])("an author's slip names the file and the remedy (%#)", (functions, message) => {
  const define = () => defineAssignment({ ...assignment, functions });
  expect(define).toThrow("assignments/counting/checks.ts");
  expect(define).toThrow(message);
});

test.each([80, 8100])("isPlausible rejects a fair run of %d less than once in 1e9", (trials) => {
  let [logChance, rejected] = [trials * Math.log(0.75), 0];
  for (let hits = 0; hits <= trials; hits++) {
    if (!isPlausible(hits, trials, 0.25)) rejected += Math.exp(logChance);
    logChance += Math.log((trials - hits) / (hits + 1) / 3);
  }
  expect(rejected).toBeLessThan(1e-9);
  expect(isPlausible(trials * 0.75, trials, 0.25)).toBe(false);
});

const withCheck = (run, hints) => ({
  assignment: {
    ...assignment,
    functions: [{ ...first, hints, checks: [{ title: "t", points: 100, run }] }],
  },
});

test.each([
  [(t) => t.call(1).keeps("board"), "inc has no parameter named board"],
  [async (t) => t.call(1).returns(0), "is async"],
  [() => undefined, "never calls the function"],
])("a broken check is the author's fault, and gives no grade (%#)", async (run, message) => {
  await expect(grade({}, withCheck(run))).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringContaining(message),
  });
});

test("a broken hint costs no grade", async () => {
  const job = withCheck(
    (t) => t.call(1).returns(0),
    [{ id: "h", text: "h", when: (t) => t.oops() }],
  );
  expect((await grade({}, job)).functions[0].checks[0]).toMatchObject({
    status: "failed",
    hint: undefined,
  });
});

test.each([
  ["[1, [2]]", 100],
  ["[1, [2], 3]", 0],
  ['[1, ["2"]]', 0],
])("returns compares the list %s", async (list, score) => {
  const job = withCheck((t) => t.call(1).returns([1, [2]]));
  expect((await grade(inc(`return ${list};`), job)).score).toBe(score);
});
