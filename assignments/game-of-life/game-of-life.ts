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
  throw new Error("Not written yet");
}

/**
 * Makes every cell of an existing world dead.
 *
 * @param world - A world of any size, where `true` means alive.
 */
export function clearWorld(world: boolean[][]): void {
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
}

/**
 * Gives every cell a new life at random: alive with the chance
 * `Config.CHANCE_ALIVE`, and otherwise dead. `Config.RNG.nextDouble()` draws a
 * number from 0 up to 1.
 *
 * @param world - At least 5 by 5. It may hold live cells from before.
 */
export function initializeRandomWorld(world: boolean[][]): void {
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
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
  throw new Error("Not written yet");
}
