// What is typed, what the game should print, and how to make it start from a known board.
import {
  ANYTHING,
  board,
  exactly,
  range,
  restart,
  says,
  typed,
  typeLines,
  type Expected,
  type Setup,
} from "@gridbook/grader";
import { Scanner } from "@gridbook/kit";
import { DARK, type Picture } from "./cases";
import type { Slip } from "./moves";
import { PRINTOUTS, type Game } from "./recorded";

export const BANNER = says("Turn off all of the lights. (. = off, @ == on).");
export const PROMPT = says("Enter row and column:");

/** The recorded printout of a board. */
export function shown(picture: Picture): Expected[] {
  const lines = PRINTOUTS.get(picture);
  if (!lines) throw new Error(`No printout of ${picture} has been recorded.`);
  return lines.map(exactly);
}

/** The lights in some output, row by row, whatever else is printed around them. */
export const symbolsIn = (lines: Expected[]): string =>
  lines
    .map(({ text }) => text.replace(/[^@.]/g, ""))
    .filter(Boolean)
    .join("/");

/** You choose what to say to a slip, and how to ask again. The next board shows that no light changed. */
export const slipping = (slip: Slip): Expected[] => [typed(slip), ANYTHING];

/** The last line, with any one of these numbers of moves. */
function verdict(...counts: number[]): Expected {
  const [first, ...others] = counts
    .flatMap((count) => (count === 1 ? ["1 move", "1 moves"] : [`${count} moves`]))
    .map((moves) => `You solved the puzzle in ${moves}.`);
  return says(first, ...others);
}

/** A whole game, with some slips before each of its first turns. A slip may be counted as a move or not. */
export function dialogueOf(game: Game, slips: Slip[][]): Expected[] {
  const turns = game.flatMap(({ before, press: [row, col] }, turn) => [
    ...shown(before),
    PROMPT,
    ...(slips[turn] ?? []).flatMap(slipping),
    typed(`${row + 1} ${col + 1}`),
  ]);
  const counts = range(game.length, game.length + slips.flat().length);
  return [BANNER, ...turns, ...shown(DARK), verdict(...counts)];
}

/** Starts the program afresh, with these lines typed. */
export function typing(...lines: string[]): Scanner {
  restart();
  typeLines(...lines);
  return new Scanner();
}

function copyInto(lights: boolean[][], start: Picture): void {
  if (!range(0, 3).every((row) => Array.isArray(lights?.[row])))
    throw new Error("initBoard was given a board without its 4 rows. Make them before the call.");
  board(start).forEach((cells, row) => Object.assign(lights[row], cells));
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
