import { print, println, Random, Scanner } from "@gridbook/kit";

/** How many rows the board has, and how many columns. */
export const SIZE = 4;

/** What is printed for a light that is on. */
export const LIGHT_ON = "@";

/** What is printed for a light that is off. */
export const LIGHT_OFF = ".";

/**
 * Flips one light: on becomes off, and off becomes on. If the place is not on
 * the board, nothing at all changes.
 *
 * @param board - The lights, where `true` means on.
 * @param row - The light's row, counted from 0. It may be off the board.
 * @param col - The light's column, counted from 0. It may be off the board.
 */
export function toggleOneLight(
  board: boolean[][],
  row: number,
  col: number,
): void {
  throw new Error("Not written yet");
}

/**
 * Presses a light, which flips it and the lights directly above, below, left
 * and right of it. Every flip is made by calling `toggleOneLight`.
 *
 * @param board - The lights, where `true` means on.
 * @param row - The pressed light's row, from 0 to 3.
 * @param col - The pressed light's column, from 0 to 3.
 */
export function toggleLights(
  board: boolean[][],
  row: number,
  col: number,
): void {
  throw new Error("Not written yet");
}

/**
 * Tells whether the puzzle is solved, without changing the board.
 *
 * @param board - The lights, where `true` means on.
 * @returns `true` if every light is off, and `false` if any is on.
 */
export function isSolution(board: boolean[][]): boolean {
  throw new Error("Not written yet");
}

/**
 * Makes a puzzle by calling `toggleLights` at random places. Any of the 16
 * places can come up. `new Random().nextInt(SIZE)` gives 0, 1, 2 or 3.
 *
 * @param board - A board with every light off.
 */
export function initBoard(board: boolean[][]): void {
  throw new Error("Not written yet");
}

/**
 * Prints the board, without changing it. Each number and each light takes up
 * three characters, and the last line is 15 hyphens:
 *
 * ```text
 *      1  2  3  4
 *   1  .  .  .  .
 *   2  @  @  .  .
 *   3  .  .  @  .
 *   4  @  @  .  .
 * ---------------
 * ```
 *
 * @param board - The lights, where `true` means on.
 */
export function printBoard(board: boolean[][]): void {
  throw new Error("Not written yet");
}

/**
 * Reads the next whole number, skipping anything else that is typed before it.
 * The rest of the number's line stays unread, so `3 2` gives 3 and then 2.
 *
 * @param input - Where to read. See its `hasNextInt`, `nextInt` and `next`.
 * @returns The number, even if it is too big or too small for the board.
 */
export function readInt(input: Scanner): number {
  throw new Error("Not written yet");
}

/**
 * Plays one game. It makes a dark board, scrambles it with `initBoard`, and
 * prints `Turn off all of the lights. (. = off, @ == on).`
 *
 * Until the puzzle is solved, it prints the board, asks
 * `Enter row and column: ` and presses that light. The player counts rows and
 * columns from 1. It ends with the dark board and, for example,
 * `You solved the puzzle in 2 moves.`
 *
 * @param args - Not used.
 */
export function main(args: string[]): void {
  throw new Error("Not written yet");
}
