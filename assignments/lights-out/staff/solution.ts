import { print, println, Random, Scanner } from "@gridbook/kit";

/** How many rows the board has, and how many columns. */
export const SIZE = 4;

/** What is printed for a light that is on. */
export const LIGHT_ON = "@";

/** What is printed for a light that is off. */
export const LIGHT_OFF = ".";

const SCRAMBLE_PRESSES = 6;
const CELL_WIDTH = 3;

function isOnBoard(row: number, col: number): boolean {
  return row >= 0 && row < SIZE && col >= 0 && col < SIZE;
}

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
  if (isOnBoard(row, col)) {
    board[row][col] = !board[row][col];
  }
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
  toggleOneLight(board, row, col);
  toggleOneLight(board, row - 1, col);
  toggleOneLight(board, row + 1, col);
  toggleOneLight(board, row, col - 1);
  toggleOneLight(board, row, col + 1);
}

/**
 * Tells whether the puzzle is solved, without changing the board.
 *
 * @param board - The lights, where `true` means on.
 * @returns `true` if every light is off, and `false` if any is on.
 */
export function isSolution(board: boolean[][]): boolean {
  for (const lights of board) {
    for (const isOn of lights) {
      if (isOn) {
        return false;
      }
    }
  }
  return true;
}

/**
 * Makes a puzzle by calling `toggleLights` at random places. Any of the 16
 * places can come up. `new Random().nextInt(SIZE)` gives 0, 1, 2 or 3.
 *
 * @param board - A board with every light off.
 */
export function initBoard(board: boolean[][]): void {
  const random = new Random();
  // Presses can cancel each other out, and a dark board is no puzzle.
  while (isSolution(board)) {
    for (let press = 0; press < SCRAMBLE_PRESSES; press++) {
      toggleLights(board, random.nextInt(SIZE), random.nextInt(SIZE));
    }
  }
}

function printCell(text: string): void {
  print(text.padStart(CELL_WIDTH));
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
  printCell("");
  for (let col = 0; col < SIZE; col++) {
    printCell(`${col + 1}`);
  }
  println();

  for (let row = 0; row < SIZE; row++) {
    printCell(`${row + 1}`);
    for (let col = 0; col < SIZE; col++) {
      printCell(board[row][col] ? LIGHT_ON : LIGHT_OFF);
    }
    println();
  }
  println("-".repeat(CELL_WIDTH * (SIZE + 1)));
}

/**
 * Reads the next whole number, skipping anything else that is typed before it.
 * The rest of the number's line stays unread, so `3 2` gives 3 and then 2.
 *
 * @param input - Where to read. See its `hasNextInt`, `nextInt` and `next`.
 * @returns The number, even if it is too big or too small for the board.
 */
export function readInt(input: Scanner): number {
  while (!input.hasNextInt()) {
    print(`"${input.next()}" is not a whole number. Try again: `);
  }
  return input.nextInt();
}

function createDarkBoard(): boolean[][] {
  const board: boolean[][] = [];
  for (let row = 0; row < SIZE; row++) {
    board.push(new Array<boolean>(SIZE).fill(false));
  }
  return board;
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
  const input = new Scanner();
  const board = createDarkBoard();
  initBoard(board);
  println("Turn off all of the lights. (. = off, @ == on).");

  let moves = 0;
  while (!isSolution(board)) {
    printBoard(board);
    print("Enter row and column: ");
    const row = readInt(input) - 1;
    const col = readInt(input) - 1;

    // A press just off the board would flip one light, and nothing solves that.
    if (isOnBoard(row, col)) {
      toggleLights(board, row, col);
      moves++;
    } else {
      println(`Rows and columns go from 1 to ${SIZE}. Try again.`);
    }
  }

  printBoard(board);
  const noun = moves === 1 ? "move" : "moves";
  println(`You solved the puzzle in ${moves} ${noun}.`);
}
