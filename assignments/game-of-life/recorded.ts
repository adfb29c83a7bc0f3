// The right answers for the longer lists of cases. Nothing here works one out. Each `recorded` ran
// once on the instructors' solution, and a grade reads what it gave from the __snapshots__ folder.
// In each list the small worlds come first, so that a failure is shown on a small one.
import {
  allGrids,
  board,
  cellsOf,
  filled,
  grids,
  observe,
  pictureOf,
  range,
  recorded,
  restart,
  spots,
  typeLines,
  type Grid,
  type Setup,
  type Sizes,
} from "@gridbook/grader";
import fc from "fast-check";
import { main, nextGeneration, numNeighborsAlive, printWorld } from "./game-of-life";

/** A world as text, in which a / starts the next row. `board(picture)` makes an array from it. */
export type Picture = string;

const bySize = (one: Grid, other: Grid): number => one.flat().length - other.flat().length;

const randomWorlds = (count: number, sizes: Sizes): Grid[] =>
  fc.sample(grids(sizes), count).sort(bySize);

// One cell longer than the size in Config, and alive only there.
const WIDE_STRIP = "..........@";
const TALL_STRIP = "././././././././././@";

/** Wider, and then taller, than the size in Config. */
const longWorlds = (count: number): Grid[] => [
  board(WIDE_STRIP),
  board(TALL_STRIP),
  ...randomWorlds(count, { rows: [1, 4], cols: [11, 13] }),
  ...randomWorlds(count, { rows: [11, 13], cols: [1, 4] }),
];

/** Gives a pattern in a world of some size. `smallest` is the one of 5 by 5, which the test writes out. */
export function recordedPatterns(
  name: string,
  smallest: Picture,
  initialize: (world: Grid) => void,
): (rows: number, cols: number) => Picture {
  // prettier-ignore
  const sizes = [[5, 6], [6, 5], [10, 10], [5, 13], [13, 5], [11, 12]];
  const pictures = recorded(name, () =>
    sizes.map(([rows, cols]): [string, Picture] => {
      const world = filled(rows, cols);
      initialize(world);
      return [`${rows}x${cols}`, pictureOf(world)];
    }),
  );
  const bySides = Object.fromEntries([["5x5", smallest], ...pictures]);
  return (rows, cols) => bySides[`${rows}x${cols}`];
}

/** A cell of a world, and how many live neighbours it has. */
export type Count = [world: Picture, row: number, col: number, count: number];

function countAt(world: Grid, row: number, col: number): Count {
  return [pictureOf(world), row, col, numNeighborsAlive(world, row, col)];
}

const countsIn = (world: Grid): Count[] => cellsOf(world).map((cell) => countAt(world, ...cell));

export const INNER_COUNTS = recorded("counts at inner cells", () => {
  // Each place of a 3x3 block alone, and then filling up, gives every count from 0 to 8.
  const only = (n: number): Grid => filled(3, 3, (row, col) => row * 3 + col === n);
  const first = (n: number): Grid => filled(3, 3, (row, col) => row * 3 + col < n);
  const blocks = [...range(0, 8).map(only), ...range(0, 9).map(first)];
  const larger = randomWorlds(12, { rows: [5, 6], cols: [5, 6] });
  return [
    ...blocks.map((world) => countAt(world, 1, 1)),
    ...larger.flatMap((world) => [countAt(world, 2, 3), countAt(world, 3, 1)]),
  ];
});

export const EDGE_COUNTS = recorded("counts at the edges", () => {
  const random = fc.sample(spots({ rows: [1, 12], cols: [1, 12] }), 20);
  random.sort((one, other) => bySize(one.grid, other.grid));
  return [
    ...allGrids(4).flatMap(countsIn),
    countAt(board(TALL_STRIP), 9, 0),
    countAt(board(WIDE_STRIP), 0, 9),
    ...random.map(({ grid, row, col }) => countAt(grid, row, col)),
    countAt(filled(13, 2, true), 12, 1),
    countAt(filled(2, 13, true), 1, 12),
  ];
});

/** A world, and its next generation. */
export type Step = [current: Picture, next: Picture];

function stepOf(world: Grid): Step {
  const newWorld = filled(world.length, world[0].length);
  nextGeneration(world, newWorld);
  return [pictureOf(world), pictureOf(newWorld)];
}

/** The world inside two rings of dead cells, where no edge can matter. */
function framed(picture: Picture): Grid {
  const rows = picture.split("/").map((row) => `..${row}..`);
  const dead = ".".repeat(rows[0].length);
  return board([dead, dead, ...rows, dead, dead].join("/"));
}

export const INNER_STEPS = recorded("steps away from the edge", () => {
  const patterns = [
    "@",
    "@@/@.",
    "@@/@@",
    ".../@@@/...",
    ".@./..@/@@@",
    "@@@/@@@/@@@",
    "@@@/@.@/@@@",
  ];
  return patterns.map(framed).map(stepOf);
});

export const EDGE_STEPS = recorded("steps up to the edges", () => {
  const small = randomWorlds(8, { rows: [1, 6], cols: [1, 6] });
  const full = [filled(2, 13, true), filled(13, 2, true), filled(11, 12, true)];
  return [...allGrids(4), ...small, ...longWorlds(4), ...full].map(stepOf);
});

export const OVERWRITING_STEPS = recorded("steps into a used world", () => {
  const small = randomWorlds(6, { rows: [1, 6], cols: [1, 6] });
  return [...allGrids(3), ...small, filled(2, 13, true), filled(13, 2, true)].map(stepOf);
});

/** The arguments of a call of printWorld, and the lines that it prints. */
export type Printout = [name: string, world: Picture, generation: number, lines: string[]];

function printoutOf(name: string, world: Grid, generation: number): Printout {
  const { lines } = observe(() => printWorld(name, world, generation));
  return [name, pictureOf(world), generation, lines.map(({ text }) => text)];
}

export const BOAT_PRINTOUTS = recorded("printouts of a boat", () =>
  [...allGrids(3), ...longWorlds(2)].map((world) => printoutOf("Boat", world, 7)),
);

export const COUNTED_PRINTOUTS = recorded("printouts with each count", () => [
  ...[...allGrids(3), ...longWorlds(2)].map((world) => printoutOf("Glider", world, 0)),
  printoutOf("R-pentomino", filled(11, 11, true), 120),
]);

/** Live cells along every edge, so that a step in a world of the wrong size shows. */
const NOT_SO_RANDOM = filled(10, 10, (row, col) => (row * row + col * 3 + row * col) % 7 < 3);

/** Replaces `initializeRandomWorld`, so that choice 5 gives a known world. */
export const KNOWN_RANDOM_WORLD: Setup = {
  standIns: {
    initializeRandomWorld: (world: Grid): void =>
      NOT_SO_RANDOM.forEach((cells, row) =>
        Object.assign(world[row], cells.slice(0, world[row].length)),
      ),
  },
};

/** A heading, ten rows and a count. */
const LINES_OF_A_WORLD = 12;

/** The lines that `main` prints for each generation, when Enter is pressed `steps` times. */
function generationsOf(choice: string, steps: number): string[][] {
  restart(KNOWN_RANDOM_WORLD);
  typeLines(choice, ...Array<string>(steps).fill(""), "end", "9");
  const lines = observe(() => main([])).lines.map(({ text }) => text);
  return range(0, steps).map((generation) => {
    const heading = lines.findIndex((line) => line.endsWith(`generation: ${generation}`));
    return lines.slice(heading, heading + LINES_OF_A_WORLD);
  });
}

/** By each choice on the menu. */
export const GENERATIONS: Record<string, string[][]> = {
  1: recorded("generations of the glider", () => generationsOf("1", 3)),
  2: recorded("generations of the beacon", () => generationsOf("2", 1)),
  3: recorded("generations of the boat", () => generationsOf("3", 0)),
  4: recorded("generations of the r-pentomino", () => generationsOf("4", 1)),
  5: recorded("generations of a random world", () => generationsOf("5", 1)),
};

/** For the hints. It is lopsided, with life on every edge, so that different mistakes give different results. */
export const PROBE = "@@@../@...@/..@.@/.@..@/.@@..";

/** The probe with a copy of its opposite edge on each side. */
function tiledProbe(): Grid {
  const probe = board(PROBE);
  return filled(7, 7, (row, col) => probe[(row + 4) % 5][(col + 4) % 5]);
}

/** The counts are those of the probe's cells, row by row. */
export const FOR_HINTS = recorded("for the hints", () => {
  const cells = cellsOf(board(PROBE));
  return {
    counts: cells.map(([row, col]) => numNeighborsAlive(board(PROBE), row, col)),
    wrappedCounts: cells.map(([row, col]) => numNeighborsAlive(tiledProbe(), row + 1, col + 1)),
    step: stepOf(board(PROBE)),
    printout: printoutOf("Boat", filled(10, 10, true), 7),
  };
});
