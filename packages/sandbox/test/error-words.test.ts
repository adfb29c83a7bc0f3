import { textOf } from "@gridbook/common";
import { explainError, Program } from "@gridbook/source";
import { runInNewContext } from "node:vm";
import { callExport, describeFault, Runner } from "../src";
import { createEngine } from "../src/node";

const engine = createEngine();

/** What is said of the error in QuickJS, and in Node. */
async function wordsFor(body) {
  const source = `export function f(board = [[true]], text = "a") {\n  ${body}\n}`;
  const program = new Program({ "a.ts": source });
  const runner = new Runner(engine, program, { seed: 1, modules: {} });
  const fault = await runner.run("", {}, (session) => callExport(session, "f", []).fault);
  try {
    runInNewContext(`${source.replace("export", '"use strict";')}f()`, {}, { filename: "mine" });
  } catch (error) {
    const line = Number(/at .*mine:(\d+)/.exec(error.stack)[1]);
    return [
      describeFault(fault, program),
      explainError(String(error), { file: "a.ts", line }, program),
    ].map(textOf);
  }
}

test.each([
  ['System.out.println("a");', "write print(x) or println(x)"],
  ["return new boolean[4][4];", "makes an array the Java way"],
  ["return (int) (Math.random() * 4);", "Math.trunc(x)"],
  ["return Integer.parseInt(text);", "write Number(text)"],
  ["Arrays.fill(board[0], false);", "row.fill(value)"],
  ['return text.equals("a");', "with ==="],
  ["return text.trim().length();", "write .length"],
  ["return board.size();", ".length for an array"],
  ["board.add([]);", ".push(x)"],
  ["return board.isEmpty();", ".length === 0"],
  ["board.psuh([]);", "misspelling of .push?"],
  ["return board(0);", "use [ ] for an element"],
  ["return baord;", "Did you mean board?"],
  ["return True;", "Did you mean true?"],
  ["for (i = 0; i < 2; i++) {}", "let i ="],
  ["for (let r = 0; r < 2; r++) {}\n  return r;", "The r of line 2 exists only inside"],
  ["const n = n + 1;", "n is used before its declaration"],
  [
    "const world = 1;\n  world = 2;\n  board++;",
    "const on line 2, so it cannot be given another value. Declare it with let",
  ],
  ["for (const i = 0; i < 2; i++) {}", "i is declared with const"],
  ["for (const row of board.length) {}", "for...of needs an array"],
  ["class A { add() {} go() { add(); } } new A().go();", "Write this.add."],
  ["class A { constructor(n) { this.n = n; } go() { return n; } } new A().go();", "Write this.n."],
  ["class A { #n; go() { return n; } } new A().go();", "Write this.#n."],
  ["class A { static N; } class B extends A { go() { return N; } } new B().go();", "Write B.N."],
  ["class A { add() {} } A.add();", "Make one with new A(...)"],
  ["class A {} A();", "Write new in front"],
  ['text[0] = "X";', "strings cannot be changed"],
  ["text.length = 0;", "strings cannot be changed"],
  ["class A { get length() {} } new A().length++;", ".length has a getter and no setter"],
  ['return confirm("Row?");', "use the kit's Scanner"],
  ["return new Array(-1);", "must be a whole number"],
  ["return board[1][0];", "in front of a [ or a dot"],
])("%j is explained alike by both engines", async (body, words) =>
  expect(await wordsFor(body)).toEqual(Array(2).fill(expect.stringContaining(words))),
);

test.each([
  ["new Set().add(text.nothing());", /Java/],
  ['text.nothing("a.equals(b)"); // .size()', /Java/],
  ["const o = { equals() {} }; o.equals(text.nothing());", /Java/],
  ["{ const total = 1; }\n  return totl;", /Did you mean/],
  ["class A { add() {} static go() { add(); } } A.go();", /this/],
  ["class A { static add() {} } A.add(text.nothing());", /new A/],
  ["Object.freeze(board)[0] = 1;", /strings/],
  ["return c;", /Did you mean/],
  ["const n = 1; Object.freeze({ n }).n = 2;", /let/],
])("%j gets no advice that is false of it", async (body, advice) =>
  expect(await wordsFor(body)).toEqual(Array(2).fill(expect.not.stringMatching(advice))),
);

test("the kit's exceptions say how to avoid them", () =>
  expect(
    textOf(explainError('InputMismatchException: nextInt found "a", not a whole number.')),
  ).toMatch("number. Ask hasNextInt() before"));
