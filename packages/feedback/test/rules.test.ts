import { assign, checksOf, failureOf } from "./fixture";

const RIGHT = "export function sum(xs) { return xs.length ? xs[0] + sum(xs.slice(1)) : 0; }";
const IMPORT = 'import { sum } from "./counting";';

const RULES = [
  "loops",
  "recursion",
  "var",
  "==",
  "any",
  "reduce",
  "Math.max",
  "parseInt",
  "sort",
  "Super",
];
const SELECTOR = "SwitchStatement";
const ruleTests = (target, rules) =>
  rules.map((rule) => `test("${rule}", () => expect(${target}).not.toUse("${rule}"));`).join("\n");
const broken = (report) => checksOf(report).flatMap(({ title, failure }) => (failure ? title : []));

describe("a function", () => {
  let counting;
  beforeAll(async () => {
    const tests = `${IMPORT} describe("sum", () => { ${ruleTests("sum", [...RULES, SELECTOR])} });`;
    counting = await assign(tests, "export function sum(xs) { return 0; }");
  });

  test.each([
    ["for (const x of xs);", "", ["loops"]],
    ["do {} while (false);", "", ["loops"]],
    ['// for while var any\nreturn "for (var a: any == sum())";', "", []],
    ["return sum(xs);", "", ["recursion"]],
    ["return xs.map(sum);", "", ["recursion"]],
    ["const go = (n) => go(n); return go(0);", "", ["recursion"]],
    ["return odd();", "const odd = () => even(); function even() { odd(); }", ["recursion"]],
    ["return help();", "function help() { var a; while (a == 1); }", ["loops", "var", "=="]],
    ["return TABLE;", "const TABLE = [1].map(() => { for (;;) break; });", ["loops"]],
    ["return 1;", "function unused(a: any) { var b; while (b != 1) unused(); }", []],
    ["function unused() { unused(); } return 1;", "", []],
    ["const sum = 1; return sum + sum;", "", []],
    ["return xs as any;", "", ["any"]],
    ["const any = 1; return any;", "", []],
    ["return xs.reduce(Math.max);", "", ["reduce", "Math.max"]],
    ['return xs["reduce"](parseInt);', "", ["reduce", "parseInt"]],
    ["const Math = { max: 1 }, reduce = 2; return Math.max + reduce;", "", []],
    ["switch (xs) {}", "", [SELECTOR]],
    ["return exports.sum(xs);", "exports.sum = sum;", ["recursion"]],
    [
      "return api.go();",
      "const api = { go: () => api.go(), other() { for (;;); } };",
      ["recursion"],
    ],
    ["return go(0);", "const go = ((f) => f)((n) => go(n));", ["recursion"]],
    ["return Math.sum(xs);", "const api = { sum };", []],
    ["const options = { reduce: true }; return options.reduce;", "", []],
    ["const { reduce } = xs; return reduce.call(xs);", "", ["reduce"]],
    ["return max(1);", "const { max } = Math;", ["Math.max"]],
    ["const M = Math, top = M.max; return top(1);", "", ["Math.max"]],
    ["return xs.toSorted();", "", ["sort"]],
    ["if (false) sum(xs); 1 > 2 && sum(xs); while (OFF) sum(xs);", "const OFF = 0;", ["loops"]],
    ["return 1; sum(xs);", "", []],
    ["if (false) return 1; else return sum(xs);", "", ["recursion"]],
    [
      "return new Sub().go();",
      "class Sub extends Array { go() { return super.at(); } }",
      ["Super"],
    ],
  ])("%j with %j uses %j", async (body, helpers, used) => {
    const source = `export function sum(xs) {\n${body}\n}\n${helpers}`;
    expect(broken(await counting.grade(source))).toEqual(used);
  });
});

describe("a method", () => {
  const list = (add, more = "") =>
    `export class List { items = []; add(x) { ${add} } push(x) { this.items.push(x); } size() { while (true); } }\n${more}`;
  let counting;
  beforeAll(async () => {
    const rules = ["loops", "recursion"];
    const tests = `import { List } from "./counting";
      ${ruleTests("List.prototype.add", rules)}
      test("whole", () => expect(List).toUse("loops"));
      test("push", () => expect(new List().push).not.toUse("recursion"));`;
    counting = await assign(tests, list("this.push(x);"));
  });

  test("is what its check is about", () =>
    expect(counting.checks[0].subjects.map(({ name }) => name)).toEqual(["List.add"]));

  test.each([
    ["this.size();", "", ["loops"]],
    ["new Set().add(x);", "", []],
    ["this.next ??= new List(); this.next.add(x);", "", ["recursion"]],
    ["this.bag = new Bag(); this.bag.add(x);", "class Bag { add() { for (;;); } }", ["loops"]],
  ])("%j with %j uses %j", async (add, more, used) =>
    expect(broken(await counting.grade(list(add, more)))).toEqual(used),
  );
});

describe("a broken rule", () => {
  const gradeBy = async (rule, source) => {
    const counting = await assign(
      `${IMPORT} test("t", () => { expect(sum([1, 2])).toBe(3); ${rule}; });`,
      RIGHT,
    );
    await counting.grade();
    return failureOf(await counting.grade(source));
  };
  const LOOPING =
    "export const sum = (xs) => add(xs);\nfunction add(xs, n = 0) {\n  for (const x of xs) n += x;\n  return n;\n}";

  test("shows the line", async () =>
    expect(await gradeBy('expect(sum).not.toUse("loops")', LOOPING)).toMatchObject({
      kind: "rule",
      message:
        "`sum` must be written without a loop, and so must its helpers. Line 3 breaks that rule.",
      excerpt: { line: 3 },
    }));

  test("says what is lacking, in the author's words", async () =>
    expect(
      (await gradeBy('expect(sum).toUse("ConditionalExpression", "the ? operator")', LOOPING))
        .message,
    ).toMatch("`sum` must use the ? operator"));
});

test("a pass by other code with the same answers is not reused", async () => {
  const tests = `import { restart } from "@gridbook/grader"; ${IMPORT}
    test("t", () => { restart(); expect(sum([1, 2])).toBe(3); expect(sum).not.toUse("any"); });`;
  const counting = await assign(tests, RIGHT);
  expect((await counting.grade()).score).toBe(1);
  expect((await counting.grade(RIGHT.replace("(xs)", "(xs: any)"))).score).toBe(0);
});

test.each([
  ['expect(sum).not.toUse("loop")', /does not know "loop"/],
  ['expect(sum).not.toUse("while")', /does not know "while"/],
  ['expect(sum).not.toUse("Math.maximum")', /does not know/],
  ['expect(sum).not.toUse("[[")', /does not know/],
  ['expect(() => sum([])).toUse("loops")', /needs an exported function/],
])("%s is refused", (body, words) =>
  expect(assign(`${IMPORT} test("t", () => { ${body}; });`, RIGHT)).rejects.toThrow(words),
);
