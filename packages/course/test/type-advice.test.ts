import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import ts from "typescript";
import { readAssignmentFolder } from "../src/assignment/folder";
import { writeNewFiles } from "../src/disk/files";
import { complaintsAbout } from "../src/grading/type-advice";
import { editorFiles } from "../src/starter/editor-files";

const place = mkdtempSync(path.join(tmpdir(), "gridbook-"));
afterAll(() => rmSync(place, { recursive: true }));
writeNewFiles(path.join(place, "one"), {
  "one.test.ts": 'import { one } from "./one";\ntest("is 1", () => expect(one()).toBe(1));',
  "staff/solution.ts": "export const one = () => 1;",
  "spec.md": "# One",
});
const FOLDER = readAssignmentFolder(path.join(place, "one"));

const complaintsIn = (text, name = "lights-out.ts") => complaintsAbout(FOLDER, { [name]: text });
const about = (body) =>
  complaintsIn(`export function f(n: number, grid: boolean[][]): number {\n${body}\n}`);

test.each([
  ["if (n) return 1;", "a way through it that reaches no return"],
  ["return f(n);", "This call has 1 argument, but the function takes 2."],
  ["return f(grid, grid);", "A grid of booleans is passed to a parameter that needs a number."],
  ["return 2 <= n <= 3 ? 1 : 0;", "<= cannot be used between a boolean and a number."],
  ['return n === "1" ? 1 : 0;', "compares a number with a string"],
  ["return grid[n, n].length;", "write grid[row][col]"],
  ["const m = 1; m = 2; return m;", "Declare it with let"],
  ["for (const r of n) f(r, grid); return 0;", "To count, write for (let i = 0; i < n; i++)."],
  ["let m: int = 1; return m;", "As a type, write number."],
  ["System.out.println(n); return 0;", "write print(x) or println(x)"],
  ["grid[n, n] = true; return 0;", "write grid[row][col]"],
  ["grid.add([]); return 0;", "add to an array with .push(x)"],
  ["return grid.length();", "Leave out the ( )."],
  ["return Number(confirm());", "use the kit's Scanner"],
  ["return length;", "Nothing named length is declared"],
  ['const s = "a" + n; s[0] = "X"; return 0;', "A string cannot be changed."],
  ["const m = new Map<string, number>(); m[`${n}`] = 1; return 0;", "Call m.set(...)."],
  ["class A { add() { add(); } } return 0;", "Write this.add."],
  ["class A { total = 0; f() { this.totl = 1; } } return 0;", "Did you mean .total?"],
  ["return new Map<number, number[]>().get(n).length;", "may be undefined here"],
  ["return grdi.length;", "Nothing named grdi is declared"],
])("%s is put in plain words", async (body, words) =>
  expect(await about(body)).toMatchObject([
    { text: expect.stringContaining(words), within: [1, 3], isAboutAnnotations: false },
  ]),
);

test.each([
  ["const n: number = input.nextInt;", "A function is given where a number is needed. To call"],
  ["input.nextInt - 1;", "input.nextInt is named but not called."],
  ["input.nextInt < 1;", "between a function and a number. To call"],
  ["readInt(Scanner);", "which new Scanner(...) makes."],
  ["const other: Scanner = Scanner;", "which new Scanner(...) makes."],
  ["Random.nextInt(4);", "The class Random itself has no .nextInt. Use one of its objects"],
  ["Random();", "Write new Random()."],
])("%s says what to write", async (line, words) => {
  const source = `import { Random, Scanner } from "@gridbook/kit";
    export function readInt(input: Scanner) { ${line} }`;
  expect(await complaintsIn(source)).toMatchObject([{ text: expect.stringContaining(words) }]);
});

test.each([
  ["const id = (x) => x; return id(n);", "Say what x holds"],
  ["let board = []; board[n] = []; board[n][n] = false; return 0;", "Say what board holds"],
  ["const o = { rows: [] }; o.rows.push(n); return 0;", "give it a type"],
  ["const o = {}; o.count = n; return 0;", "give it a type"],
])("%s only lacks an annotation", async (body, words) =>
  expect(await about(body)).toMatchObject([
    { text: expect.stringContaining(words), isAboutAnnotations: true },
  ]),
);

test("a class may make its fields as JavaScript does", async () =>
  expect(
    await about(`class School {
      constructor() { this.grades = new Map(); this.name = ""; }
      grade() { return this.grades.size; }
    }
    return new School().grades.size;`),
  ).toEqual([]));

test("an editor has the complaints that --types has, and none about the kit", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "editor-"));
  const source = `import { println } from "@gridbook/kit";
    println(length);
    console.log(confirm(), structuredClone([1]).at(0));
    setTimeout(println, Buffer.poolSize);`;
  const kit = path.join(__dirname, "../../kit/src");
  const files = editorFiles({ kit, globals: "globals.d.ts", include: ["mine.ts"] });
  for (const [name, text] of Object.entries({ ...files, "mine.ts": source }))
    writeFileSync(path.join(folder, name), text);
  const config = JSON.parse(files["tsconfig.json"]);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const places = ts
    .getPreEmitDiagnostics(ts.createProgram(fileNames, options))
    .map(({ file, start }) => file.getLineAndCharacterOfPosition(start).line + 1);
  rmSync(folder, { recursive: true });
  expect(places).toEqual([2, 3, 4]);
  expect((await complaintsIn(source)).map(({ at }) => at.line)).toEqual(places);
}, 30_000);

test("a JavaScript file is told only what is true of JavaScript", async () => {
  const source =
    'function f(n) {\n  const all = [];\n  all.push(n * "2");\n  return al;\n}\nmodule.exports = { f };';
  expect(await complaintsIn(source, "f.js")).toMatchObject([
    { at: { line: 4 }, text: expect.stringContaining("Nothing named al") },
  ]);
});
