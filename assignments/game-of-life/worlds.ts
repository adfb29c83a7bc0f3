// Checks of one call on one world, each of which is given the right answer.
import { ANYTHING, board, filled, type Expected, type Grid } from "@gridbook/grader";
import { expect } from "@jest/globals";
import { shown } from "./dialogue";
import {
  clearWorld,
  isNeighborAlive,
  nextGeneration,
  numNeighborsAlive,
  printWorld,
} from "./game-of-life";
import type { Count, Printout, Step } from "./recorded";

export const copyOf = (world: Grid): Grid => world.map((cells) => [...cells]);

/** Gives `use` a copy of the world, and expects the copy to be left as it was. */
function expectKept(world: Grid, use: (copy: Grid) => void): void {
  const copy = copyOf(world);
  use(copy);
  expect(copy).toBeGrid(world);
}

export function expectCleared(world: Grid): void {
  const empty = filled(world.length, world[0].length);
  clearWorld(world);
  expect(world).toBeGrid(empty);
}

export function expectLookup(world: Grid, row: number, col: number, isAlive: boolean): void {
  expectKept(world, (copy) => expect(isNeighborAlive(copy, row, col)).toBe(isAlive));
}

export function expectCount([world, row, col, count]: Count): void {
  expectKept(board(world), (copy) => expect(numNeighborsAlive(copy, row, col)).toBe(count));
}

function expectStepInto(newWorld: Grid, [current, next]: Step): void {
  expectKept(board(current), (currentWorld) => {
    nextGeneration(currentWorld, newWorld);
    expect(newWorld).toBeGrid(next);
  });
}

export function expectStep([current, next]: Step): void {
  const dead = board(next.replaceAll("@", "."));
  expectStepInto(dead, [current, next]);
}

/** Here newWorld starts out wrong in every cell, so each one has to be written. */
export function expectStepOverwrites([current, next]: Step): void {
  const opposite = board(next).map((cells) => cells.map((cell) => !cell));
  expectStepInto(opposite, [current, next]);
}

function expectLines([name, world, generation]: Printout, lines: Expected[]): void {
  expectKept(board(world), (copy) =>
    expect(() => printWorld(name, copy, generation)).toPrint(lines),
  );
}

export function expectHeadingAndRows(printout: Printout): void {
  const [, , , lines] = printout;
  expectLines(printout, [...shown(lines).slice(0, -1), ANYTHING]);
}

export function expectPrinted(printout: Printout): void {
  const [, , , lines] = printout;
  expectLines(printout, shown(lines));
}
