import { textOf } from "@gridbook/common";
import { Program } from "@gridbook/source";
import { callExport, Runner } from "../src";
import { createEngine } from "../src/node";
import { withFile } from "./fixture";

test.each([
  "namespace A.B { export const x = 1; } namespace A.B.C { export const y = B.x + 1; }",
  "namespace A { export namespace B { export const x = 1; export namespace C { export const y = 2; } } }",
])("%s works", async (code) => {
  const source = `${code}\nexport const both = [A.B.x, A.B.C.y];`;
  expect(await withFile(source, ({ both }) => both)).toEqual([1, 2]);
});

test.each([
  ['const a = {\n  "a",\n  "b",\n};', "Line 2 lists values in { }"],
  ["@sealed\nclass A {}", "Line 1 has a decorator"],
  ["class A {\n  @logged() f() {} }", "Line 2 has a decorator"],
  ["class A {\n  accessor x: number = 1; }", "Line 2 has the word accessor"],
  ["function f() {\n  using file = open(); }", "Line 2 has a using declaration"],
])("%j is named", (source, words) =>
  expect(textOf(new Program({ "a.ts": source }).problem)).toContain(words),
);

test.each([
  "export const f = game.f;",
  "export const { f } = game;",
  "export const f = game.f.bind(game);",
  "export function f(n) { return game.f(n); }",
  "export const f = (...args) => game.f(...args);",
])("each call is watched once behind %s", async (exported) => {
  const exports = [{ name: "f", file: "a.ts", kind: "function" }];
  const source = `const game = { f(n) {}, g() { this.f(1); } }; ${exported}
    export function g() { game.g(); f(2); }`;
  const surroundings = { seed: 1, modules: {} };
  const runner = new Runner(createEngine(), new Program({ "a.ts": source }, exports), surroundings);
  const watched = await runner.run("", {}, (session) => {
    session.modules.restart({ watch: "f" });
    return callExport(session, "g", []).watched;
  });
  expect(watched).toEqual([[1], [2]]);
});

test("a string that looks like a namespace is left as it is", async () =>
  expect(await withFile('export const text = "a; module one {";', ({ text }) => text)).toBe(
    "a; module one {",
  ));
