import { exactly, says, typed, type Expected, type Setup } from "@gridbook/grader";
import { cross, picture, unpack, type Lights, type Place } from "./model";

export const BANNER = says("Turn off all of the lights. (. = off, @ == on).");
export const PROMPT = says("Enter row and column:");

export const shown = (lights: Lights): Expected[] => picture(lights).map(exactly);

/** From the first prompt to the last board. */
export function turns(start: Lights, moves: Place[]): Expected[] {
  let lights = start;
  return moves.flatMap(([row, col]) => {
    lights ^= cross(row, col);
    return [PROMPT, typed(`${row + 1} ${col + 1}`), ...shown(lights)];
  });
}

export function verdict(...counts: number[]): Expected {
  const [first, ...others] = counts
    .flatMap((count) => (count === 1 ? ["1 move", "1 moves"] : [`${count} moves`]))
    .map((moves) => `You solved the puzzle in ${moves}.`);
  return says(first, ...others);
}

export function game(start: Lights, moves: Place[]): Expected[] {
  return [BANNER, ...shown(start), ...turns(start, moves), verdict(moves.length)];
}

/** Replaces `initBoard`, so that the game starts from a known board. */
export function startingFrom(lights: Lights): Setup {
  const rows = JSON.stringify(unpack(lights));
  const initBoard = `(board) => ${rows}.forEach((row, r) => Object.assign(board[r] ??= [], row))`;
  return { standIns: { initBoard } };
}

/** The same, with a stand-in that also insists on being given a dark board. */
export function scramblingInto(lights: Lights): Setup {
  const initBoard = `(board) => {
    if (JSON.stringify(board) !== "${JSON.stringify(unpack(0))}" || new Set(board).size < 4)
      throw new Error("initBoard must be given a dark board: 4 separate rows, each of 4 false.");
    (${startingFrom(lights).standIns!.initBoard})(board);
  }`;
  return { standIns: { initBoard } };
}
