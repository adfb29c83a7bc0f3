import { print, println, Scanner } from "@gridbook/kit";
import { Config } from "./config";

/**
 * Makes a new world in which every cell is dead. Each row is an array of its
 * own, so that changing one row never changes another.
 *
 * @param numRows - How many rows, 1 or more.
 * @param numColumns - How many cells in each row, 1 or more.
 * @returns The world, with `false` in every cell.
 */
export function createNewWorld(
  numRows: number,
  numColumns: number,
): boolean[][] {
  const world: boolean[][] = [];
  for (let row = 0; row < numRows; row++) {
    world.push(new Array<boolean>(numColumns).fill(false));
  }
  return world;
}

/**
 * Makes every cell of an existing world dead.
 *
 * @param world - A world of any size, where `true` means alive.
 */
export function clearWorld(world: boolean[][]): void {
  for (const cells of world) {
    cells.fill(false);
  }
}

/** Clears the world, then copies a picture into its top left corner. */
function drawPattern(world: boolean[][], picture: string[]): void {
  clearWorld(world);
  for (let row = 0; row < picture.length; row++) {
    for (let col = 0; col < picture[row].length; col++) {
      world[row][col] = picture[row][col] === "@";
    }
  }
}

/**
 * Leaves the Glider pattern in the world, and nothing else. This is the
 * world's top left corner afterwards:
 *
 * ```text
 * .....
 * .@...
 * ..@@.
 * .@@..
 * .....
 * ```
 *
 * @param world - At least 5 by 5. It may hold live cells from before.
 */
export function initializeGlider(world: boolean[][]): void {
  drawPattern(world, [
    ".....", // row 0
    ".@...",
    "..@@.",
    ".@@..",
    ".....",
  ]);
}

/**
 * Leaves the Beacon pattern in the world, and nothing else. This is the
 * world's top left corner afterwards:
 *
 * ```text
 * .....
 * .@@..
 * .@...
 * ....@
 * ...@@
 * ```
 *
 * @param world - At least 5 by 5. It may hold live cells from before.
 */
export function initializeBeacon(world: boolean[][]): void {
  drawPattern(world, [
    ".....", // row 0
    ".@@..",
    ".@...",
    "....@",
    "...@@",
  ]);
}

/**
 * Leaves the Boat pattern in the world, and nothing else. This is the
 * world's top left corner afterwards:
 *
 * ```text
 * .....
 * .@@..
 * .@.@.
 * ..@..
 * .....
 * ```
 *
 * @param world - At least 5 by 5. It may hold live cells from before.
 */
export function initializeBoat(world: boolean[][]): void {
  drawPattern(world, [
    ".....", // row 0
    ".@@..",
    ".@.@.",
    "..@..",
    ".....",
  ]);
}

/**
 * Leaves the R-pentomino pattern in the world, and nothing else. This is the
 * world's top left corner afterwards:
 *
 * ```text
 * .....
 * ..@@.
 * .@@..
 * ..@..
 * .....
 * ```
 *
 * @param world - At least 5 by 5. It may hold live cells from before.
 */
export function initializeRpentomino(world: boolean[][]): void {
  drawPattern(world, [
    ".....", // row 0
    "..@@.",
    ".@@..",
    "..@..",
    ".....",
  ]);
}

/**
 * Gives every cell a new life at random: alive with the chance
 * `Config.CHANCE_ALIVE`, and otherwise dead. `Config.RNG.nextDouble()` draws a
 * number from 0 up to 1.
 *
 * @param world - At least 5 by 5. It may hold live cells from before.
 */
export function initializeRandomWorld(world: boolean[][]): void {
  for (let row = 0; row < world.length; row++) {
    for (let col = 0; col < world[row].length; col++) {
      world[row][col] = Config.RNG.nextDouble() < Config.CHANCE_ALIVE;
    }
  }
}

/**
 * The rule of Life for one cell. A live cell stays alive with two or three live
 * neighbours. A dead cell comes alive with exactly three. Every other cell is
 * dead in the next generation.
 *
 * @param numLivingNeighbors - How many neighbours are alive now, 0 to 8.
 * @param cellCurrentlyLiving - Whether the cell itself is alive now.
 * @returns Whether the cell is alive in the next generation.
 */
export function isCellLivingInNextGeneration(
  numLivingNeighbors: number,
  cellCurrentlyLiving: boolean,
): boolean {
  if (cellCurrentlyLiving) {
    return numLivingNeighbors === 2 || numLivingNeighbors === 3;
  }
  return numLivingNeighbors === 3;
}

/**
 * Looks up one cell safely, without changing the world. Any place outside the
 * world counts as dead.
 *
 * @param world - A world of any size.
 * @param neighborCellRow - The row, counted from 0. It may be outside.
 * @param neighborCellColumn - The column, counted from 0. It may be outside.
 * @returns `true` for a live cell, and `false` for any other place.
 */
export function isNeighborAlive(
  world: boolean[][],
  neighborCellRow: number,
  neighborCellColumn: number,
): boolean {
  if (neighborCellRow < 0 || neighborCellRow >= world.length) {
    return false;
  }
  const cells = world[neighborCellRow];
  if (neighborCellColumn < 0 || neighborCellColumn >= cells.length) {
    return false;
  }
  return cells[neighborCellColumn];
}

/**
 * Counts the live cells among the eight that touch a cell, diagonals included.
 * The cell is not its own neighbour, and places outside the world are dead.
 *
 * @param world - A world of any size. It is left unchanged.
 * @param cellRow - The cell's row, counted from 0.
 * @param cellColumn - The cell's column, counted from 0.
 * @returns A number from 0 to 8.
 */
export function numNeighborsAlive(
  world: boolean[][],
  cellRow: number,
  cellColumn: number,
): number {
  let count = 0;
  for (let row = cellRow - 1; row <= cellRow + 1; row++) {
    for (let col = cellColumn - 1; col <= cellColumn + 1; col++) {
      const isCentre = row === cellRow && col === cellColumn;
      if (!isCentre && isNeighborAlive(world, row, col)) {
        count++;
      }
    }
  }
  return count;
}

/**
 * Applies the rule to every cell at once, reading one world and writing the
 * other.
 *
 * @param currentWorld - This generation. It is left unchanged.
 * @param newWorld - Receives the next generation. It has the same size, and
 *   may hold live cells from before.
 */
export function nextGeneration(
  currentWorld: boolean[][],
  newWorld: boolean[][],
): void {
  for (let row = 0; row < currentWorld.length; row++) {
    for (let col = 0; col < currentWorld[row].length; col++) {
      const neighbors = numNeighborsAlive(currentWorld, row, col);
      const isAlive = currentWorld[row][col];
      newWorld[row][col] = isCellLivingInNextGeneration(neighbors, isAlive);
    }
  }
}

/**
 * Prints a heading, the rows in `Config.ALIVE` and `Config.DEAD`, and a count:
 *
 * ```text
 * Boat generation: 7
 * .@@.
 * .@.@
 * ..@.
 * 5 cells are alive.
 * ```
 *
 * For one cell the count is `1 cell is alive.` and for none it is
 * `No cells are alive.`
 *
 * @param patternName - The name that starts the heading.
 * @param world - A world of any size. It is left unchanged.
 * @param generationNum - The number that ends the heading.
 */
export function printWorld(
  patternName: string,
  world: boolean[][],
  generationNum: number,
): void {
  println(`${patternName} generation: ${generationNum}`);
  let numAlive = 0;
  for (const cells of world) {
    for (const isAlive of cells) {
      print(isAlive ? Config.ALIVE : Config.DEAD);
      if (isAlive) {
        numAlive++;
      }
    }
    println();
  }

  if (numAlive === 0) {
    println("No cells are alive.");
  } else if (numAlive === 1) {
    println("1 cell is alive.");
  } else {
    println(`${numAlive} cells are alive.`);
  }
}

interface Pattern {
  key: string;
  name: string;
  initialize: (world: boolean[][]) => void;
}

const PATTERNS: Pattern[] = [
  { key: "1", name: "Glider", initialize: initializeGlider },
  { key: "2", name: "Beacon", initialize: initializeBeacon },
  { key: "3", name: "Boat", initialize: initializeBoat },
  { key: "4", name: "R-pentomino", initialize: initializeRpentomino },
  { key: "5", name: "Random", initialize: initializeRandomWorld },
];

function askForChoice(input: Scanner): string {
  print("Choice: ");
  return input.nextLine().trim();
}

function askForPattern(input: Scanner): string {
  println("Select a pattern of life for the world");
  for (const pattern of PATTERNS) {
    println(`${pattern.key} - ${pattern.name}`);
  }
  println("9 - Exit");
  return askForChoice(input);
}

function wantsNextGeneration(input: Scanner): boolean {
  println();
  println("Options");
  println("(Enter): show next generation");
  println("end(Enter): end this simulation");
  return askForChoice(input) === "";
}

function simulate(pattern: Pattern, input: Scanner): void {
  let world = createNewWorld(Config.WORLD_ROWS, Config.WORLD_COLUMNS);
  pattern.initialize(world);

  for (let generation = 0; ; generation++) {
    println();
    printWorld(pattern.name, world, generation);
    if (!wantsNextGeneration(input)) {
      return;
    }
    const newWorld = createNewWorld(Config.WORLD_ROWS, Config.WORLD_COLUMNS);
    nextGeneration(world, newWorld);
    world = newWorld;
  }
}

/**
 * Offers a menu of patterns until the user picks 9, and shows the chosen one
 * generation by generation. Here the user types `1`, `end` and `9`:
 *
 * ```text
 * Welcome to the Game of Life
 * Select a pattern of life for the world
 * 1 - Glider
 * 2 - Beacon
 * 3 - Boat
 * 4 - R-pentomino
 * 5 - Random
 * 9 - Exit
 * Choice: 1
 *
 * Glider generation: 0
 * (the rest of what printWorld prints)
 *
 * Options
 * (Enter): show next generation
 * end(Enter): end this simulation
 * Choice: end
 * (the menu again, from "Select")
 * Choice: 9
 * End of Game of Life.
 * ```
 *
 * Anything else at the menu prints `Invalid input` and the menu again. At
 * Options, an empty line shows the next generation, and any other text ends the
 * simulation. The world has `Config.WORLD_ROWS` rows and `Config.WORLD_COLUMNS`
 * columns, and each simulation starts at generation 0.
 *
 * @param args - Not used.
 */
export function main(args: string[]): void {
  const input = new Scanner();
  println("Welcome to the Game of Life");

  let choice = askForPattern(input);
  while (choice !== "9") {
    const pattern = PATTERNS.find((each) => each.key === choice);
    if (pattern === undefined) {
      println("Invalid input");
    } else {
      simulate(pattern, input);
    }
    choice = askForPattern(input);
  }
  println("End of Game of Life.");
}
