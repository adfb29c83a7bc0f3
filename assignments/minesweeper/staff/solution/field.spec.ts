import { expect, test } from "@jest/globals";
import { Field } from "./field";

test("a mine at a corner counts", () => {
  expect(new Field("*.\n..").minesAround(1, 1)).toBe(1);
});

test("a mine is not its own neighbour", () => {
  expect(new Field("*.").minesAround(0, 0)).toBe(0);
});

test("an empty cell opens the cells beside it", () => {
  const strip = new Field("...*");
  strip.reveal(0, 0);
  expect(strip.open[0]).toEqual([true, true, true, false]);
});

test("a place outside is ignored", () => {
  const pair = new Field(".*");
  pair.reveal(5, 0);
  expect(pair.open[0]).not.toContain(true);
});

test("an open mine loses", () => {
  const pair = new Field(".*");
  pair.reveal(0, 1);
  expect(pair.status()).toBe("lost");
});
