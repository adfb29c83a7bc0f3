import {
  assign,
  failureOf,
  grade,
  gradeSource,
  inc,
  scores,
  sourceWith,
  statuses,
} from "./fixture";

test.each([
  ["return n + ;", /Line 2 cannot be read as TypeScript\. Look for something/],
  ["return “1”;", /curly quotes/],
  ["let m; let m;", /declares m a second time/],
  ["class A { f() { this.#g(); } }", /uses #g, which the class does not declare\.$/],
  ["break;", /TypeScript: Unsyntactic break\.$/],
  ["if (n) {", /inc has a \{ with no \}/],
  ["return n; }", /inc has a \} with no \{/],
  ["return (n;", /inc has a \( with no \)/],
  ['print("Enter: );', /string that is never closed/],
  ["print(`Enter: );", /template string that is never closed/],
  ["/* to do", /comment that is never closed/],
  ["while (count(n) = false) {}", /To compare, write ===/],
  ["Random rand = new Random();", /variable the Java way/],
  ["for (int i = 0; i < n; i++) {}", /variable the Java way/],
  ["final int m = 1;", /constant the Java way/],
  ["return (int) n;", /Math\.trunc/],
  ["for (String x : xs) {}", /const item of items/],
  ['const xs = {"a", "b"};', /square brackets/],
  ["const xs = new boolean[4][];", /array the Java way/],
])("a syntax error costs only its function, and is explained: %s", async (body, message) => {
  const report = await grade(inc(body));
  expect([scores(report), report.notes, report.problem]).toEqual([[0, 30, 40], [], undefined]);
  expect(failureOf(report)).toMatchObject({
    kind: "syntax",
    message: expect.stringMatching(message),
    excerpt: { line: 2 },
  });
});

test.each([
  [{ inc: "public static int inc(int n) { return n + 1; }" }, 2, /function the Java way/],
  [{ inc: "export function inc(int n) { return n + 1; }" }, 2, /parameter the Java way/],
  [{ inc: "export const inc = (n) => n +;" }, 2, /cannot be read/],
  [{ end: "export function inc(n) { return n + 1; }" }, 5, /declares inc a second time/],
  [{ ...inc("try { add(); } catch {} return n + 1;"), end: "function add() {" }, 5, /add has a/],
  [{ ...inc("return ONE ? n + 1 : 0;"), end: "const ONE = ;" }, 5, /cannot be read/],
  [{ ...inc("new Random(); return n + 1;"), end: 'import { Random from "x";' }, 5, /has a \{/],
])("%j fails inc alone, at the error's line", async (parts, line, message) => {
  const report = await grade(parts);
  expect(scores(report)).toEqual([0, 30, 40]);
  expect(report.functions[0].checks[0].hint).toBeUndefined();
  expect(failureOf(report)).toMatchObject({
    kind: "syntax",
    message: expect.stringMatching(message),
    excerpt: { line },
  });
});

test("without the reference, callers wait", async () => {
  const report = await grade(inc("if (n) {"), { reference: undefined });
  expect(statuses(report)).toEqual(["failed", "failed", "waiting", "waiting"]);
});

test.each([
  [sourceWith({ end: "function unused() {" }), /unused has a \{/],
  [sourceWith({ ...inc("return n + ONE;"), end: "function unused() {\nconst ONE = 1;" }), /unused/],
  [sourceWith({ end: "}" }), /\} with no \{/],
  [sourceWith({ end: "That's all" }), /Line 5/],
  [sourceWith({ end: "export { gone };" }), /exports gone/],
  [sourceWith({ end: "/*\nfunction inc() {}\n*/\nlet = ;" }), /Line 8/],
  [`import java.util.*;\n${sourceWith()}`, /Line 1 is Java/],
  [`\`\`\`ts\n${sourceWith()}\`\`\``, /Markdown fence/],
])("an error that costs no check gets a note (%#)", async (source, note) => {
  expect(await gradeSource(source)).toMatchObject({
    score: 100,
    notes: [expect.stringMatching(note)],
  });
});

test("a chat's words round the fences are named as such", async () => {
  const report = await gradeSource(
    `Here's the code:\n\`\`\`ts\n${sourceWith()}\`\`\`\nThat's all.`,
  );
  expect(report.score).toBe(100);
  expect(report.notes.slice(1)).toEqual([
    expect.stringMatching("Line 1 starts text that is outside"),
    expect.stringMatching("Line 8 starts text that is outside"),
  ]);
});

test("a class with no indent is not cut at a member that looks like a function", async () => {
  const source = (one) =>
    `export class Pair {\n${one} {\nreturn 1;\n}\ntwo() {\nreturn this.own();\n}\nprivate own() {\nreturn 2;\n}\n}`;
  const pair = await assign(
    `import { Pair } from "./counting";
     test("one (40 points)", () => expect(new Pair().one()).toBe(1));
     test("two (60 points)", () => expect(new Pair().two()).toBe(2));`,
    source("one()"),
  );
  const report = await pair.grade(source("function one()"));
  expect(report.score).toBe(60);
  expect(failureOf(report)).toMatchObject({
    message: expect.stringMatching(/^Line 2 is inside a class/),
    excerpt: { column: 0 },
  });
});

test.each(["return (1;", "if (1) {", "return 1; }", "/* so"])(
  "in a class, %s costs only its method",
  async (body) => {
    const source = (one) =>
      `export class Pair {\n  #two = 2;\n  one() {\n    ${one}\n  }\n  two() {\n    return this.#two;\n  }\n}`;
    const pair = await assign(
      `import { Pair } from "./counting";
       describe("Pair", () => {
         test("one (40 points)", () => expect(new Pair().one()).toBe(1));
         test("two (60 points)", () => expect(new Pair().two()).toBe(2));
       });`,
      source("return 1;"),
    );
    const report = await pair.grade(source(body));
    expect([report.score, failureOf(report).kind]).toEqual([60, "syntax"]);
  },
);
