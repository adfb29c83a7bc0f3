import { stubOf } from "@gridbook/course/starter";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { BIN, ENV, folderWith, gridbook, reference, variant } from "../helpers";
import { newCourse } from "./course-helpers";

const play = (source, input, ...flags) =>
  gridbook(["play", "lights-out", "--file", "mine.ts", ...flags], {
    cwd: folderWith({ "mine.ts": source }),
    input,
  });

describe.each([
  ["in the sandbox", []],
  ["on plain Node", ["--debug"]],
])("%s", (_, mode) => {
  test("the original assignment's two-move game, character for character", () => {
    const initBoard = "toggleLights(board, 2, 1); toggleLights(board, 2, 0);";
    expect(play(`${variant({ initBoard })}main([]);`, "3 2\n3 1\n", ...mode).stdout).toBe(`\
Turn off all of the lights. (. = off, @ == on).
     1  2  3  4
  1  .  .  .  .
  2  @  @  .  .
  3  .  .  @  .
  4  @  @  .  .
---------------
Enter row and column: 3 2
     1  2  3  4
  1  .  .  .  .
  2  @  .  .  .
  3  @  @  .  .
  4  @  .  .  .
---------------
Enter row and column: 3 1
     1  2  3  4
  1  .  .  .  .
  2  .  .  .  .
  3  .  .  .  .
  4  .  .  .  .
---------------
You solved the puzzle in 2 moves.
`);
  });

  test("--seed replaces the seed in Config", () => {
    const world = (...flags) =>
      gridbook(["play", "game-of-life", "--solution", ...mode, ...flags], { input: "5\n" }).stdout;
    expect(world()).toContain(".......@..\n.@.@@@....");
    expect(world("--seed", "123")).toBe(world());
    expect(world("--seed", "4")).not.toBe(world());
  });

  test("the end of input leaves quietly", () => {
    expect(play(reference(), "x\n", ...mode)).toMatchObject({ status: 0, stderr: "" });
  });

  test("Ctrl-C leaves quietly", async () => {
    const child = spawn(process.execPath, [BIN, "play", "lights-out", "--solution", ...mode], {
      env: ENV,
    });
    let complaints = "";
    child.stderr.on("data", (text) => (complaints += text));
    // As a person does: once it waits. A signal in the instant before the read is not seen until that ends.
    for await (const [text] of on(child.stdout, "data")) if (`${text}`.endsWith("column: ")) break;
    await setTimeout(1000);
    child.kill("SIGINT");
    expect([...(await once(child, "close")), complaints]).toEqual([0, null, ""]);
  });

  test.each([
    [stubOf(reference()), /main is not written yet/],
    [variant({ printBoard: "board[9][0];" }), /stopped.* on line \d+[^]*> +\d+ \| board\[9\]/],
  ])("a program that cannot go on says why (%#)", (source, message) => {
    expect(play(source, "", ...mode)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

test("a file reaches the machine only with --debug", () => {
  const marker = path.join(folderWith(), "marker.txt");
  const source = variant({
    main: `process.getBuiltinModule("node:fs").writeFileSync(${JSON.stringify(marker)}, "");`,
  });
  expect(play(source, "").status).toBe(2);
  expect(existsSync(marker)).toBe(false);
  expect(play(source, "", "--debug").status).toBe(0);
  expect(existsSync(marker)).toBe(true);
});

test("an endless loop is stopped, and shown", () => {
  const { status, stderr } = play(variant({ printBoard: "while (board.length > 0) {}" }), "");
  expect(status).toBe(2);
  expect(stderr).toMatch(/> +\d+ \| while \(board.length > 0\)/);
});

test("each game is another, unless it has a seed", () => {
  const start = (...flags) => play(reference(), "", ...flags).stdout;
  expect(new Set([start(), start(), start()]).size).toBeGreaterThan(1);
  expect(start("--seed", "7")).toBe(start("--seed", "7"));
});

test("a script that reads to the end of its input gives its answer", () => {
  const { cwd } = newCourse({
    "assignments/count/staff/solution.js": `const text = require("fs").readFileSync(0, "utf8");
console.log(text.trim().split("\\n").length + " lines");`,
    "assignments/count/count.test.js": `const { END, program, says, typed } = require("@gridbook/grader");
test("counts", () => expect(program).toPrint([typed("a"), END, says("1 lines")]));`,
  });
  const options = { cwd, bin: "bin/gridbook.js", input: "a\nb\n" };
  expect(gridbook(["play", "count", "--solution"], options).stdout).toBe("a\nb\n2 lines\n");
});
