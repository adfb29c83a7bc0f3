// What is typed, what the game should print, and how to make it start from a known board.
import {
  ANYTHING,
  board,
  exactly,
  restart,
  says,
  typed,
  typeLines,
  type Expected,
  type Setup,
} from "@gridbook/grader";
import { Scanner } from "@gridbook/kit";
import { afterPress, DARK, lightsIn, type Picture } from "./cases";
import { picture, type Place } from "./model";

export const BANNER = says("Turn off all of the lights. (. = off, @ == on).");
export const PROMPT = says("Enter row and column:");

/**
 * Reads an indented transcript. "[3 2]" is typed by the player, and "(anything)" is any output.
 * A sentence may differ in its capitals and final full stop. A board must match exactly.
 */
export function screen(text: string): Expected[] {
  const lines = text.split("\n").filter((line) => line.trim());
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.flatMap((line) => {
    const [output, input] = line.slice(margin).split(/ \[|\]/);
    if (output === "(anything)") return [ANYTHING];
    if (input) return [says(output), typed(input)];
    return [/[a-z]/.test(output) ? says(output) : exactly(output)];
  });
}

export const shown = (lights: Picture): Expected[] => picture(lightsIn(lights)).map(exactly);

/** The lights in some output, row by row, whatever else is printed around them. */
export const symbolsIn = (lines: Expected[]): string =>
  lines
    .map(({ text }) => text.replace(/[^@.]/g, ""))
    .filter(Boolean)
    .join("/");

/** From the first prompt to the last board. */
export function turns(start: Picture, moves: Place[]): Expected[] {
  let lights = start;
  return moves.flatMap(([row, col]) => {
    lights = afterPress(lights, row, col);
    return [PROMPT, typed(`${row + 1} ${col + 1}`), ...shown(lights)];
  });
}

/** The last line, with any one of these numbers of moves. */
export function verdict(...counts: number[]): Expected {
  const [first, ...others] = counts
    .flatMap((count) => (count === 1 ? ["1 move", "1 moves"] : [`${count} moves`]))
    .map((moves) => `You solved the puzzle in ${moves}.`);
  return says(first, ...others);
}

export function game(start: Picture, moves: Place[]): Expected[] {
  return [BANNER, ...shown(start), ...turns(start, moves), verdict(moves.length)];
}

/** Starts the program afresh, with these lines typed. */
export function typing(...lines: string[]): Scanner {
  restart();
  typeLines(...lines);
  return new Scanner();
}

function copyInto(lights: boolean[][], start: Picture): void {
  board(start).forEach((cells, row) => Object.assign((lights[row] ??= []), cells));
}

/** Replaces `initBoard`, so that the game starts from a known board. */
export function startingFrom(start: Picture): Setup {
  return { standIns: { initBoard: (lights: boolean[][]) => copyInto(lights, start) } };
}

/** The same, with a stand-in that also insists on being given a dark board. */
export function scramblingInto(start: Picture): Setup {
  function initBoard(lights: boolean[][]): void {
    if (JSON.stringify(lights) !== JSON.stringify(board(DARK)) || new Set(lights).size < 4)
      throw new Error("initBoard must be given a dark board: 4 separate rows, each of 4 false.");
    copyInto(lights, start);
  }
  return { standIns: { initBoard } };
}
