// The statistical checks of initializeRandomWorld. docs/grading.md bounds their false alarms.
import {
  cellsOf,
  filled,
  isPlausible,
  range,
  type Grid,
  type Run,
  type Trial,
} from "@gridbook/grader";

const CHANCE = 0.25;

export interface Sample {
  run: Run;
  world: Grid;
}

export function sample(t: Trial, count: number, start: Grid): Sample[] {
  return range(1, count).map(() => {
    const run = t.call(start);
    return { run, world: run.grid("world") };
  });
}

const countOf = (cells: boolean[]): number => cells.filter(Boolean).length;
const cellsIn = (samples: Sample[]): boolean[] =>
  ([] as boolean[]).concat(...samples.flatMap(({ world }) => world));

export function shareAlive(samples: Sample[]): number {
  return countOf(cellsIn(samples)) / cellsIn(samples).length;
}

function expectRate(samples: Sample[], outcomes: boolean[], chance: number, what: string): void {
  if (isPlausible(countOf(outcomes), outcomes.length, chance)) return;
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const seen = percent(countOf(outcomes) / outcomes.length);
  samples[0].run.failWith(
    "world",
    `In ${samples.length} calls, ${seen} of ${what}. About ${percent(chance)} should be.`,
  );
}

export function expectFairChance(t: Trial): void {
  const samples = [...sample(t, 4, filled(5, 5)), ...sample(t, 80, filled(10, 10))];
  expectRate(samples, cellsIn(samples), CHANCE, "the cells were alive");
}

export function expectIndependence(t: Trial): void {
  const all: Sample[] = [];
  for (const start of [filled(5, 11, true), filled(11, 5, false)]) {
    const samples = sample(t, 80, start);
    all.push(...samples);
    expectRate(samples, cellsIn(samples), CHANCE, "the cells were alive");
    for (const [row, col] of cellsOf(start)) {
      expectRate(
        samples,
        samples.map(({ world }) => world[row][col]),
        CHANCE,
        `the worlds were alive at [${row}][${col}]`,
      );
    }
  }

  // The pairs do not overlap, so that each is an independent trial.
  for (const [down, right, where] of [
    [0, 1, "side by side"],
    [1, 0, "one above the other"],
  ] as const) {
    const pairs: boolean[] = [];
    for (const { world } of all) {
      for (let row = down; row < world.length; row += 1 + down)
        for (let col = right; col < world[row].length; col += 1 + right)
          pairs.push(world[row][col] && world[row - down][col - right]);
    }
    expectRate(all, pairs, CHANCE ** 2, `the pairs of cells ${where} were both alive`);
  }
  if (
    new Set(all.map(({ world }) => world.reduce((sum, cells) => sum + countOf(cells), 0))).size < 3
  ) {
    all[0].run.failWith(
      "world",
      "The number of live cells hardly ever changes. With a draw for each cell, it would vary.",
    );
  }
}
