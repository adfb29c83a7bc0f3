import { spawnSync } from "node:child_process";
import { BIN, ENV, folderWith, gradeText, gridbook, variant } from "../helpers";

/** The misspelling never runs, so only the compiler can see it. */
const MISSPELT = variant({
  isSolution: "const same = (x) => x; return board.length > 9 ? same(board.lenght) : board[0][0];",
});

test("the compiler's complaints about a failed function follow the report", () => {
  const { stdout } = gradeText(`const unused: string = 1;\n${MISSPELT}`);
  const [report, types] = stdout.split("\nTypes  ");
  expect(report).toContain("Score");
  expect(types.replace(/\s+/g, " ")).toMatch(
    /^[^.]+\. In isSolution, line \d+: A grid of booleans has no \.lenght\. Did you mean \.length\? $/,
  );
  expect(gradeText(MISSPELT, ["--format", "json"]).stdout).not.toContain("Did you mean");
});

test("without TypeScript the report stands alone, and --types says what to do", () => {
  const hide = `const Module = require("node:module"); const resolve = Module._resolveFilename;
    Module._resolveFilename = (name, ...rest) => name === "typescript" ? resolve(name, { paths: [] }) : resolve(name, ...rest);`;
  const cwd = folderWith({ "mine.ts": MISSPELT, "hide.cjs": hide });
  const run = (...flags) =>
    spawnSync(
      process.execPath,
      ["--require", "./hide.cjs", BIN, "grade", "lights-out", "--file", "mine.ts", ...flags],
      { cwd, env: ENV, encoding: "utf8" },
    );
  expect(run()).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.not.stringMatching("Types"),
  });
  expect(run("--types")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching("needs TypeScript"),
  });
});

test("a pass shows what it logged", () => {
  const source = variant({
    isSolution: "console.log(board); return !board.flat().includes(true);",
  });
  expect(gradeText(source).stdout).toMatch(
    /passed, isSolution\(board\) printed\n(?: {2}│ .*\n){6}\n/,
  );
});

test("play names a Java habit", () => {
  const cwd = folderWith({ "mine.ts": variant({ main: 'System.out.println("Hi");' }) });
  const { stderr } = gridbook(["play", "lights-out", "--file", "mine.ts"], { cwd });
  expect(stderr.replace(/\s+/g, " ")).toContain(
    "System.out is Java's. In TypeScript, write print(x)",
  );
});
