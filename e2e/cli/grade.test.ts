import { stubOf } from "@gridbook/course/starter";
import { readFileSync } from "node:fs";
import path from "node:path";
import {
  folderWith,
  gradeText,
  gridbook,
  reference,
  ROOT,
  run,
  UNCHECKED,
  variant,
} from "../helpers";

const widest = (text) => Math.max(...text.split("\n").map((line) => line.length));

test("both references score 100", () => {
  const reports = JSON.parse(gridbook(["grade", "--solution", "--format", "json"]).stdout);
  expect(
    reports.filter(({ assignment }) => /^(game-of-life|lights-out)$/.test(assignment)),
  ).toMatchObject([
    { version: 1, assignment: "game-of-life", seed: 1, score: 100, maxScore: 100 },
    { version: 1, assignment: "lights-out", seed: 1, score: 100, maxScore: 100 },
  ]);
});

test.each(["lights-out", "game-of-life"])(
  "the %s stub scores 0 and says where to start",
  (slug) => {
    const { stdout, status } = gradeText(stubOf(reference(slug)), [], { slug });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Score {2}0\/100[^]*Open mine.ts and start with/);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
  },
);

test.each([
  ["an exception", UNCHECKED],
  [
    "wrong cells",
    variant({ toggleLights: 'console.log("at", row); toggleOneLight(board, row, col);' }),
  ],
  ["wrong output", variant({ printBoard: 'println("    1  2  3  4");' })],
  ["an endless loop", variant({ toggleOneLight: "while (true) {}" })],
  ["a syntax error", variant({ isSolution: "return (true;" })],
])("the report for %s", (_, source) => {
  const { stdout, status } = gradeText(source);
  expect(status).toBe(0);
  // The closing command has the way to this checkout in it.
  expect(stdout.replace(/ {7}node [^]*/, "")).toMatchSnapshot();
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test("NO_COLOR wins over FORCE_COLOR", () => {
  const print = (env) => gradeText(UNCHECKED, ["--only", "isSolution"], { env }).stdout;
  expect(print({ FORCE_COLOR: "1" })).toContain("\x1b[");
  expect(print({ FORCE_COLOR: "1", NO_COLOR: "1" })).not.toContain("\x1b");
});

test("--only, --seed, --output and --min-score work together", () => {
  const flags = "--only toggleOneLight --seed 9 --format json --output out/r.json --min-score 9";
  const { cwd, status } = gradeText(UNCHECKED, flags.split(" "));
  expect(status).toBe(1);
  expect(JSON.parse(readFileSync(path.join(cwd, "out/r.json"), "utf8"))).toMatchObject({
    seed: 9,
    score: 8,
    maxScore: 15,
    functions: [{ name: "toggleOneLight", status: "failed" }],
  });
});

test("under pnpm, a path starts where the user is", () => {
  const env = {
    INIT_CWD: folderWith({ "mine.ts": UNCHECKED }),
    npm_package_json: path.join(ROOT, "package.json"),
    npm_lifecycle_script: "node bin/gridbook.js grade",
  };
  const { stdout } = gridbook(["grade", "lights-out", "--file", "mine.ts"], { cwd: ROOT, env });
  expect(stdout).toContain("Score  93/100");
});

test.each([
  ["grade lightsout", "Did you mean lights-out?"],
  ["grade lights-out --file mien.ts", "Did you mean mine.ts?"],
  ["grade --file mine.ts", "Say which assignment"],
  ["grade lights-out --file mine.ts --only issolution", "Did you mean isSolution?"],
  ["grade lights-out --file mine.ts --output mine.ts", "would overwrite the code"],
  ["grade lights-out --file mine.ts --solution", "cannot be used with"],
  ["grade lights-out --seed x", "Give a whole number"],
])("%s is refused, and loses nothing", (command, message) => {
  const cwd = folderWith({ "mine.ts": UNCHECKED });
  const { stderr, status } = gridbook(command.split(" "), { cwd });
  expect([status, stderr.replace(/\s+/g, " ")]).toEqual([2, expect.stringContaining(message)]);
  expect(readFileSync(path.join(cwd, "mine.ts"), "utf8")).toBe(UNCHECKED);
});

test("plain jest has a describe per function and a test per check", () => {
  const jest = path.join(ROOT, "node_modules/jest/bin/jest.js");
  const { stdout } = run(process.execPath, [jest, "lights-out", "-t", "isSolution", "--json"], {
    cwd: ROOT,
  });
  const ran = JSON.parse(stdout).testResults[0].assertionResults.filter(
    ({ status }) => status !== "pending",
  );
  expect(ran.map(({ fullName }) => fullName)).toEqual([
    "isSolution tells a dark board from a well lit one (4 points)",
    "isSolution notices a light wherever it is (6 points)",
  ]);
});

test("a main that would crash for want of rows is not saved by the stand-in for initBoard", () => {
  const source = reference().replace("board = createDarkBoard()", "board: boolean[][] = []");
  const { functions } = JSON.parse(gradeText(source, ["--format", "json"]).stdout);
  expect(functions.at(-1)).toMatchObject({ name: "main", score: 0 });
  expect(functions.at(-1).checks[1].message).toContain("a board without its 4 rows");
});
