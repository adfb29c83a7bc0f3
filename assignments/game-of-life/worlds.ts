// Checks of one call on any world, with the right answer worked out by the model.
import { allGrids, ANYTHING, filled, forAll, grids, type Grid } from "@gridbook/grader";
import { expect } from "@jest/globals";
import { headingAndRows, shown } from "./dialogue";
import {
  clearWorld,
  isNeighborAlive,
  nextGeneration,
  numNeighborsAlive,
  printWorld,
} from "./game-of-life";
import { Field } from "./demo/model";

export const copyOf = (world: Grid): Grid => world.map((cells) => [...cells]);

export const nextOf = (world: Grid): Grid => Field.of(world).step().toGrid();

export function crowdAt(world: Grid, row: number, col: number): number {
  const field = Field.of(world);
  return field.crowd(field.index(row, col));
}

/** The world inside two rings of dead cells, where no edge can matter. */
export function framed(world: Grid): Grid {
  return filled(
    world.length + 4,
    world[0].length + 4,
    (row, col) => world[row - 2]?.[col - 2] === true,
  );
}

/** Every small world, smallest first. Then random ones, wider and taller than the Config size. */
export function forManyWorlds(
  check: (world: Grid) => void,
  { allUpToCells, randomRuns }: { allUpToCells: number; randomRuns: number },
): void {
  for (const world of allGrids(allUpToCells)) check(world);
  forAll(grids({ rows: [1, 4], cols: [11, 13] }), check, randomRuns);
  forAll(grids({ rows: [11, 13], cols: [1, 4] }), check, randomRuns);
}

/** Gives `use` a copy of the world, and expects the copy to be left as it was. */
export function expectKept(world: Grid, use: (copy: Grid) => void): void {
  const copy = copyOf(world);
  use(copy);
  expect(copy).toBeGrid(world);
}

export function expectCleared(world: Grid): void {
  const empty = filled(world.length, world[0].length);
  clearWorld(world);
  expect(world).toBeGrid(empty);
}

export function expectLookup(world: Grid, row: number, col: number): void {
  const isAlive = world[row]?.[col] === true;
  expectKept(world, (copy) => expect(isNeighborAlive(copy, row, col)).toBe(isAlive));
}

export function expectCount(world: Grid, row: number, col: number): void {
  const count = crowdAt(world, row, col);
  expectKept(world, (copy) => expect(numNeighborsAlive(copy, row, col)).toBe(count));
}

export function expectStep(world: Grid, newWorld = filled(world.length, world[0].length)): void {
  expectKept(world, (currentWorld) => {
    nextGeneration(currentWorld, newWorld);
    expect(newWorld).toBeGrid(nextOf(world));
  });
}

/** Here newWorld starts out wrong in every cell, so each one has to be written. */
export function expectStepOverwrites(world: Grid): void {
  const opposite = nextOf(world).map((cells) => cells.map((cell) => !cell));
  expectStep(world, opposite);
}

export function expectHeadingAndRows(name: string, world: Grid, generation: number): void {
  const lines = [...headingAndRows(name, world, generation), ANYTHING];
  expectKept(world, (copy) => expect(() => printWorld(name, copy, generation)).toPrint(lines));
}

export function expectPrinted(name: string, world: Grid, generation: number): void {
  const lines = shown(name, world, generation);
  expectKept(world, (copy) => expect(() => printWorld(name, copy, generation)).toPrint(lines));
}
