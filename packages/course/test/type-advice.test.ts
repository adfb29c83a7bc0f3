import path from "node:path";
import { complaintsAbout } from "../src/grading/type-advice";

const FOLDER = path.join(__dirname, "no-such-assignment");
const about = (body) =>
  complaintsAbout(FOLDER, `export function f(n: number, grid: boolean[][]): number {\n${body}\n}`);

test.each([
  ["if (n) return 1;", "a way through it that reaches no return"],
  ["return f(n);", "This call has 1 argument, but the function takes 2."],
  ["return f(grid, grid);", "A grid of booleans is passed to a parameter that needs a number."],
  ["return 2 <= n <= 3 ? 1 : 0;", "<= cannot be used between a boolean and a number."],
  ['return n === "1" ? 1 : 0;', "compares a number with a string"],
  ["return grid[n, n].length;", "write grid[row][col]"],
  ["const m = 1; m = 2; return m;", "Declare it with let"],
  ["return grdi.length;", "Nothing named grdi is declared"],
])("%s is put in plain words", (body, words) =>
  expect(about(body)).toMatchObject([
    { text: expect.stringContaining(words), within: [1, 3], isAboutAnnotations: false },
  ]),
);

test("a missing annotation is marked as no more than that", () =>
  expect(about("const id = (x) => x; return id(n);")).toMatchObject([
    { isAboutAnnotations: true },
  ]));
