import { stubOf } from "@gridbook/course/starter";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { BIN, ENV, folderWith, gridbook, reference, variant } from "../helpers";

const play = (source, input) =>
  gridbook(["play", "lights-out", "--file", "mine.ts"], {
    cwd: folderWith({ "mine.ts": source }),
    input,
  });

test("the original assignment's two-move game, character for character", () => {
  const initBoard = "toggleLights(board, 2, 1); toggleLights(board, 2, 0);";
  expect(play(`${variant({ initBoard })}main([]);`, "3 2\n3 1\n").stdout).toBe(`\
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
    gridbook(["play", "game-of-life", "--solution", ...flags], { input: "5\n" }).stdout;
  expect(world()).toContain(".......@..\n.@.@@@....");
  expect(world("--seed", "123")).toBe(world());
  expect(world("--seed", "4")).not.toBe(world());
});

test("the end of input leaves quietly", () => {
  expect(play(reference(), "x\n")).toMatchObject({ status: 0, stderr: "" });
});

test("Ctrl-C leaves quietly", async () => {
  const child = spawn(process.execPath, [BIN, "play", "lights-out", "--solution"], { env: ENV });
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
  [variant({ printBoard: "board[9][0];" }), /stopped on line \d+[^]*> +\d+ \| board\[9\]/],
])("a program that cannot go on says why (%#)", (source, message) => {
  expect(play(source, "")).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
