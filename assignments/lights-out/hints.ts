// Each hint tests its theory by calling the function, and points at a cause without giving code.
import { hint, intact, observe, restart, typeLines, type Observation } from "@gridbook/grader";
import { expect } from "@jest/globals";
import { MIDDLE, OFF_BOARD, PUZZLE } from "./cases";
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
    "A light always ends up the same way, however it started. If you have two ifs in a row, can the second undo the first?",
    () => {
      const ending = (start: Lights): Lights =>
        after(start, (board) => toggleOneLight(board, 1, 1)) & single(1, 1);
      return ending(0) === ending(ALL_ON);
    },
  );
  hint(
    "writes-outside",
    "Writing outside a row is no error in TypeScript: the row quietly gains an entry. Does every write come after a test of col, at both ends?",
    ({ kind }) =>
      (kind === "stray-key" || kind === "shape") &&
      gives(toggleOneLight, MIDDLE, single) &&
      [-1, 4, -2, 5].some((col) => {
        const board = unpack(0);
        observe(() => toggleOneLight(board, 0, col));
        return Object.keys(board[0] ?? []).length > 4;
      }),
  );
  hint(
    "row-unchecked",
    "A row that is off the board does not exist, so there is nothing to look into. Test row, at both ends, before you use it.",
    ({ kind }) =>
      kind === "error" &&
      gives(toggleOneLight, PLACES, single) &&
      expect(() => OFF_BOARD.forEach((place) => toggleOneLight(unpack(0), ...place))).toThrow(
        /of undefined/,
      ),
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
    "The cross lands where row and column have changed places. Check the order of the arguments that you pass on.",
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
    "lights-a-light",
    "Looking at the board switches a light on. In a test, a single = stores a value, and === compares.",
    () => after(0, isSolution) !== 0,
  );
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
    "returns-early",
    "Only the start of the board affects your answer. A return ends the whole function, so when is the earliest that you can be sure of true?",
    () => answers((lights) => (lights & 0xf) === 0) || answers((lights) => (lights & 1) === 0),
  );
  hint(
    "lost-return",
    "The answer is the same for every board, so no light ever decides it. Do you get down to single lights, and not just rows? And is a return inside forEach, where it leaves only that small inner function?",
    () => answers(() => true) || answers(() => undefined),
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
    "fractional-place",
    "toggleLights is given a place that is not a whole number. Math.random gives fractions, and an index cannot be one.",
    () => {
      restart({ watch: "toggleLights" });
      const { watched } = observe(() => initBoard(unpack(0)));
      return !watched.flat().every(Number.isInteger);
    },
  );
  hint(
    "presses-outside",
    "Some presses are off the board, where they flip a single light. What are the smallest and the largest number that you can draw?",
    () =>
      presses()
        .flat()
        .some((index) => index < 0 || index > 3),
  );
  hint(
    "same-puzzle",
    "Every call makes the same puzzle. Are the places drawn at random? A Random that starts again from the same seed repeats itself.",
    () => puzzles().every((lights, _, all) => lights !== 0 && lights === all[0]),
  );
  hint(
    "diagonal-only",
    "The row and the column of a press are always equal. Each needs a random number of its own.",
    () => {
      const all = presses();
      return new Set(all.map(String)).size > 1 && all.every(([row, col]) => row === col);
    },
  );
  hint(
    "narrow-range",
    "A whole row or column is never pressed. nextInt(n) gives 0 up to n - 1, so which n reaches every index?",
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
    "Each light is on a line of its own. println and console.log end the line; print does not.",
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
  try {
    reads(...lines);
    return false;
  } catch (error) {
    return (error as Error).name === "InputMismatchException";
  }
}

export function forReadInt(): void {
  hint(
    "reads-unchecked",
    "nextInt throws when the next token is not a whole number. The Scanner can tell you that beforehand, and more than one bad token may come.",
    ({ kind }) =>
      kind === "error" &&
      (mismatches("x", "two words", "?", "3") || mismatches("2.5", "2147483648", "3")),
  );
  hint(
    "token-not-consumed",
    "hasNextInt only looks. The bad token stays first in line until something takes it, so your loop sees the same one for ever.",
    ({ kind }) =>
      (kind === "loop" || kind === "flood") &&
      reads("3") === 3 &&
      observe(() => reads("x", "3")).events.filter(([event]) => event === "typed").length === 1,
  );
  hint(
    "returns-text",
    "The result is text that looks like a number. next gives text; which method gives a number?",
    () => reads("3") === "3",
  );
  hint(
    "retry-not-returned",
    "After a bad token, nothing is returned. If the function calls itself to try again, what happens to the number that comes back?",
    () => reads("3") === 3 && reads("x", "3") === undefined,
  );
  hint(
    "loose-number",
    "parseInt and Number accept more than whole numbers, such as 3abc or 3.0. The Scanner has a stricter test of its own.",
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
    "never-asks",
    "The game ends without asking for a move, although lights are on. When does your loop keep going: while the puzzle is solved, or while it is not? And is isSolution really called, with its brackets?",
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
    "The game ends without showing the dark board. The loop stops before it would print that one.",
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
    "The first board is not the one that initBoard made. The check replaces initBoard to get a known start, so main must call it and add no presses of its own.",
    () => {
      const first = textsOf(play())
        .filter((text) => /^ {2}\d( {2}[@.]){4}$/.test(text))
        .slice(0, 4);
      const grid = first.map((text) => text.match(/[@.]/g)!.map((cell) => cell === "@"));
      return grid.length === 4 && pack(grid) !== start && Boolean(solve(pack(grid)));
    },
  );
}
