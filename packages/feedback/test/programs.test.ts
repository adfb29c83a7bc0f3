// Scripts, and the data files that any code may read.
import { published } from "../src/report/summary";
import { assign, assignFiles, failureOf, statuses } from "./fixture";

const TESTS = `import { program, says, typed } from "@gridbook/grader";
test("doubles", () => expect(program).toPrint([says("Number?"), typed("4"), says("Twice is 8")]));
test("needs no loop", () => {
  expect(program).toPrint([says("Number?"), typed("0"), says("Twice is 0")]);
  expect(program).not.toUse("loops");
});`;
const RIGHT = 'const n = Number(prompt("Number? "));\nconsole.log("Twice is", 2 * n);\n';
const OPENING =
  "const rl = readline.createInterface({ input: process.stdin, output: process.stdout });";

describe("a script", () => {
  let twice;
  beforeAll(async () => (twice = await assign(TESTS, RIGHT)));

  test.each([
    RIGHT,
    `import { print, Scanner } from "@gridbook/kit";
     function main() { print("Number? "); print("Twice is " + 2 * new Scanner().nextInt()); }
     main(); process.exit(); // The end`,
    `const readline = require("readline"); ${OPENING}
     rl.question("Number? ", (n) => { console.log("Twice is", 2 * n); rl.close(); });`,
    `import * as readline from "node:readline/promises"; ${OPENING}
     const n = await rl.question("Number? "); console.log("Twice is", 2 * n); rl.close(); export {};`,
    `import readline from "node:readline"; ${OPENING} rl.setPrompt("Number? "); rl.prompt();
     rl.on("line", (n) => { console.log("Twice is", 2 * n); rl.close(); });`,
    `process.stdout.write("Number? "); console.log("Twice is", 2 * require("fs").readFileSync(0, "utf8"));`,
    `const readline = require("readline"); ${OPENING} const lines = []; rl.output.write("Number? ");
     rl.on("line", (n) => lines.push(n)).on("close", () => console.log("Twice is", 2 * lines[0]));`,
    `let text = ""; process.stdout.write("Number? "); process.stdin.setEncoding("utf8");
     process.stdin.on("data", (more) => (text += more)).on("end", () => console.log("Twice is", 2 * text));`,
    `const readline = require("readline"); ${OPENING}
     rl.question("Number? ", (n) => { console.log("Twice is", 2 * n); rl.pause(); });`,
    `function main() { ${RIGHT} } module.exports = { main }; if (require.main === module) main();`,
  ])("passes as %s", async (source) => {
    expect(await twice.grade(source)).toMatchObject({ score: 2, notes: [] });
  });

  test("gets its line, and is not started while it only throws", async () => {
    const { suspect } = await twice
      .grading(RIGHT.replace("2 * n", "2 + n"))
      .explain("program doubles");
    expect(suspect.at.line).toBe(2);
    expect(statuses(await twice.grade('throw new Error("Not written yet");'))).toEqual([
      "not-started",
      "not-started",
    ]);
    expect(failureOf(await twice.grade(`${RIGHT}while (false);`)).kind).toBe("rule");
    expect((await twice.grade(RIGHT.replace("n);", "n;"))).problem.excerpt.line).toBe(2);
  });

  test("is played a turn at a time, though it waits", async () => {
    const playground = twice.playground(`import readline from "readline/promises"; ${OPENING}
      try { console.log(2 * (await rl.question("N? "))); } catch { console.log("caught"); }`);
    expect(await playground.play([])).toMatchObject({ events: [["out", "N? "]], wantsInput: true });
    expect((await playground.play(["4"])).events.at(-1)).toEqual(["out", "8\n"]);
  });

  test("reads to the end of the input", async () => {
    const { grade } = await assign(
      `import { END, program, says, typed } from "@gridbook/grader";
       test("adds", () => expect(program).toPrint([typed("1"), typed("2"), END, says("3")]));`,
      `const readline = require("readline"); ${OPENING} let sum = 0;
       rl.on("line", (n) => (sum += +n)).on("close", () => console.log(sum));`,
    );
    const whole =
      'console.log(require("fs").readFileSync(0, "utf8").split("\\n").reduce((a, n) => +n + a, 0));';
    expect([statuses(await grade()), statuses(await grade(whole))]).toEqual([
      ["passed"],
      ["passed"],
    ]);
  });
});

describe("data files", () => {
  const data = { "./levels/one.txt": "a\nb\n", "./staff/secret.txt": "hidden" };
  const withBody = (body) => ({
    "count.ts": `import fs from "node:fs"; import path from "path"; import readline from "readline";
      export async function count(name) { ${body} }`,
  });
  const RIGHT = withBody('return fs.readFileSync(path.join(__dirname, name), "utf8").length;');
  const TESTS = `import { readFileSync } from "node:fs"; import { count } from "./count";
    test("counts", async () => {
      expect(readFileSync(__dirname + "/staff/secret.txt", "utf8")).toBe("hidden");
      expect(await count("levels/one.txt")).toBe(readFileSync("levels/one.txt", "utf8").length);
    });`;

  test.each([
    ["return fs.readFileSync(name).toString().length;", undefined],
    ['return (await fs.promises.readFile("./" + name, "utf8")).length;', undefined],
    [
      'return new Promise((go) => fs.readFile(name, "utf8", (_, text) => go(text.length)));',
      undefined,
    ],
    [
      "let n = 0; for await (const line of readline.createInterface({ input: fs.createReadStream(name) })) n += 2; return n;",
      undefined,
    ],
    ['return fs.readFileSync("staff/secret.txt");', /ENOENT/],
    ['return fs.readFileSync("/etc/passwd");', /ENOENT/],
    ['return fs.readFileSync("../assignment/count.ts");', /ENOENT/],
    ['return fs.readdirSync(".").join();', /returned "levels",/],
    ['fs.writeFileSync(name, "");', /can only be read/],
  ])("%s", async (body, message) => {
    const { grading } = await assignFiles(TESTS, RIGHT, { data });
    const [check] = published(await grading(withBody(body)).report("")).functions[0].checks;
    expect(check.message).toEqual(message && expect.stringMatching(message));
  });
});
