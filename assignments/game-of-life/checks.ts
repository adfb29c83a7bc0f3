import {
  allGrids,
  ANYTHING,
  cellsOf,
  defineAssignment,
  filled,
  grids,
  parseGrid,
  range,
  spots,
  says,
  type FunctionSpec,
  type Grid,
  type Sizes,
  type Trial,
} from "@gridbook/grader";
import { expectFairChance, expectIndependence } from "./chance";
import { refusal, rowsOf, shown, simulation, visit } from "./dialogue";
import * as hints from "./hints";
import { fate, Field, type PatternName } from "./model";

/** Enough for `nextGeneration` in the slowest accepted style, several times over. */
const GENERATION_STEPS = 6_000_000;

const ANY_SIZE: Sizes = { rows: [1, 12], cols: [1, 12] };
/** Wider and taller than the Config size, with as few cells as that allows. */
const WIDE: Sizes = { rows: [1, 4], cols: [11, 13] };
const TALL: Sizes = { rows: [11, 13], cols: [1, 4] };

/** Small worlds come first, so that the first failure is the smallest there is. */
function forWorlds(t: Trial, maxCells: number, runs: number, body: (world: Grid) => void): void {
  allGrids(maxCells).forEach(body);
  for (const sizes of [WIDE, TALL]) t.forAll(grids(sizes), runs, body);
}

function expectCleared(t: Trial, world: Grid): void {
  t.call(world).leaves("world", filled(world.length, world[0].length));
}

function pattern(name: string, drawn: PatternName): FunctionSpec {
  const expectPattern = (t: Trial, world: Grid): void => {
    t.call(world).leaves("world", new Field(world.length, world[0].length).stamp(drawn).toGrid());
  };
  return {
    name,
    params: ["world"],
    hints: hints.pattern(drawn),
    checks: [
      {
        title: "draws the pattern in an empty world of any size",
        points: 2,
        run(t): void {
          for (const [rows, cols] of [
            [5, 5],
            [5, 6],
            [6, 5],
            [10, 10],
            [5, 13],
            [13, 5],
          ])
            expectPattern(t, filled(rows, cols));
        },
      },
      {
        title: "leaves nothing of what was there before",
        points: 2,
        run(t): void {
          t.forAll(grids({ rows: [5, 12], cols: [5, 12] }), 3, (world) => expectPattern(t, world));
          for (const [rows, cols] of [
            [5, 5],
            [5, 13],
            [13, 5],
          ])
            expectPattern(t, filled(rows, cols, true));
        },
      },
    ],
  };
}

function expectRule(t: Trial, isAlive: boolean): void {
  for (const crowd of range(0, 8))
    t.call(crowd, isAlive).returns(fate(Number(isAlive), crowd) === 1);
}

function expectLookup(t: Trial, world: Grid, row: number, col: number): void {
  t.call(world, row, col)
    .returns(world[row]?.[col] === true)
    .keeps("world");
}

function expectCount(t: Trial, world: Grid, row: number, col: number): void {
  const field = Field.of(world);
  t.call(world, row, col)
    .returns(field.crowd(field.index(row, col)))
    .keeps("world");
}

function expectStep(t: Trial, world: Grid, isDirty = false): void {
  const next = Field.of(world).step().toGrid();
  // A dirty buffer is wrong in every cell, so each one has to be written.
  const buffer = next.map((cells) => cells.map((cell) => isDirty && !cell));
  t.call(world, buffer).leaves("newWorld", next).keeps("currentWorld");
}

/** The world inside two rings of dead cells, where no edge can matter. */
function framed(world: Grid): Grid {
  return filled(
    world.length + 4,
    world[0].length + 4,
    (row, col) => world[row - 2]?.[col - 2] === true,
  );
}

export default defineAssignment({
  slug: "game-of-life",
  title: "Game of Life",
  summary: "One small rule, applied to every cell at once. Build it, and watch patterns crawl.",
  modules: ["./config"],
  functions: [
    {
      name: "createNewWorld",
      params: ["numRows", "numColumns"],
      hints: hints.createNewWorld,
      checks: [
        {
          title: "makes a square world of dead cells",
          points: 4,
          run(t): void {
            for (const size of [1, 2, 3, 10, 12])
              t.call(size, size).returnsGrid(filled(size, size));
          },
        },
        {
          title: "makes a new world of any shape on each call",
          points: 4,
          run(t): void {
            for (const [rows, cols] of [
              [1, 2],
              [2, 1],
              [2, 3],
              [2, 3],
              [1, 15],
              [15, 1],
              [10, 10],
              [10, 10],
              [11, 13],
            ]) {
              const run = t.call(rows, cols).returnsGrid(filled(rows, cols));
              if (run.outcome.reused)
                run.fail("It returned an array that an earlier call had already returned.");
            }
          },
        },
      ],
    },
    {
      name: "clearWorld",
      params: ["world"],
      hints: hints.clearWorld,
      checks: [
        {
          title: "clears a square world",
          points: 2,
          run(t): void {
            for (const size of [1, 2, 5, 10]) expectCleared(t, filled(size, size, true));
          },
        },
        {
          title: "clears a world of any shape",
          points: 3,
          run(t): void {
            forWorlds(t, 3, 3, (world) => expectCleared(t, world));
            expectCleared(t, filled(13, 12, true));
          },
        },
      ],
    },
    pattern("initializeGlider", "Glider"),
    pattern("initializeBeacon", "Beacon"),
    pattern("initializeBoat", "Boat"),
    pattern("initializeRpentomino", "R-pentomino"),
    {
      name: "initializeRandomWorld",
      params: ["world"],
      varies: true,
      hints: hints.initializeRandomWorld,
      checks: [
        { title: "brings about a quarter of the cells to life", points: 3, run: expectFairChance },
        {
          title: "decides each cell by itself, whatever it was before",
          points: 4,
          run: expectIndependence,
        },
      ],
    },
    {
      name: "isCellLivingInNextGeneration",
      params: ["numLivingNeighbors", "cellCurrentlyLiving"],
      hints: hints.rule,
      checks: [
        {
          title: "keeps a live cell alive with two or three neighbours",
          points: 5,
          run: (t) => expectRule(t, true),
        },
        {
          title: "brings a dead cell to life with exactly three",
          points: 5,
          run: (t) => expectRule(t, false),
        },
      ],
    },
    {
      name: "isNeighborAlive",
      params: ["world", "neighborCellRow", "neighborCellColumn"],
      hints: hints.isNeighborAlive,
      checks: [
        {
          title: "reads a cell inside a world of any shape",
          points: 5,
          run(t): void {
            for (const world of allGrids(3))
              for (const cell of cellsOf(world)) expectLookup(t, world, ...cell);
            t.forAll(spots(ANY_SIZE), 20, ({ grid, row, col }) => expectLookup(t, grid, row, col));
            expectLookup(t, filled(13, 2, true), 12, 1);
            expectLookup(t, filled(2, 13, true), 1, 12);
          },
        },
        {
          title: "tells the outside of the world from its live edge",
          points: 5,
          run(t): void {
            for (const [rows, cols] of [
              [1, 1],
              [1, 2],
              [2, 1],
              [10, 10],
            ]) {
              const around = (size: number): number[] => [
                ...new Set([0, size - 1, -1, size, -2, size + 1, 100]),
              ];
              for (const col of around(cols))
                for (const row of around(rows)) expectLookup(t, filled(rows, cols, true), row, col);
            }
          },
        },
      ],
    },
    {
      name: "numNeighborsAlive",
      params: ["world", "cellRow", "cellColumn"],
      hints: hints.numNeighborsAlive,
      checks: [
        {
          title: "counts the eight cells around an inner cell",
          points: 5,
          run(t): void {
            // Each place of a 3x3 block alone, and then filling up, gives every count from 0 to 8.
            for (const n of range(0, 8))
              expectCount(
                t,
                filled(3, 3, (row, col) => row * 3 + col === n),
                1,
                1,
              );
            for (const n of range(0, 9))
              expectCount(
                t,
                filled(3, 3, (row, col) => row * 3 + col < n),
                1,
                1,
              );
            t.forAll(grids({ rows: [5, 6], cols: [5, 6] }), 12, (world) => {
              expectCount(t, world, 2, 3);
              expectCount(t, world, 3, 1);
            });
          },
        },
        {
          title: "counts at the edges and corners of any world",
          points: 5,
          run(t): void {
            for (const world of allGrids(4))
              for (const cell of cellsOf(world)) expectCount(t, world, ...cell);
            t.forAll(spots(ANY_SIZE), 20, ({ grid, row, col }) => expectCount(t, grid, row, col));
            expectCount(t, filled(13, 2, true), 12, 1);
            expectCount(t, filled(2, 13, true), 1, 12);
          },
        },
      ],
    },
    {
      name: "nextGeneration",
      params: ["currentWorld", "newWorld"],
      steps: GENERATION_STEPS,
      hints: hints.nextGeneration,
      checks: [
        {
          title: "applies the rule to patterns away from the edge",
          points: 5,
          run(t): void {
            for (const picture of [
              "@",
              "@@/@.",
              "@@/@@",
              ".../@@@/...",
              ".@./..@/@@@",
              "@@@/@@@/@@@",
              "@@@/@.@/@@@",
            ])
              expectStep(t, framed(parseGrid(picture)));
          },
        },
        {
          title: "applies the rule up to the edges of any world",
          points: 5,
          run(t): void {
            forWorlds(t, 4, 4, (world) => expectStep(t, world));
            t.forAll(grids({ rows: [1, 6], cols: [1, 6] }), 8, (world) => expectStep(t, world));
            for (const [rows, cols] of [
              [2, 13],
              [13, 2],
              [11, 12],
            ])
              expectStep(t, filled(rows, cols, true));
          },
        },
        {
          title: "overwrites whatever newWorld held before",
          points: 4,
          run(t): void {
            for (const world of allGrids(3)) expectStep(t, world, true);
            t.forAll(grids({ rows: [1, 6], cols: [1, 6] }), 6, (world) =>
              expectStep(t, world, true),
            );
            for (const [rows, cols] of [
              [2, 13],
              [13, 2],
            ])
              expectStep(t, filled(rows, cols, true), true);
          },
        },
      ],
    },
    {
      name: "printWorld",
      params: ["patternName", "world", "generationNum"],
      prints: true,
      hints: hints.printWorld,
      checks: [
        {
          title: "prints the heading and the rows",
          points: 4,
          run: (t) =>
            forWorlds(t, 3, 2, (world) => {
              t.call("Boat", world, 7)
                .prints([says("Boat generation: 7"), ...rowsOf(Field.of(world)), ANYTHING])
                .keeps("world");
            }),
        },
        {
          title: "ends with the number of live cells",
          points: 4,
          run(t): void {
            const expectAll = (name: string, world: Grid, generation: number): void => {
              t.call(name, world, generation)
                .prints(shown(name, Field.of(world), generation))
                .keeps("world");
            };
            forWorlds(t, 3, 2, (world) => expectAll("Glider", world, 0));
            expectAll("R-pentomino", filled(11, 11, true), 120);
          },
        },
      ],
    },
    {
      name: "main",
      params: ["args"],
      prints: true,
      steps: GENERATION_STEPS,
      hints: hints.main,
      checks: [
        {
          title: "shows each pattern on the menu, and exits on 9",
          points: 4,
          run(t): void {
            t.converse(visit());
            for (const name of ["Glider", "Beacon", "Boat", "R-pentomino"])
              t.converse(visit(simulation(name, 0)));
            // Live cells along every edge, so that a step in a world of the wrong size shows.
            const world = filled(10, 10, (row, col) => (row * row + col * 3 + row * col) % 7 < 3);
            const initializeRandomWorld = `(world) => ${JSON.stringify(world)}.forEach((row, r) => Object.assign(world[r], row.slice(0, world[r].length)))`;
            t.converse(visit(simulation("Random", 1, "end", Field.of(world))), {
              standIns: { initializeRandomWorld },
            });
          },
        },
        {
          title: "steps on Enter, and starts each simulation afresh",
          points: 5,
          run(t): void {
            t.converse(
              visit(
                simulation("Glider", 3),
                simulation("Beacon", 1, "stop"),
                simulation("Glider", 0, "1"),
              ),
            );
          },
        },
        {
          title: "refuses anything else at the menu",
          points: 3,
          run(t): void {
            for (const text of ["x", "6", "0", "-1", "10", "2x"]) t.converse(visit(refusal(text)));
            t.converse(visit(refusal("end"), refusal("7"), simulation("Boat", 0), refusal("8")));
          },
        },
      ],
    },
  ],
});
