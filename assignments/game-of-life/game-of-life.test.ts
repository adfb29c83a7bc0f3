// What each function has to do. In a picture, @ is a live cell and . is a dead one.
// Most tests start with an example that you can work out by hand, and then try many more worlds.
import {
  allGrids,
  allowSteps,
  board,
  cellsOf,
  fail,
  filled,
  forAll,
  grids,
  oneOfEach,
  restart,
  spots,
  transcript,
  type Grid,
} from "@gridbook/grader";
import { describe, expect, test } from "@jest/globals";
import { expectIndependentCells, expectQuarterAlive, randomWorlds } from "./chance";
import {
  anyOf,
  NOT_ON_MENU,
  PATTERN,
  refusals,
  simulation,
  simulations,
  visit,
  WORD,
  type Scene,
} from "./dialogue";
import {
  clearWorld,
  createNewWorld,
  initializeBeacon,
  initializeBoat,
  initializeGlider,
  initializeRpentomino,
  isCellLivingInNextGeneration,
  isNeighborAlive,
  main,
  nextGeneration,
  numNeighborsAlive,
  printWorld,
} from "./game-of-life";
import * as hints from "./hints";
import {
  BOAT_PRINTOUTS,
  COUNTED_PRINTOUTS,
  EDGE_COUNTS,
  EDGE_STEPS,
  INNER_COUNTS,
  INNER_STEPS,
  KNOWN_RANDOM_WORLD,
  OVERWRITING_STEPS,
  recordedPatterns,
} from "./recorded";
import {
  expectCleared,
  expectCount,
  expectHeadingAndRows,
  expectLookup,
  expectPrinted,
  expectStep,
  expectStepOverwrites,
} from "./worlds";

/** Enough for `nextGeneration` in the slowest accepted style, several times over. */
const GENERATION_STEPS = 6_000_000;

describe("createNewWorld", () => {
  test("makes a square world of dead cells (4 points)", () => {
    expect(createNewWorld(2, 2)).toBeGrid(`
      . .
      . .
    `);

    for (const size of [1, 2, 3, 10, 12])
      expect(createNewWorld(size, size)).toBeGrid(filled(size, size));
  });

  test("makes a new world of any shape on each call (4 points)", () => {
    expect(createNewWorld(2, 3)).toBeGrid(`
      . . .
      . . .
    `);

    const earlier = new Set<unknown>();
    // prettier-ignore
    const sizes = [[1, 2], [2, 1], [2, 3], [2, 3], [1, 15], [15, 1], [10, 10], [10, 10], [11, 13]];
    for (const [rows, cols] of sizes) {
      const world = createNewWorld(rows, cols);
      expect(world).toBeGrid(filled(rows, cols));
      for (const array of [world, ...world]) {
        if (earlier.has(array))
          fail("It returned an array that an earlier call had already returned.");
        earlier.add(array);
      }
    }
  });

  hints.forCreateNewWorld();
});

describe("clearWorld", () => {
  test("clears a square world (2 points)", () => {
    const world = board(`
      @ @
      @ @
    `);
    clearWorld(world);
    expect(world).toBeGrid(`
      . .
      . .
    `);

    for (const size of [1, 2, 5, 10]) expectCleared(filled(size, size, true));
  });

  test("clears a world of any shape (3 points)", () => {
    const world = board("@ . @");
    clearWorld(world);
    expect(world).toBeGrid(". . .");

    for (const each of allGrids(3)) expectCleared(each);
    forAll(grids({ rows: [1, 4], cols: [11, 13] }), expectCleared, 3);
    forAll(grids({ rows: [11, 13], cols: [1, 4] }), expectCleared, 3);
    expectCleared(filled(13, 12, true));
  });
});

describe("initializeGlider", () => {
  const glider = `
    . . . . .
    . @ . . .
    . . @ @ .
    . @ @ . .
    . . . . .
  `;
  testPattern("glider", glider, (world) => initializeGlider(world));
});

describe("initializeBeacon", () => {
  const beacon = `
    . . . . .
    . @ @ . .
    . @ . . .
    . . . . @
    . . . @ @
  `;
  testPattern("beacon", beacon, (world) => initializeBeacon(world));
});

describe("initializeBoat", () => {
  const boat = `
    . . . . .
    . @ @ . .
    . @ . @ .
    . . @ . .
    . . . . .
  `;
  testPattern("boat", boat, (world) => initializeBoat(world));
});

describe("initializeRpentomino", () => {
  const pentomino = `
    . . . . .
    . . @ @ .
    . @ @ . .
    . . @ . .
    . . . . .
  `;
  testPattern("r-pentomino", pentomino, (world) => initializeRpentomino(world));
});

/** The two tests of each pattern: it ends up in the top left corner, and all else is dead. */
function testPattern(name: string, pattern: string, initialize: (world: Grid) => void): void {
  const pictureAt = recordedPatterns(name, pattern, initialize);

  function expectPattern(world: Grid): void {
    const expected = pictureAt(world.length, world[0].length);
    initialize(world);
    expect(world).toBeGrid(expected);
  }

  test("draws the pattern in an empty world of any size (2 points)", () => {
    expectPattern(filled(5, 5));
    expectPattern(filled(5, 6));
    expectPattern(filled(6, 5));
    expectPattern(filled(10, 10));
    expectPattern(filled(5, 13));
    expectPattern(filled(13, 5));
  });

  test("leaves nothing of what was there before (2 points)", () => {
    forAll(grids({ rows: [5, 5], cols: [5, 5] }), expectPattern, 2);
    expectPattern(filled(5, 5, true));
    expectPattern(filled(5, 13, true));
    expectPattern(filled(13, 5, true));
    forAll(grids({ rows: [11, 11], cols: [12, 12] }), expectPattern, 2);
  });

  hints.forPattern(name, pictureAt(10, 10), initialize);
}

describe("initializeRandomWorld", () => {
  test("brings about a quarter of the cells to life (3 points)", () => {
    expectQuarterAlive([...randomWorlds(4, filled(5, 5)), ...randomWorlds(80, filled(10, 10))]);
  });

  test("decides each cell by itself, whatever it was before (4 points)", () => {
    expectIndependentCells([filled(5, 11, true), filled(11, 5, false)]);
  });

  hints.forInitializeRandomWorld();
});

describe("isCellLivingInNextGeneration", () => {
  test("keeps a live cell alive with two or three neighbours (5 points)", () => {
    expect(isCellLivingInNextGeneration(0, true)).toBe(false);
    expect(isCellLivingInNextGeneration(1, true)).toBe(false);
    expect(isCellLivingInNextGeneration(2, true)).toBe(true);
    expect(isCellLivingInNextGeneration(3, true)).toBe(true);
    for (const neighbors of [4, 5, 6, 7, 8])
      expect(isCellLivingInNextGeneration(neighbors, true)).toBe(false);
  });

  test("brings a dead cell to life with exactly three (5 points)", () => {
    expect(isCellLivingInNextGeneration(0, false)).toBe(false);
    expect(isCellLivingInNextGeneration(1, false)).toBe(false);
    expect(isCellLivingInNextGeneration(2, false)).toBe(false);
    expect(isCellLivingInNextGeneration(3, false)).toBe(true);
    for (const neighbors of [4, 5, 6, 7, 8])
      expect(isCellLivingInNextGeneration(neighbors, false)).toBe(false);
  });
});

describe("isNeighborAlive", () => {
  test("reads a cell inside a world of any shape (5 points)", () => {
    expect(isNeighborAlive(board(". @"), 0, 0)).toBe(false);
    expect(isNeighborAlive(board(". @"), 0, 1)).toBe(true);

    for (const world of allGrids(3))
      for (const [row, col] of cellsOf(world)) expectLookup(world, row, col, world[row][col]);
    forAll(
      spots({ rows: [1, 12], cols: [1, 12] }),
      ({ grid, row, col }) => expectLookup(grid, row, col, grid[row][col]),
      20,
    );
    expectLookup(filled(13, 2, true), 12, 1, true);
    expectLookup(filled(2, 13, true), 1, 12, true);
  });

  test("tells the outside of the world from its live edge (5 points)", () => {
    expect(isNeighborAlive(board("@"), 0, 0)).toBe(true);
    expect(isNeighborAlive(board("@"), -1, 0)).toBe(false); // above
    expect(isNeighborAlive(board("@"), 1, 0)).toBe(false); // below
    expect(isNeighborAlive(board("@"), 0, -1)).toBe(false); // left
    expect(isNeighborAlive(board("@"), 0, 1)).toBe(false); // right

    // Every cell of these worlds is alive. Of the places that are tried, only the corners are cells.
    const edges = (size: number): number[] => [0, size - 1];
    const around = (size: number): Set<number> =>
      new Set([...edges(size), -1, size, -2, size + 1, 100]);
    // prettier-ignore
    for (const [rows, cols] of [[1, 1], [1, 2], [2, 1], [10, 10]]) {
      for (const col of around(cols)) {
        for (const row of around(rows)) {
          const isCorner = edges(rows).includes(row) && edges(cols).includes(col);
          expectLookup(filled(rows, cols, true), row, col, isCorner);
        }
      }
    }
  });
});

describe("numNeighborsAlive", () => {
  test("counts the eight cells around an inner cell (5 points)", () => {
    const example = board(`
      @ . .
      . @ @
      . @ .
    `);
    expect(numNeighborsAlive(example, 1, 1)).toBe(3);

    INNER_COUNTS.forEach(expectCount);
  });

  test("counts at the edges and corners of any world (5 points)", () => {
    expect(numNeighborsAlive(board("@ . @"), 0, 0)).toBe(0);
    expect(numNeighborsAlive(board("@ . @"), 0, 1)).toBe(2);

    EDGE_COUNTS.forEach(expectCount);
  });

  hints.forNumNeighborsAlive();
});

describe("nextGeneration", () => {
  allowSteps(GENERATION_STEPS);

  test("applies the rule to patterns away from the edge (5 points)", () => {
    const currentWorld = board(`
      . . . . .
      . . . . .
      . @ @ @ .
      . . . . .
      . . . . .
    `);
    const newWorld = filled(5, 5);
    nextGeneration(currentWorld, newWorld);
    expect(newWorld).toBeGrid(`
      . . . . .
      . . @ . .
      . . @ . .
      . . @ . .
      . . . . .
    `);

    INNER_STEPS.forEach(expectStep);
  });

  test("applies the rule up to the edges of any world (5 points)", () => {
    const currentWorld = board(`
      @ @
      @ .
    `);
    const newWorld = filled(2, 2);
    nextGeneration(currentWorld, newWorld);
    expect(newWorld).toBeGrid(`
      @ @
      @ @
    `);

    EDGE_STEPS.forEach(expectStep);
  });

  test("overwrites whatever newWorld held before (4 points)", () => {
    const newWorld = board("@ . @");
    nextGeneration(board("@ @ @"), newWorld);
    expect(newWorld).toBeGrid(". @ .");

    OVERWRITING_STEPS.forEach(expectStepOverwrites);
  });

  hints.forNextGeneration();
});

// In a transcript, blank lines, capital letters and a full stop after a sentence do not matter.
describe("printWorld", () => {
  test("prints the heading and the rows (4 points)", () => {
    const world = board(`
      @ @ .
      . . @
    `);
    // The … stands for anything, since the last line has a test of its own.
    expect(() => printWorld("Boat", world, 7)).toPrint(
      transcript(`
        Boat generation: 7
        @@.
        ..@
        …
      `),
    );

    BOAT_PRINTOUTS.forEach(expectHeadingAndRows);
  });

  test("ends with the number of live cells (4 points)", () => {
    expect(() => printWorld("Glider", board("@ . @"), 0)).toPrint(
      transcript(`
        Glider generation: 0
        @.@
        2 cells are alive.
      `),
    );

    COUNTED_PRINTOUTS.forEach(expectPrinted);
  });

  hints.forPrintWorld();
});

// Each dialogue is one run of main. What is in [ ] is typed, and then Enter is pressed.
describe("main", () => {
  allowSteps(GENERATION_STEPS);

  function expectDialogue(text: string): void {
    restart();
    expect(() => main([])).toPrint(transcript(text));
  }

  function expectVisit(scenes: Scene[]): void {
    restart();
    expect(() => main([])).toPrint(visit(scenes));
  }

  test("shows each pattern on the menu, and exits on 9 (4 points)", () => {
    expectDialogue(`
      Welcome to the Game of Life
      Select a pattern of life for the world
      1 - Glider
      2 - Beacon
      3 - Boat
      4 - R-pentomino
      5 - Random
      9 - Exit
      Choice: [9]
      End of Game of Life.
    `);

    for (const choice of ["1", "2", "3", "4"]) expectVisit([simulation(choice, 0, "end")]);

    restart(KNOWN_RANDOM_WORLD);
    expect(() => main([])).toPrint(visit([simulation("5", 1, "end")]));
  });

  test("steps on Enter, and starts each simulation afresh (5 points)", () => {
    expectDialogue(`
      Welcome to the Game of Life
      Select a pattern of life for the world
      1 - Glider
      2 - Beacon
      3 - Boat
      4 - R-pentomino
      5 - Random
      9 - Exit
      Choice: [1]

      Glider generation: 0
      ..........
      .@........
      ..@@......
      .@@.......
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      5 cells are alive.

      Options
      (Enter): show next generation
      end(Enter): end this simulation
      Choice: []

      Glider generation: 1
      ..........
      ..@.......
      ...@......
      .@@@......
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      5 cells are alive.

      Options
      (Enter): show next generation
      end(Enter): end this simulation
      Choice: [end]
      Select a pattern of life for the world
      1 - Glider
      2 - Beacon
      3 - Boat
      4 - R-pentomino
      5 - Random
      9 - Exit
      Choice: [9]
      End of Game of Life.
    `);

    expectVisit([simulation("1", 1, "end"), simulation("1", 0, "end")]);

    // Any text ends a simulation, even a choice from the menu. The Boat would hide a missed step.
    const glider = anyOf("1");
    const scenes = oneOfEach(
      [simulations(glider, 3, anyOf("end")), simulations(glider, 0, PATTERN)],
      [simulations(anyOf("2", "4"), 1, WORD), simulations(PATTERN, 0, anyOf("9"))],
    );
    forAll(scenes, expectVisit, 1);
  });

  test("refuses anything else at the menu (3 points)", () => {
    expectDialogue(`
      Welcome to the Game of Life
      Select a pattern of life for the world
      1 - Glider
      2 - Beacon
      3 - Boat
      4 - R-pentomino
      5 - Random
      9 - Exit
      Choice: [x]
      Invalid input
      Select a pattern of life for the world
      1 - Glider
      2 - Beacon
      3 - Boat
      4 - R-pentomino
      5 - Random
      9 - Exit
      Choice: [9]
      End of Game of Life.
    `);

    // A refusal right after a simulation shows whether the last choice is kept. Each run has only
    // one simulation, since starting afresh has a test of its own.
    const anyPattern = simulations(PATTERN, 0, anyOf("end"));
    const word = refusals(WORD);
    forAll(oneOfEach(...NOT_ON_MENU.map(refusals), [word, anyPattern, word]), expectVisit, 1);
    forAll(oneOfEach([anyPattern, refusals(anyOf("6", "7", "8"))]), expectVisit, 1);
  });

  hints.forMain();
});
