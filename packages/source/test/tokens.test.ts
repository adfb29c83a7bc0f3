import { codeOnly, layoutOf, specifiersIn, tokensOf } from "../src";

test("comments, strings, templates and regular expressions are not code", () =>
  expect(codeOnly('f("a}", `b${`}`}`, /[}"]/g); // }\n/* { */ g')).toBe(
    'f("  ", `       `, /     g);     \n        g',
  ));

test("only real imports are found", () => {
  const source = `import type { A } from "./a"; // taken from "./staff/solution"
    const b = require('./b'), text = 'from "./c"', list = Array.from("./d");
    import "./e"; export * from "./f"; await import("./g");`;
  const found = specifiersIn(source);
  expect(found.map(({ path }) => path)).toEqual(["./a", "./b", "./e", "./f", "./g"]);
  for (const { path, start, end } of found) expect(source.slice(start, end)).toBe(path);
});

test.each([
  ["print(`a);", "`"],
  ["print(`a ${b);", "`"],
  ["print(`a ${b`);", "${"],
  ['print("a);', '"'],
  ["/* to do", "/*"],
])("%s hides nothing below it", (line, open) => {
  const lines = layoutOf(`function f() {\n${line}\n}\n/** g */\nfunction g() { \`\`; }\n`);
  expect(lines.map((each) => each.open).slice(0, 3)).toEqual([undefined, open, undefined]);
  expect(lines[4]).toMatchObject({ head: "function g() { ``; }", depth: 0 });
});

test("a file of lost ends is read in a bounded number of passes", () =>
  expect(tokensOf("/* a\n".repeat(200_000), true).length).toBeLessThan(10));
