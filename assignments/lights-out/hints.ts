// A hint is for a misreading of the game, which no line shows by itself. It states what it saw by
// calling the function, and asks about the cause, since it cannot see the code.
import {
  board,
  hint,
  intact,
  observe,
  pictureOf,
  restart,
  typeLines,
  type Expected,
} from "@gridbook/grader";
import { DARK, isSolvable, PUZZLE, type Picture } from "./cases";
import { shown, startingFrom, symbolsIn, typing } from "./dialogue";
import { initBoard, main, printBoard, readInt, toggleLights, toggleOneLight } from "./lights-out";
import { EDGE_PRESSES, MIDDLE_PRESSES, type Change } from "./recorded";

/** What `change` makes of a board. */
function after(start: Picture, change: (lights: boolean[][]) => unknown): Picture {
  const lights = board(start);
  change(lights);
  return pictureOf(intact(lights));
}

/** Whether `toggle` makes each of these changes, which are what one misreading would give. */
function gives(toggle: typeof toggleLights, changes: Change[]): boolean {
  return changes.every(
    ([start, row, col, result]) => after(start, (lights) => toggle(lights, row, col)) === result,
  );
}

export function forToggleOneLight(): void {
  hint(
    "counts-from-one",
    "Your function flips the light one up and one to the left. Here, row and col already count from 0. Only the player counts from 1.",
    () =>
      gives(toggleOneLight, [
        [DARK, 1, 1, "@.../..../..../...."],
        [DARK, 1, 2, ".@../..../..../...."],
        [DARK, 2, 1, "..../@.../..../...."],
      ]),
  );
}

export function forToggleLights(): void {
  hint(
    "no-centre",
    "The four neighbours flip, but the pressed light ends up as it was. Is it left out, or flipped twice?",
    () =>
      gives(toggleLights, [
        [DARK, 1, 2, "..@./.@.@/..@./...."],
        [DARK, 2, 1, "..../.@../@.@./.@.."],
      ]),
  );
  hint("diagonals", "Diagonal neighbours flip too. A press makes a plus sign, not a square.", () =>
    gives(toggleLights, [
      [DARK, 1, 2, ".@@@/.@@@/.@@@/...."],
      [DARK, 2, 1, "..../@@@./@@@./@@@."],
    ]),
  );
  hint(
    "press-wraps",
    "A press at one edge flips a light at the opposite edge. The board does not wrap round: a neighbour off the board is left alone.",
    () =>
      gives(toggleLights, [
        [DARK, 0, 0, "@@.@/@.../..../@..."],
        [DARK, 1, 3, "...@/@.@@/...@/...."],
        [DARK, 3, 3, "...@/..../...@/@.@@"],
      ]),
  );
  hint(
    "flips-directly",
    "Your lights are right. toggleOneLight already knows about the edges, so calling it for each light also makes this function shorter.",
    ({ kind }) =>
      kind === "other" &&
      gives(
        toggleLights,
        [...MIDDLE_PRESSES, ...EDGE_PRESSES].filter(([start]) => start === DARK),
      ),
  );
}

const puzzles = (): Picture[] => Array.from({ length: 40 }, () => after(DARK, initBoard));

/** Every place that is pressed in 200 calls. */
function presses(): number[][] {
  restart({ watch: "toggleLights" });
  return Array.from(
    { length: 200 },
    () => observe(() => initBoard(board(DARK))).finishes().watched,
  ).flat();
}

export function forInitBoard(): void {
  hint(
    "unsolvable",
    "Only one board in 16 can be solved, so lighting single lights rarely works. A board made by whole presses always can be: the player presses them again.",
    () => presses().length === 0 && puzzles().some((puzzle) => !isSolvable(board(puzzle))),
  );
  hint(
    "presses-outside",
    "Some presses are off the board, where they flip a single light. What are the smallest and the largest number that you can draw?",
    () => {
      const indexes = presses().flat();
      return indexes.every(Number.isInteger) && indexes.some((index) => index < 0 || index > 3);
    },
  );
  hint(
    "same-puzzle",
    "Every call makes the same puzzle. Are the places drawn at random, and do the draws start again from the same seed each time?",
    () => puzzles().every((puzzle, _, all) => puzzle !== DARK && puzzle === all[0]),
  );
}

const textsOf = (lines: Expected[]): string[] => lines.map(({ text }) => text);

/** Whether the example board prints as it should, once these characters are left out. */
function isRightWithout(characters: RegExp): boolean {
  const printed = textsOf(observe(() => printBoard(board(PUZZLE))).finishes().lines);
  const [yours, right] = [printed, textsOf(shown(PUZZLE))].map((lines) =>
    lines.join("\n").replace(characters, ""),
  );
  return yours === right;
}

export function forPrintBoard(): void {
  hint(
    "spacing",
    "The right things are there, but the spaces differ. Each number and each light is the last of three characters, and the top line starts with one empty place.",
    () => !isRightWithout(/-/g) && isRightWithout(/[- \t]/g),
  );
}

function reads(...lines: string[]): unknown {
  const input = typing(...lines);
  return readInt(input);
}

export function forReadInt(): void {
  hint(
    "token-not-consumed",
    "After a bad token, it never gets to the next line. Looking at a token leaves it first in line. Does anything take it away?",
    ({ kind }) =>
      (kind === "loop" || kind === "flood") &&
      reads("3") === 3 &&
      observe(() => reads("x", "3")).events.filter(([event]) => event === "typed").length === 1,
  );
  hint(
    "loose-number",
    "3.0 is taken as 3, but only digits, with or without a sign, make a whole number here. Can the Scanner test that for you?",
    ({ kind }) => kind === "value" && reads("x", "7") === 7 && reads("3.0", "7") === 3,
  );
  hint(
    "drops-line",
    "The first number is right, but the rest of its line is thrown away, and the column is on that line.",
    ({ kind }) => {
      if (kind !== "input") return false;
      const input = typing("3 2", "9");
      return readInt(input) === 3 && readInt(input) === 9;
    },
  );
  hint(
    "range-checked",
    "Numbers that are off the board get skipped. readInt should return any whole number, and leave the judging to its caller.",
    () => reads("17", "2") === 2 && reads("3", "2") === 3,
  );
}

export function forMain(): void {
  hint(
    "never-scrambles",
    "The game starts without a call of initBoard. Where should the dark board become a puzzle?",
    () => {
      restart({ watch: "initBoard" });
      const { watched, lines, fault } = observe(() => main([]));
      return watched.length === 0 && lines.length > 0 && (!fault || fault === "input");
    },
  );
  hint(
    "no-minus-one",
    "The press lands one down and one to the right. The player counts from 1, and toggleLights counts from 0.",
    () => {
      restart(startingFrom(PUZZLE));
      typeLines("1 2");
      const rows = observe(() => main([])).lines.filter(({ text }) => !/[a-z]/i.test(text));
      return symbolsIn(rows).includes("..@./@.@@/..../@@..");
    },
  );
}
