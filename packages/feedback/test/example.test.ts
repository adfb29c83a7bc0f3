import { textOf } from "@gridbook/common";
import { createEngine } from "@gridbook/sandbox/node";
import { Example } from "../src";

const engine = createEngine();

const exampleOf = (...texts) =>
  new Example(
    engine,
    texts.map((text) => ({ text, language: /: (number|string)/.test(text) ? "ts" : "js" })),
    { seed: 1 },
  );

async function run(...texts) {
  await engine.ready();
  const { events, values, problem } = await exampleOf(...texts).run();
  return {
    printed: events.map(([, text]) => text).join(""),
    value: values[0]?.text,
    problem: problem && textOf(problem),
    at: problem?.at,
    excerpt: problem?.excerpt?.lines,
  };
}

test.each([
  ["a declaration", ["const a = 1; console.log('first');", "console.log(a + 1)"], "2\n"],
  ["a change", ["const a = [1]", "a.push(2)", "console.log(a)"], "[ 1, 2 ]\n"],
  ["a name declared again", ["const a = 1;", "const a = 2; console.log(a);"], "2\n"],
  [
    "the latest of three",
    ["let a = 1;", "var a = 2;", "function a() {}", "const a = 4", "console.log(a)"],
    "4\n",
  ],
  [
    "the name that a function saw",
    ["const a = 1; const f = () => ({ a });", "const { a } = { a: 2 };", "console.log(f(), a)"],
    "{ a: 1 } 2\n",
  ],
  [
    "a class that is replaced",
    [
      "class Dog { self() { return new Dog(); } }\nconst rex = new Dog();",
      "class Dog {}",
      "console.log(rex.self())",
    ],
    "Dog {}\n",
  ],
  [
    "types",
    [
      "function twice(n: number) { return 2 * n; }",
      "const s: string = `${twice(2)}`; console.log(s)",
    ],
    "4\n",
  ],
  ["past an error", ["let a = 1; null.x; a = 2;", "const b = missing();", "console.log(a)"], "2\n"],
  [
    "past many errors",
    ["let a = 0;", ...Array(20).fill("document.body; a++"), "console.log(a)"],
    "20\n",
  ],
  ["past an endless loop", ["const a = 1;\nwhile (true) {}", "console.log(a)"], "1\n"],
  [
    "no earlier timer",
    [
      "setTimeout(() => console.log('old'))",
      "setTimeout(() => console.log('b'), 500); console.log('a')",
    ],
    "a\nb\n",
  ],
  ["an await", ["const wait = async () => 3;", "console.log(await wait())"], "3\n"],
  [
    "imports",
    [
      'import { println } from "@gridbook/kit";',
      'import { println } from "@gridbook/kit";\nprintln(1)',
    ],
    "1\n",
  ],
  [
    "exports",
    [
      "export const a = 1;\nexport default function () {}",
      "export function f() { return a; }\nexport { f as g };\nconsole.log(f())",
    ],
    "1\n",
  ],
  [
    "module.exports",
    ["function f() { return 1; }\nmodule.exports = { f };", "console.log(f())"],
    "1\n",
  ],
  ["its own module.exports", ["const a = 1;\nmodule.exports = { a };\nconsole.log(a)"], "1\n"],
  ["a tab, and Node's this", ["console.log('a\\tb', this)"], "a\tb {}\n"],
  ["sloppy code", ["total = 1", "total++; console.log(total)"], "2\n"],
])("a block sees %s", async (_, blocks, printed) => {
  expect(await run(...blocks)).toMatchObject({ printed, problem: undefined });
});

test("an earlier constant stays constant", async () => {
  expect((await run("const a = 1;", "a = 2;")).problem).toMatch(/const/);
});

test("lines count from the top of their own block", async () => {
  const above = ["const a = 1;\n", "const a = 2;\nfunction f(x: number) {\n  return x.y.z;\n}"];
  expect(await run(...above, "\nnull.x")).toMatchObject({ at: { file: "example 3", line: 2 } });
  expect(await run(...above, "f(1)")).toMatchObject({
    problem: expect.stringContaining("3 of example 2"),
    excerpt: expect.arrayContaining(["function f(x: number) {"]),
  });
  expect(await run(...above, "\nlet x = (;")).toMatchObject({ at: { file: "example 3", line: 2 } });
});

test("a broken block above is named", async () => {
  expect((await run("const a = (;", "a")).problem).toContain("syntax error in example 1");
});

test("so is a declaration that was awaited", async () => {
  const { problem } = await run("const a = await Promise.resolve(3);", "a + 1");
  expect(problem).toContain("What example 1 got with await is not kept");
});

test("a replay enters earlier blocks", async () => {
  await engine.ready();
  const { steps } = await exampleOf(
    "function f(n) {\n  return n + 1;\n}",
    "const a = 1;\nf(a);",
  ).replay();
  const places = steps.map(({ at }) => `${at.file}:${at.line}`);
  expect(places).toEqual(expect.arrayContaining(["example 2:1", "example 2:2", "example 1:2"]));
});
