import { assign, checksOf, failureOf, withFastClock } from "./fixture";

const file = (body) => `export function f(x) { ${body} }`;

/** Expects `right` to pass the test, and gives the failure of `wrong`. */
async function failureUnder(test, right, wrong) {
  const tests = `import { f } from "./counting"; test("t", () => { ${test} });`;
  const { grade } = await assign(tests, file(right));
  expect(checksOf(await grade()).map(({ status, message }) => message ?? status)).toEqual([
    "passed",
  ]);
  return failureOf(await grade(file(wrong)));
}

const list = (last) =>
  `[1, 2, 3, 4, 5, 6, 7, 8, 9, ${last}].reduceRight((next, n) => ({ n, next }), null)`;

test.each([
  ['"a".repeat(2500)', '"a".repeat(2000) + "b".repeat(500)', "at character 2001"],
  ['"a".repeat(70) + "bc"', '"a".repeat(70) + "xc"', "at character 71"],
  ["{ a: 1, b: [2] }", "{ b: [3], a: 1 }", "result.b[0] is 3, and should be 2"],
  ["NaN", "null", "returned null, and should return NaN"],
  ["Infinity", "-Infinity", "returned -Infinity, and should return Infinity"],
  ["new Set([1])", "new Set([2])", "{2}"],
  [list(10), list(11), "next.n is 11, and should be 10"],
])("%s is told from %s", async (right, wrong, message) => {
  const test = `expect(f()).toEqual(${right})`;
  const failure = await failureUnder(test, `return ${right};`, `return ${wrong};`);
  expect(failure.message.replace(/\{ (.) \}/, "{$1}")).toContain(message);
});

test("a large wrong value is explained without Jest's diff of it", async () => {
  const pixels = (blue) =>
    `Array.from({ length: 60 }, () => Array.from({ length: 80 }, (_, x) => [x, ${blue}]))`;
  // A global that a test sets is put back after the run, so it adds to this one.
  globalThis.said = [];
  const test = `try { expect(f()).toEqual(${pixels(0)}); } catch (error) { globalThis.said.push(error.message); throw error; }`;
  const { message } = await failureUnder(test, `return ${pixels(0)};`, `return ${pixels(1)};`);
  expect([message, globalThis.said[0].length < 100]).toEqual([
    "result[0][0][1] is 1, and should be 0.",
    true,
  ]);
});

test("a Map is compared and drawn", async () => {
  const map = (n) => `new Map([["a", ${n}]])`;
  const failure = await failureUnder(
    `expect(f()).toEqual(${map(1)})`,
    `return ${map(1)};`,
    `return ${map(2)};`,
  );
  for (const n of [1, 2]) expect(JSON.stringify(failure)).toContain(`Map {\\"a\\" => ${n}}`);
});

test("a matrix is drawn, with the difference marked", async () => {
  const test = "expect(f()).toEqual([[1, 2], [3, 4]])";
  const { tables } = await failureUnder(test, "return [[1, 2], [3, 4]]", "return [[1, 2], [0, 4]]");
  expect([tables[0].cells.join("/"), tables[0].marks]).toEqual(["1,2/0,4", [[1, 0]]]);
});

test.each([
  ["undefined", "x === undefined"],
  ["NaN", "Number.isNaN(x)"],
  ["Infinity", "x === Infinity"],
  ["new Map([[1, 2]])", "x.get(1) === 2"],
  ["(n) => n + 1", "x(1) === 2"],
])("the argument %s arrives as given", async (argument, claim) => {
  const test = `expect(f(${argument})).toBe(true)`;
  const failure = await failureUnder(test, `return ${claim};`, `return !(${claim});`);
  expect(failure.kind).toBe("value");
});

test.each([
  ["[3, 1, 2]", "[...x].sort();", "x.sort();", "changed-input"],
  ["[1, 2, 3]", "x.sort();", "[...x].sort();", "value"],
])("[3, 1, 2] is compared with %s after the call", async (after, right, wrong, kind) => {
  const test = `const list = [3, 1, 2]; f(list); expect(list).toEqual(${after})`;
  expect((await failureUnder(test, right, wrong)).kind).toBe(kind);
});

test.each(["expect(f()).toEqual([0])", "expect(f()).not.toEqual([1])", "try { f(); } catch {}"])(
  "a value that is too large fails %s",
  async (test) => {
    const failure = await failureUnder(test, "return [0];", "return Array(1e6).fill(0);");
    expect(failure.kind).toBe("size");
  },
);

test("an error of the student's class is placed where it is thrown", async () => {
  const wrong =
    "\nclass PriceError extends Error {\nconstructor() { super('no'); } }\nthrow new PriceError();";
  const failure = await failureUnder("expect(f()).toBe(1)", "return 1;", wrong);
  expect(failure.message).toMatch("on line 4. PriceError: no");
});

const throughTest = (depth) =>
  `(function down(n) { return n && 1 + f(() => down(n - 1)); })(${depth})).toBe(${depth}`;

// Each level crosses the boundary twice, which takes about a hundredth of the host's stack.
test("a solution that recurses 300 deep through the test's callback is refused", () =>
  expect(failureUnder(`expect(${throughTest(300)})`, "return x();", "return 0;")).rejects.toThrow(
    "goes too deep",
  ));

test.each([
  ["1,000 deep", "f(1000)).toBe(1000", "return x && 1 + f(x - 1);"],
  [
    "300 deep through a callback",
    "f(300)).toBe(300",
    "return x && [x - 1].map((n) => f(n))[0] + 1;",
  ],
  ["50 deep through the test's callback", throughTest(50), "return x();"],
])("recursion %s passes, and endless recursion does not", async (_, test, right) => {
  const failure = await failureUnder(`expect(${test})`, right, "return 1 + f(x);");
  expect(failure.kind).toBe("recursion");
});

test("endless recursion through the test's callback is named, even if it is caught", async () => {
  const test = "const again = () => f(again); expect(again).toThrow()";
  const failure = await failureUnder(test, "throw new Error();", "return x();");
  expect(failure.kind).toBe("recursion");
});

test.each([
  // The first must be stopped by counting its calls, so its clock is the real one.
  ["while (!f()); expect(1).toBe(1)", (work) => work()],
  ["const done = f(); while (!done);", withFastClock],
])("the test's own endless loop on wrong code fails just that test: %s", async (test, timed) => {
  expect(await timed(() => failureUnder(test, "return true;", "return false;"))).toMatchObject({
    kind: "loop",
    message: expect.stringContaining("The check never finished"),
  });
});
