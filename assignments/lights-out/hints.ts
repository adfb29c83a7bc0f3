// Each hint says what no clue from a single call can. It states what it saw by calling the function,
// and asks about the cause, since it cannot see the code.
import { hint, intact, observe, restart, typeLines, type Observation } from "@gridbook/grader";
import { expect } from "@jest/globals";
import { MIDDLE, PUZZLE } from "./cases";
import { BANNER, game, shown, startingFrom, turns, typing, verdict } from "./dialogue";
import {
  initBoard,
  isSolution,
  main,
  printBoard,
  readInt,
  toggleLights,
  toggleOneLight,
} from "./lights-out";
import {
  cross,
  EXAMPLE,
  pack,
  picture,
  PLACES,
  single,
  solve,
  unpack,
  where,
  type Lights,
  type Place,
} from "./model";

const ALL_ON = 0xffff;

/** What `change` makes of a board. */
function after(start: Lights, change: (board: boolean[][]) => unknown): Lights {
  const board = unpack(start);
  change(board);
  return pack(intact(board));
}

/** Whether, at each of these places, `toggle` lights up what the theory predicts. */
function gives(toggle: typeof toggleLights, places: Place[], theory: typeof cross): boolean {
  return places.every((place) => after(0, (board) => toggle(board, ...place)) === theory(...place));
}

export function forToggleOneLight(): void {
  hint(
    "counts-from-one",
    "Your function flips the light one up and one to the left. Here, row and col already count from 0. Only the player counts from 1.",
    () => gives(toggleOneLight, MIDDLE, (row, col) => single(row - 1, col - 1)),
  );
  hint(
    "light-swapped",
    "Rows and columns have changed places. Which index picks the row: the first or the second?",
    () => gives(toggleOneLight, PLACES, (row, col) => single(col, row)),
  );
  hint(
    "one-way",
    "A light always ends up the same way, however it started. Are both directions handled, and can a later step undo an earlier one?",
    () => {
      const ending = (start: Lights): Lights =>
        after(start, (board) => toggleOneLight(board, 1, 1)) & single(1, 1);
      return ending(0) === ending(ALL_ON);
    },
  );
  hint(
    "edge-refused",
    "Lights along an edge are treated as off the board. What are the smallest and the largest index that exist, and does your test let both through?",
    () => {
      const results = PLACES.map((place) => after(0, (board) => toggleOneLight(board, ...place)));
      return (
        results.includes(0) &&
        results.every((lights, index) => lights === 0 || lights === 1 << index) &&
        gives(toggleOneLight, MIDDLE, single)
      );
    },
  );
}

export function forToggleLights(): void {
  hint(
    "no-centre",
    "The four neighbours flip, but the pressed light ends up as it was. Is it left out, or flipped twice?",
    () => gives(toggleLights, MIDDLE, (row, col) => cross(row, col) ^ single(row, col)),
  );
  hint("diagonals", "Diagonal neighbours flip too. A press makes a plus sign, not a square.", () =>
    gives(toggleLights, MIDDLE, (row, col) =>
      where((r, c) => Math.abs(r - row) < 2 && Math.abs(c - col) < 2),
    ),
  );
  hint(
    "press-swapped",
    "The cross lands where row and column have changed places. In which order do you pass them on?",
    () => gives(toggleLights, PLACES, (row, col) => cross(col, row)),
  );
  hint(
    "press-wraps",
    "A press at one edge flips a light at the opposite edge. The board does not wrap round: a neighbour off the board is left alone.",
    () => {
      const around = (a: number, b: number): number =>
        Math.min(Math.abs(a - b), 4 - Math.abs(a - b));
      return gives(toggleLights, PLACES, (row, col) =>
        where((r, c) => around(r, row) + around(c, col) <= 1),
      );
    },
  );
  hint(
    "flips-directly",
    "Your lights are right. toggleOneLight already knows about the edges, so calling it for each light also makes this function shorter.",
    ({ kind }) => kind === "other" && gives(toggleLights, PLACES, cross),
  );
}

const SAMPLES = [
  0,
  ALL_ON,
  EXAMPLE.start,
  0x000f,
  0xfff0,
  ...PLACES.map((place) => single(...place)),
];

function answers(theory: (lights: Lights) => unknown): boolean {
  return SAMPLES.every((lights) => isSolution(unpack(lights)) === theory(lights));
}

export function forIsSolution(): void {
  hint(
    "all-on",
    "Your function says true when every light is on. In this game, solved means that every light is off.",
    () => answers((lights) => lights === ALL_ON),
  );
  hint(
    "answer-reversed",
    "Every answer is the opposite of the right one. Which answer should finding a light give?",
    () => answers((lights) => lights !== 0),
  );
  hint(
    "always-true",
    "It says true for every board, so no light ever decides the answer. Does it get down to single lights, and does finding one reach the function's own result?",
    () => answers(() => true),
  );
}

const puzzles = (): Lights[] => Array.from({ length: 40 }, () => after(0, initBoard));

/** Every place that is pressed in 200 calls. */
function presses(): number[][] {
  restart({ watch: "toggleLights" });
  return Array.from(
    { length: 200 },
    () => observe(() => initBoard(unpack(0))).finishes().watched,
  ).flat();
}

export function forInitBoard(): void {
  hint(
    "unsolvable",
    "Only one board in 16 can be solved, so lighting single lights rarely works. A board made by whole presses always can be: the player presses them again.",
    () => presses().length === 0 && puzzles().some((lights) => !solve(lights)),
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
    () => puzzles().every((lights, _, all) => lights !== 0 && lights === all[0]),
  );
  hint(
    "diagonal-only",
    "The row and the column of a press are always equal. Does each get a random number of its own?",
    () => {
      const all = presses();
      return new Set(all.map(String)).size > 1 && all.every(([row, col]) => row === col);
    },
  );
  hint(
    "narrow-range",
    "A whole row or column is never pressed. What are the smallest and the largest number that you can draw?",
    () => {
      const all = presses();
      return (
        all.length >= 200 &&
        [0, 1].some((axis) => new Set(all.map((place) => place[axis])).size === 3)
      );
    },
  );
}

const textsOf = ({ lines }: Observation): string[] => lines.map(({ text }) => text);
const printout = (lights: Lights): string[] =>
  textsOf(observe(() => printBoard(unpack(lights))).finishes());

/** Whether the example board prints as `theory`, once both are put through `view`. */
function looksLike(theory: string[], view = (text: string): string => text): boolean {
  return view(printout(EXAMPLE.start).join("\n")) === view(theory.join("\n"));
}

const RIGHT = picture(EXAMPLE.start);
const withoutSpaces = (text: string): string => text.replace(/[ \t]/g, "");
const lightsOnly = (text: string): string => text.replace(/[^@.]/g, "");

export function forPrintBoard(): void {
  hint(
    "no-rule",
    "The board itself is right. The line of hyphens under it is printBoard's job too.",
    () => looksLike(RIGHT.slice(0, 5)),
  );
  hint(
    "spacing",
    "The right things are there, but the spaces differ. Each number and each light is the last of three characters, and the top line starts with one empty place.",
    () =>
      !looksLike(RIGHT, (text) => text.replace(/-/g, "")) &&
      looksLike(RIGHT, (text) => withoutSpaces(text).replace(/-/g, "")),
  );
  hint(
    "line-per-light",
    "Each light is on a line of its own. Does the line end after every light, or only after a whole row?",
    () => printout(ALL_ON).filter((text) => text.includes("@")).length === 16,
  );
  hint(
    "labels-from-zero",
    "The labels start at 0. They are for the player, who counts from 1.",
    () =>
      looksLike(
        RIGHT.map((line) => line.replace(/\d/g, (digit) => `${Number(digit) - 1}`)),
        withoutSpaces,
      ),
  );
  hint(
    "printed-sideways",
    "The board is mirrored along its diagonal: rows come out as columns. Which index should stay the same along one line?",
    () => looksLike(picture(where((row, col) => unpack(EXAMPLE.start)[col][row])), lightsOnly),
  );
}

function reads(...lines: string[]): unknown {
  const input = typing(...lines);
  return readInt(input);
}

function mismatches(...lines: string[]): boolean {
  const { error } = observe(() => reads(...lines));
  return (error as Error | undefined)?.name === "InputMismatchException";
}

export function forReadInt(): void {
  hint(
    "reads-unchecked",
    "It stops with an error when the Scanner cannot read a token as a whole number. Is every token tested first, even when several bad ones come in a row?",
    ({ kind }) =>
      kind === "error" &&
      (mismatches("x", "two words", "?", "3") || mismatches("2.5", "2147483648", "3")),
  );
  hint(
    "token-not-consumed",
    "After a bad token, it never gets to the next line. Looking at a token leaves it first in line. Does anything take it away?",
    ({ kind }) =>
      (kind === "loop" || kind === "flood") &&
      reads("3") === 3 &&
      observe(() => reads("x", "3")).events.filter(([event]) => event === "typed").length === 1,
  );
  hint(
    "returns-text",
    "The result is text that looks like a number. Which of the Scanner's methods gives a number?",
    () => reads("3") === "3",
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

const { start, moves } = EXAMPLE;

/** Runs the example game as far as these lines take it. */
function play(...lines: string[]): Observation {
  restart(startingFrom(PUZZLE));
  typeLines(...lines);
  return observe(() => main([]));
}

/** Whether the example game, with one move typed, goes on to show `lights`. */
function moveShows(move: string, lights: Lights): boolean {
  const run = play(move);
  const at = run.lines.findIndex((line) => line.typed);
  return (
    at >= 0 &&
    textsOf(run)
      .slice(at + 1)
      .join()
      .includes(picture(lights).join())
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
    "never-asks",
    "The game ends without asking for a move. Does it go on while the puzzle is solved, or while it is not? And does it really test the board that initBoard scrambled?",
    () => {
      const run = play();
      return !run.fault && textsOf(run).some((text) => /you solved/i.test(text));
    },
  );
  hint(
    "no-minus-one",
    "The press lands one down and one to the right. The player counts from 1, and toggleLights counts from 0.",
    () => moveShows("1 2", start ^ cross(1, 2)),
  );
  hint(
    "move-swapped",
    "The first number is used as the column. The player types the row first.",
    () => moveShows("3 2", start ^ cross(1, 2)),
  );
  hint(
    "two-prompts",
    "You ask for the row and the column separately. There is one prompt, and both numbers are typed after it.",
    () => {
      const texts = textsOf(play("3", "2"));
      const at = texts.indexOf("3");
      return (
        at > 0 &&
        /row/i.test(texts[at - 1]) &&
        !/col/i.test(texts[at - 1]) &&
        /col/i.test(texts[at + 1] ?? "")
      );
    },
  );
  hint(
    "no-last-board",
    "The game ends without showing the dark board. What is printed after the last move?",
    () => {
      restart(startingFrom(PUZZLE));
      expect(() => main([])).toPrint(game(PUZZLE, moves).toSpliced(-7, 6));
    },
  );
  hint(
    "miscount",
    "Everything is right but the number of moves. What does the count start at, and when does it go up?",
    () => {
      restart(startingFrom(PUZZLE));
      expect(() => main([])).toPrint([
        BANNER,
        ...shown(PUZZLE),
        ...turns(PUZZLE, moves),
        verdict(0, 1, 3, 4),
      ]);
    },
  );
  hint(
    "banner-repeats",
    "The first sentence is printed on every turn. It belongs before the loop.",
    () => textsOf(play("3 2")).filter((text) => /^turn off all/i.test(text)).length > 1,
  );
  hint(
    "own-scramble",
    "The first board is not the one that initBoard made, which the check replaces to get a known start. Does main add presses of its own, or show another board?",
    () => {
      const first = textsOf(play())
        .filter((text) => /^ {2}\d( {2}[@.]){4}$/.test(text))
        .slice(0, 4);
      const grid = first.map((text) => text.match(/[@.]/g)!.map((cell) => cell === "@"));
      return grid.length === 4 && pack(grid) !== start && Boolean(solve(pack(grid)));
    },
  );
}
