import { assign, failureOf, grade, inc, scores, useTenthOfLimits } from "./fixture";

describe("at the limit", () => {
  useTenthOfLimits();

  test.each([
    ["a search", "const all = Array(1e5).fill(0); for (;;) all.indexOf(1);"],
    ["BigInt", "for (let big = 3n; ; big = (big * big) % 7n ** 99999n);"],
    ["copying", 'const text = "x".repeat(1e6); for (;;) text.toUpperCase();'],
    ["a catch", "const all = Array(1e5).fill(0); for (;;) try { all.indexOf(1); } catch {}"],
  ])("endless work inside %s is counted, and the sandbox goes on", async (_, body) => {
    const report = await grade(inc(body));
    expect([scores(report), failureOf(report).kind]).toEqual([[0, 30, 40], "clock"]);
  });

  test("the same work is refused at the same point, however often it is tried", async () => {
    const passes = async (turns, edit) => {
      const body = `const all = Array(1e4).fill(${edit}); for (let i = 0; i < ${turns}; i++) all.indexOf(-1);`;
      return scores(await grade(inc(`if (n === 7) { ${body} } return n + 1;`)))[0] === 30;
    };
    let low = 1;
    let high = 4096;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (await passes(middle, 0)) low = middle;
      else high = middle;
    }
    expect([await passes(low, 1), await passes(high, 1)]).toEqual([true, false]);
  });
});

test("shift in a loop passes where the reference goes over 20,000 items", async () => {
  const sum = (body) => `export function sum(xs) { ${body} }`;
  const { grade } = await assign(
    `import { sum } from "./counting"; test("t", () => expect(sum(Array(20000).fill(1))).toBe(20000));`,
    sum("return xs.reduce((a, b) => a + b);"),
  );
  expect((await grade(sum("let n = 0; while (xs.length) n += xs.shift(); return n;"))).score).toBe(
    1,
  );
});

describe("the reserve", () => {
  useTenthOfLimits();
  const turns = (count) => `for (let i = 0; i < ${count}; i++);`;

  test("lets a slow call finish, up to its limit", async () => {
    expect(scores(await grade(inc(`if (n === 7) ${turns(5e5)} return n + 1;`)))[0]).toBe(30);
    const report = await grade(inc(`if (n === 7) ${turns(5e6)} return n + 1;`));
    expect(failureOf(report).message).toMatch(/^(?!.*endless).*too slow/);
  });

  test("is still there for one function after another has used its own up", async () => {
    const tests = `import { f, g } from "./counting";
      test("f", () => expect(f()).toBe(1));
      test("g", () => expect(g()).toBe(1));`;
    const sourceWith = (f, g) =>
      `export function f() { ${f} return 1; }\nexport function g() { ${g} return 1; }`;
    const { grade } = await assign(tests, sourceWith("", ""));
    expect(scores(await grade(sourceWith("for (;;);", turns(5e5))))).toEqual([0, 1]);
  });
});

describe("a pass is not reused after a change to", () => {
  const right = { ...inc("return up(n);"), end: "function up(n) { return n + by; } const by = 1;" };
  beforeAll(async () => expect(scores(await grade(right))).toEqual([30, 30, 40]));

  test.each([
    ["a helper", right.end.replace("+", "-")],
    ["a helper's constant", right.end.replace("1", "2")],
    ["a statement that runs at load", `${right.end} up = () => 0;`],
    ["a line end that ends a statement", right.end.replace("return", "return\n")],
  ])("%s", async (_, end) => {
    expect(scores(await grade({ ...right, end }))[0]).toBe(0);
  });

  test("what eval can reach", async () => {
    const parts = inc('return n + eval("by");');
    expect(scores(await grade({ ...parts, end: "const by = 1;" }))[0]).toBe(30);
    expect(scores(await grade({ ...parts, end: "const by = 2;" }))[0]).toBe(0);
  });
});
