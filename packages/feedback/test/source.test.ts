import { decodeSource } from "@gridbook/source/decode";
import { failureOf, grade, gradeSource, inc, scores, sourceWith } from "./fixture";

test("a Java file is called one", async () => {
  const report = await gradeSource("import java.util.*;\npublic class Counting {}");
  expect(report.problem).toMatchObject({
    message: expect.stringMatching("This is Java"),
    isForeign: true,
  });
});

test.each([
  ["", /no function named inc/],
  ["function inc(n) { return n + 1; }", /not exported/],
  ["export function Inc(n) { return n + 1; }", /If Inc on line 2 is meant/],
])("a missing export costs that function only: %s", async (declaration, message) => {
  const report = await grade({ inc: declaration });
  expect(scores(report)).toEqual([0, 30, 40]);
  expect(failureOf(report).message).toMatch(message);
});

test("an import that is not available costs its users, and names what is", async () => {
  const report = await grade({ ...inc("return _.add(n, 1);"), end: 'import _ from "lodash";' });
  expect(scores(report)).toEqual([0, 30, 40]);
  expect(failureOf(report).message).toMatch("Random, Scanner, print, println");
});

test.each([
  [{ end: "null.oops;" }, /line 5 is outside every function, and was skipped/],
  [{ end: "while (true) {}" }, /too slow, or a loop/],
  [{ end: "await 1;" }, /cannot run while the file loads/],
])("%j gets advice and full marks", async (parts, note) => {
  const report = await grade(parts);
  expect(report).toMatchObject({ score: 100, notes: [expect.stringMatching(note)] });
});

const clean = `${sourceWith(inc("return n === 7 ? 0 : n + 1;"))}// café – “quoted”\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a BOM", Buffer.from(`\ufeff${clean}`)],
  ["CRLF", Buffer.from(clean.replaceAll("\n", "\r\n"))],
  ["CR", Buffer.from(clean.replaceAll("\n", "\r"))],
  ["UTF-16", utf16(`\ufeff${clean}`)],
  ["UTF-16, big end first", utf16(`\ufeff${clean}`).swap16()],
  ["Windows-1252", Buffer.from(clean.replace(/[–“”]/g, "\x93"), "latin1")],
  ["no-break spaces", Buffer.from(clean.replaceAll(" ", "\u00a0"))],
  ["a shebang", Buffer.from(`#!/usr/bin/env node\n${clean}`)],
  ["an unused import", Buffer.from(`import { count as c } from "node:console";${clean}`)],
  ["a call to main", Buffer.from(`${clean}main([]); console.log(inc(1));`)],
])("a file with %s gets the clean file's grade", async (_, bytes) => {
  const report = await gradeSource(decodeSource(bytes, "mine.ts"));
  expect([scores(report), report.notes]).toEqual([[10, 30, 40], []]);
});

test.each([
  [Buffer.from("%PDF-1.7"), "mine.ts is a PDF"],
  [Buffer.from("PK\x03\x04"), "zip archive or a Word document"],
  [Buffer.alloc(1_000_001, " "), "larger than 1 MB"],
])("a file that is not code is refused (%#)", (bytes, message) => {
  expect(() => decodeSource(bytes, "mine.ts")).toThrow(message);
});

test.each([
  "export const { inc, more: [other = 1] } = { inc: (n) => n + 1, more: [] };",
  `namespace Maths {
     export interface Unused { size: number }
     export let step: number = 0;
     export namespace Inner { export const one = 1; }
     export function add(n: number): number { return n >= 0 && n < 99 ? n + Maths.step : 0; }
     Maths.step = Inner.one;
   }
   namespace Other { export const step = 2; }
   export const inc = (n) => Maths.add(n) * Maths.Inner.one;`,
])("unusual TypeScript gets full marks (%#)", async (declaration) => {
  expect(await grade({ inc: declaration })).toMatchObject({ score: 100, notes: [] });
});

test("a stand-in reaches calls inside a closure", async () => {
  const report = await grade({
    inc: "const game = (() => { function inc(n) { return 0; } return { inc, count: (grid) => grid.flat().reduce((n, on) => (on ? inc(n) : n), 0) }; })();",
    count: "export const { inc, count } = game;",
  });
  expect(scores(report)).toEqual([0, 30, 40]);
});
