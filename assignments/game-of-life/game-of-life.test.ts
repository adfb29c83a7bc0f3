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
  range,
  restart,
  spots,
  transcript,
  type Grid,
} from "@gridbook/grader";
import { describe, expect, test } from "@jest/globals";
import { expectIndependentCells, expectQuarterAlive, randomWorlds } from "./chance";
import { anyOf, ENTER, NOT_ON_MENU, PATTERN, visit, WORD } from "./dialogue";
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
  expectCleared,
  expectCount,
  expectHeadingAndRows,
  expectLookup,
  expectPrinted,
  expectStep,
  expectStepOverwrites,
  forManyWorlds,
  framed,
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

    forManyWorlds(expectCleared, { allUpToCells: 3, randomRuns: 3 });
    expectCleared(filled(13, 12, true));
  });
});

describe("initializeGlider", () => {
  const glider = board(`
    . . . . .
    . @ . . .
    . . @ @ .
    . @ @ . .
    . . . . .
  `);
  testPattern("glider", glider, (world) => initializeGlider(world));
});

describe("initializeBeacon", () => {
  const beacon = board(`
    . . . . .
    . @ @ . .
    . @ . . .
    . . . . @
    . . . @ @
  `);
  testPattern("beacon", beacon, (world) => initializeBeacon(world));
});

describe("initializeBoat", () => {
  const boat = board(`
    . . . . .
    . @ @ . .
    . @ . @ .
    . . @ . .
    . . . . .
  `);
  testPattern("boat", boat, (world) => initializeBoat(world));
});

describe("initializeRpentomino", () => {
  const pentomino = board(`
    . . . . .
    . . @ @ .
    . @ @ . .
    . . @ . .
    . . . . .
  `);
  testPattern("r-pentomino", pentomino, (world) => initializeRpentomino(world));
});

/** The two tests of each pattern: it ends up in the top left corner, and all else is dead. */
function testPattern(name: string, pattern: Grid, initialize: (world: Grid) => void): void {
  function expectPattern(world: Grid): void {
    const expected = filled(world.length, world[0].length, (r, c) => pattern[r]?.[c] === true);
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
    forAll(grids({ rows: [5, 12], cols: [5, 12] }), expectPattern, 3);
    expectPattern(filled(5, 5, true));
    expectPattern(filled(5, 13, true));
    expectPattern(filled(13, 5, true));
  });

  hints.forPattern(name, pattern, initialize);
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
      for (const [row, col] of cellsOf(world)) expectLookup(world, row, col);
    forAll(
      spots({ rows: [1, 12], cols: [1, 12] }),
      (at) => expectLookup(at.grid, at.row, at.col),
      20,
    );
    expectLookup(filled(13, 2, true), 12, 1);
    expectLookup(filled(2, 13, true), 1, 12);
  });

  test("tells the outside of the world from its live edge (5 points)", () => {
    expect(isNeighborAlive(board("@"), 0, 0)).toBe(true);
    expect(isNeighborAlive(board("@"), -1, 0)).toBe(false); // above
    expect(isNeighborAlive(board("@"), 1, 0)).toBe(false); // below
    expect(isNeighborAlive(board("@"), 0, -1)).toBe(false); // left
    expect(isNeighborAlive(board("@"), 0, 1)).toBe(false); // right

    const around = (size: number): Set<number> =>
      new Set([0, size - 1, -1, size, -2, size + 1, 100]);
    for (const world of [board("@"), filled(1, 2, true), filled(2, 1, true), filled(10, 10, true)])
      for (const col of around(world[0].length))
        for (const row of around(world.length)) expectLookup(world, row, col);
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

    // Each place of a 3x3 block alone, and then filling up, gives every count from 0 to 8.
    const only = (n: number): Grid => filled(3, 3, (row, col) => row * 3 + col === n);
    const first = (n: number): Grid => filled(3, 3, (row, col) => row * 3 + col < n);
    for (const n of range(0, 8)) expectCount(only(n), 1, 1);
    for (const n of range(0, 9)) expectCount(first(n), 1, 1);
    forAll(
      grids({ rows: [5, 6], cols: [5, 6] }),
      (world) => {
        expectCount(world, 2, 3);
        expectCount(world, 3, 1);
      },
      12,
    );
  });

  test("counts at the edges and corners of any world (5 points)", () => {
    expect(numNeighborsAlive(board("@ . @"), 0, 0)).toBe(0);
    expect(numNeighborsAlive(board("@ . @"), 0, 1)).toBe(2);

    for (const world of allGrids(4))
      for (const [row, col] of cellsOf(world)) expectCount(world, row, col);
    forAll(
      spots({ rows: [1, 12], cols: [1, 12] }),
      (at) => expectCount(at.grid, at.row, at.col),
      20,
    );
    expectCount(filled(13, 2, true), 12, 1);
    expectCount(filled(2, 13, true), 1, 12);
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

    // A / starts the next row of a picture.
    for (const picture of [
      "@",
      "@@/@.",
      "@@/@@",
      ".../@@@/...",
      ".@./..@/@@@",
      "@@@/@@@/@@@",
      "@@@/@.@/@@@",
    ])
      expectStep(framed(board(picture)));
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

    forManyWorlds(expectStep, { allUpToCells: 4, randomRuns: 4 });
    forAll(grids({ rows: [1, 6], cols: [1, 6] }), expectStep, 8);
    expectStep(filled(2, 13, true));
    expectStep(filled(13, 2, true));
    expectStep(filled(11, 12, true));
  });

  test("overwrites whatever newWorld held before (4 points)", () => {
    const newWorld = board("@ . @");
    nextGeneration(board("@ @ @"), newWorld);
    expect(newWorld).toBeGrid(". @ .");

    for (const world of allGrids(3)) expectStepOverwrites(world);
    forAll(grids({ rows: [1, 6], cols: [1, 6] }), expectStepOverwrites, 6);
    expectStepOverwrites(filled(2, 13, true));
    expectStepOverwrites(filled(13, 2, true));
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

    forManyWorlds((each) => expectHeadingAndRows("Boat", each, 7), {
      allUpToCells: 3,
      randomRuns: 2,
    });
  });

  test("ends with the number of live cells (4 points)", () => {
    expect(() => printWorld("Glider", board("@ . @"), 0)).toPrint(
      transcript(`
        Glider generation: 0
        @.@
        2 cells are alive.
      `),
    );

    forManyWorlds((world) => expectPrinted("Glider", world, 0), { allUpToCells: 3, randomRuns: 2 });
    expectPrinted("R-pentomino", filled(11, 11, true), 120);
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

  function expectVisit(lines: string[]): void {
    restart();
    expect(() => main([])).toPrint(visit(lines));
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

    for (const choice of ["1", "2", "3", "4"]) expectVisit([choice]);

    // Live cells along every edge, so that a step in a world of the wrong size shows.
    const start = filled(10, 10, (row, col) => (row * row + col * 3 + row * col) % 7 < 3);
    const initializeRandomWorld = (world: Grid): void =>
      start.forEach((cells, row) => Object.assign(world[row], cells.slice(0, world[row].length)));
    restart({ standIns: { initializeRandomWorld } });
    expect(() => main([])).toPrint(visit(["5", ""], start));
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

    // Any text ends a simulation, even a choice from the menu. The Boat would hide a missed step.
    const glider = anyOf("1");
    const simulations = oneOfEach(
      [glider, ENTER, ENTER, ENTER, anyOf("end"), glider, PATTERN],
      [anyOf("2", "4"), ENTER, WORD, PATTERN, anyOf("9")],
    );
    forAll(simulations, expectVisit, 1);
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
    const simulation = [PATTERN, anyOf("end")];
    forAll(oneOfEach(...NOT_ON_MENU, [WORD, ...simulation, WORD]), expectVisit, 1);
    forAll(oneOfEach([...simulation, anyOf("6", "7", "8")]), expectVisit, 1);
  });

  hints.forMain();
});
