import { textOf } from "@gridbook/common";
import { Program, lintFindingsIn } from "../src";

function lintBody(body) {
  const source = `function isDone() {}\nfunction f(n: number, row: boolean[]) {\n  ${body}\n}`;
  const findings = lintFindingsIn(new Program({ "a.ts": source }).files[0]);
  return findings.map((slip) => ({ line: slip.at.line, text: textOf(slip) }));
}

test.each([
  ["if (alive = true) n++;", "`alive = true` gives `alive` a value, and compares nothing."],
  ["for (; n = 4; ) n++;", "`n = 4` gives"],
  ["if (row[0] && (n = 2)) n++;", "`n = 2` gives"],
  ["row[n] == false;", "To assign, write `row[n] = false`."],
  ["row[n] != row[n];", "On line 3, `row[n] != row[n]` only compares"],
  ["row[n] != row[n];", "To flip it, write `row[n] = !row[n]`."],
  ["if (row[n]);\n  return false;", "On line 3, the `;` straight after `if (...)`"],
  ["if (n) n++; else if (row[n]); { n--; }", "after `if (...)` ends it"],
  ["class A { constructor(name) { name = name; } }", "write `this.name = name`."],
  ["class A { #name; rename(name) { name = name; } }", "write `this.#name = name`."],
  ["const map = new Map(); map[n] = []; return map.get(n);", "`map.set(n, value)`"],
  ["class A { m = new Map(); f() { this.m.set(1, 2); return this.m[n]; } }", "`this.m.get(n)`"],
  [
    "class A { constructor() { this.m = new Map(); } f() { this.m[n] = this.m.size; } }",
    "is a Map",
  ],
  ["for (const x of row) { if (x) return false; return true; }", "never gets to a second turn"],
  ["while (n--) if (row[n]) return false; else return true;", "never gets to a second turn"],
  ["n < 3;", "put `return` in front of it."],
  ["n < 3; return n;", "Use it in an `if` or a `return`."],
  ["return n === NaN;", "Number.isNaN(n)"],
  ['return typeof n === "array";', "is always false"],
  ['new Error("No"); return n;', "nothing throws it"],
  ["return 2 <= n <= 3;", "Write `2 <= n && n <= 3`."],
  ["if (n > 1); { n++; }", "after `if (...)` ends it"],
  ["for (const x of row);\n    n++;", "after `for (...)` ends it"],
  ["while (!isDone) n++;", "To call it, write `isDone(...)`."],
  ["{ let isDone; } if (isDone) n++;", "`isDone` is named but not called"],
  ["if (input.hasNextInt) n++;", "`input.hasNextInt` is named but not called"],
  ["return n === 2 || 3;", "Write `n === 2 || n === 3`."],
  ["return row[0] && n == 2 || 3;", "Write `n == 2 || n == 3`."],
  ["return n !== (2 || 3);", "Write `n !== 2 && n !== 3`."],
])("%j is a slip", (body, words) =>
  expect(lintBody(body)).toEqual([{ line: 3, text: expect.stringContaining(words) }]),
);

test.each([
  "for (const x of row) if (x) return false;",
  "for (const x of row) { if (!x) continue; return x; }",
  "while ((n = next())) f(n);",
  "while ((n = next()) !== 0 && (m = next())) f(n);",
  "return n < 2 === n < 3;",
  "return (n === 2) === row[0];",
  "for (; row[n]; n++);\n  return n;",
  "const isDone = n > 1; if (isDone) n++;",
  "if (isDone()) n++;",
  "return n || 3;",
  "if (n) n++; else n = n;",
  "if (n) n++; else if (row[n]);\n  return n;",
  "const map = new Map(); map[n] = 1; return n in map && Object.keys(map);",
  "const map = new Map(); map[n] = 1; return map[n];",
  "let map = new Map(); map = [...map]; return map[0];",
  "const map = new Map(); map.set(1, 2); return map[Symbol.iterator]();",
  "const map = new Map(); map.set(1, 2); return [[1]].map((map) => map[0]);",
  "class A { m = new Map(); f() { return this.m; } } class B { m = []; f() { return this.m[0]; } }",
  "class A { constructor(name) { this.name = name; } }",
  'return n === 2 && "two";',
])("%j is none", (body) => expect(lintBody(body)).toEqual([]));
