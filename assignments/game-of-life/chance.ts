// The statistical checks of initializeRandomWorld. docs/chance.md bounds their false alarms.
import { cellsOf, fail, intact, isPlausible, range, type Grid } from "@gridbook/grader";
import { initializeRandomWorld } from "./game-of-life";
import { copyOf } from "./worlds";

const CHANCE = 0.25;

/** What `count` calls make of copies of `start`. */
export function randomWorlds(count: number, start: Grid): Grid[] {
  return range(1, count).map(() => {
    const world = copyOf(start);
    initializeRandomWorld(world);
    return intact(world);
  });
}

const countOf = (cells: boolean[]): number => cells.filter(Boolean).length;
const cellsIn = (worlds: Grid[]): boolean[] => ([] as boolean[]).concat(...worlds.flat());

export function shareAlive(worlds: Grid[]): number {
  return countOf(cellsIn(worlds)) / cellsIn(worlds).length;
}

export const isUniform = (world: Grid): boolean => new Set(world.flat()).size === 1;

function expectRate(worlds: Grid[], outcomes: boolean[], chance: number, what: string): void {
  if (isPlausible(countOf(outcomes), outcomes.length, chance)) return;
  // A share of all the calls would mislead beside a world that is full or empty.
  if (worlds.every(isUniform) && !isUniform(worlds.flat()))
    fail(
      `In each of ${worlds.length} calls, every cell got the same value: all alive, or all dead. Each cell needs a draw of its own.`,
      worlds[0],
    );
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const seen = percent(countOf(outcomes) / outcomes.length);
  fail(
    `In ${worlds.length} calls, ${seen} of ${what}. About ${percent(chance)} should be.`,
    worlds[0],
  );
}

export function expectQuarterAlive(worlds: Grid[]): void {
  expectRate(worlds, cellsIn(worlds), CHANCE, "the cells were alive");
}

/** No cell may depend on how it started, on its place, or on the other cells. */
export function expectIndependentCells(starts: Grid[]): void {
  const all: Grid[] = [];
  for (const start of starts) {
    const worlds = randomWorlds(80, start);
    all.push(...worlds);
    expectQuarterAlive(worlds);
    for (const [row, col] of cellsOf(start)) {
      const outcomes = worlds.map((world) => world[row][col]);
      expectRate(worlds, outcomes, CHANCE, `the worlds were alive at [${row}][${col}]`);
    }
  }

  // The pairs do not overlap, so that each is an independent trial.
  for (const [down, right, where] of [
    [0, 1, "side by side"],
    [1, 0, "one above the other"],
  ] as const) {
    const pairs: boolean[] = [];
    for (const world of all) {
      for (let row = down; row < world.length; row += 1 + down)
        for (let col = right; col < world[row].length; col += 1 + right)
          pairs.push(world[row][col] && world[row - down][col - right]);
    }
    expectRate(all, pairs, CHANCE ** 2, `the pairs of cells ${where} were both alive`);
  }
  if (new Set(all.map((world) => countOf(cellsIn([world])))).size < 3)
    fail(
      "The number of live cells hardly ever changes. With a draw for each cell, it would vary.",
      all[0],
    );
}
