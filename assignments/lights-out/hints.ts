// Each hint tests its theory by calling the function, and points at a cause without giving code.
import { SCANNER, type Hint, type Trial } from "@gridbook/grader";
import { BANNER, game, shown, startingFrom, turns, verdict } from "./dialogue";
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
const INNER: Place[] = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
];

/** Whether each of these calls turns `start` into what the theory predicts. */
function gives(t: Trial, start: Lights, places: Place[], theory: typeof cross): boolean {
  return places.every(([row, col]) =>
    t.call(unpack(start), row, col).leaves("board", unpack(theory(row, col))),
  );
}

export const toggleOneLight: Hint[] = [
  {
    id: "counts-from-one",
    text: "Your function flips the light one up and one to the left. Here, row and col already count from 0. Only the player counts from 1.",
    when: (t) => gives(t, 0, INNER, (row, col) => single(row - 1, col - 1)),
  },
  {
    id: "light-swapped",
    text: "Rows and columns have changed places. Which index picks the row: the first or the second?",
    when: (t) => gives(t, 0, PLACES, (row, col) => single(col, row)),
  },
  {
    id: "one-way",
    text: "A light always ends up the same way, however it started. If you have two ifs in a row, can the second undo the first?",
    when(t): boolean {
      const after = (start: Lights): boolean => t.call(unpack(start), 1, 1).grid("board")[1][1];
      return after(0) === after(ALL_ON);
    },
  },
  {
    id: "writes-outside",
    text: "Writing outside a row is no error in TypeScript: the row quietly gains an entry. Does every write come after a test of col, at both ends?",
    when: (t, { kind }) =>
      (kind === "stray-key" || kind === "shape") &&
      gives(t, 0, INNER, single) &&
      [-1, 4, -2, 5].some(
        (col) =>
          Object.keys(
            (t.attempt(unpack(0), 0, col).after("board") as unknown[][] | undefined)?.[0] ?? [],
          ).length > 4,
      ),
  },
  {
    id: "row-unchecked",
    text: "A row that is off the board does not exist, so there is nothing to look into. Test row, at both ends, before you use it.",
    when: (t, { message }) =>
      /TypeError: .* of undefined/.test(message) && gives(t, 0, PLACES, single),
  },
  {
    id: "edge-refused",
    text: "Lights along an edge are treated as off the board. What are the smallest and the largest index that exist, and does your test let both through?",
    when(t): boolean {
      const results = PLACES.map((place) => pack(t.call(unpack(0), ...place).grid("board")));
      return (
        results.includes(0) &&
        results.every((lights, index) => lights === 0 || lights === 1 << index) &&
        gives(t, 0, INNER, single)
      );
    },
  },
];

export const toggleLights: Hint[] = [
  {
    id: "no-centre",
    text: "The four neighbours flip, but the pressed light ends up as it was. Is it left out, or flipped twice?",
    when: (t) => gives(t, 0, INNER, (row, col) => cross(row, col) ^ single(row, col)),
  },
  {
    id: "diagonals",
    text: "Diagonal neighbours flip too. A press makes a plus sign, not a square.",
    when: (t) =>
      gives(t, 0, INNER, (row, col) =>
        where((r, c) => Math.abs(r - row) < 2 && Math.abs(c - col) < 2),
      ),
  },
  {
    id: "press-swapped",
    text: "The cross lands where row and column have changed places. Check the order of the arguments that you pass on.",
    when: (t) => gives(t, 0, PLACES, (row, col) => cross(col, row)),
  },
  {
    id: "press-wraps",
    text: "A press at one edge flips a light at the opposite edge. The board does not wrap round: a neighbour off the board is left alone.",
    when(t): boolean {
      const around = (a: number, b: number): number =>
        Math.min(Math.abs(a - b), 4 - Math.abs(a - b));
      return gives(t, 0, PLACES, (row, col) =>
        where((r, c) => around(r, row) + around(c, col) <= 1),
      );
    },
  },
  {
    id: "flips-directly",
    text: "Your lights are right. toggleOneLight already knows about the edges, so calling it for each light also makes this function shorter.",
    when: (t, { kind }) => kind === "other" && gives(t, 0, PLACES, cross),
  },
];

const SAMPLES = [
  0,
  ALL_ON,
  EXAMPLE.start,
  0x000f,
  0xfff0,
  ...PLACES.map((place) => single(...place)),
];

function answers(t: Trial, theory: (lights: Lights) => unknown): boolean {
  return SAMPLES.every((lights) => t.call(unpack(lights)).returned === theory(lights));
}

export const isSolution: Hint[] = [
  {
    id: "lights-a-light",
    text: "Looking at the board switches a light on. In a test, a single = stores a value, and === compares.",
    when: (t) => pack(t.call(unpack(0)).grid("board")) !== 0,
  },
  {
    id: "all-on",
    text: "Your function says true when every light is on. In this game, solved means that every light is off.",
    when: (t) => answers(t, (lights) => lights === ALL_ON),
  },
  {
    id: "answer-reversed",
    text: "Every answer is the opposite of the right one. Which answer should finding a light give?",
    when: (t) => answers(t, (lights) => lights !== 0),
  },
  {
    id: "returns-early",
    text: "Only the start of the board affects your answer. A return ends the whole function, so when is the earliest that you can be sure of true?",
    when: (t) =>
      answers(t, (lights) => (lights & 0xf) === 0) || answers(t, (lights) => (lights & 1) === 0),
  },
  {
    id: "lost-return",
    text: "The answer is the same for every board, so no light ever decides it. Do you get down to single lights, and not just rows? And is a return inside forEach, where it leaves only that small inner function?",
    when: (t) => answers(t, () => true) || answers(t, () => undefined),
  },
];

const boards = (t: Trial): Lights[] =>
  Array.from({ length: 40 }, () => pack(t.call(unpack(0)).grid("board")));
const presses = (t: Trial): number[][] =>
  Array.from({ length: 200 }, () => t.call(unpack(0)).outcome.watched).flat();

export const initBoard: Hint[] = [
  {
    id: "unsolvable",
    text: "Only one board in 16 can be solved, so lighting single lights rarely works. A board made by whole presses always can be: the player presses them again.",
    when: (t) =>
      presses(t.restart({ watch: "toggleLights" })).length === 0 &&
      boards(t).some((lights) => !solve(lights)),
  },
  {
    id: "fractional-place",
    text: "toggleLights is given a place that is not a whole number. Math.random gives fractions, and an index cannot be one.",
    when: (t) =>
      t
        .restart({ watch: "toggleLights" })
        .attempt(unpack(0))
        .outcome.watched.flat()
        .some((index) => !Number.isInteger(index)),
  },
  {
    id: "presses-outside",
    text: "Some presses are off the board, where they flip a single light. What are the smallest and the largest number that you can draw?",
    when: (t) =>
      presses(t.restart({ watch: "toggleLights" }))
        .flat()
        .some((index) => index < 0 || index > 3),
  },
  {
    id: "same-puzzle",
    text: "Every call makes the same puzzle. Are the places drawn at random? A Random that starts again from the same seed repeats itself.",
    when: (t) => boards(t).every((lights, _, all) => lights !== 0 && lights === all[0]),
  },
  {
    id: "diagonal-only",
    text: "The row and the column of a press are always equal. Each needs a random number of its own.",
    when(t): boolean {
      const all = presses(t.restart({ watch: "toggleLights" }));
      return new Set(all.map(String)).size > 1 && all.every(([row, col]) => row === col);
    },
  },
  {
    id: "narrow-range",
    text: "A whole row or column is never pressed. nextInt(n) gives 0 up to n - 1, so which n reaches every index?",
    when(t): boolean {
      const all = presses(t.restart({ watch: "toggleLights" }));
      return (
        all.length >= 200 &&
        [0, 1].some((axis) => new Set(all.map((place) => place[axis])).size === 3)
      );
    },
  },
];

/** Whether the example board prints as `theory`, once both are put through `view`. */
function looksLike(t: Trial, theory: string[], view = (text: string): string => text): boolean {
  const { lines } = t.call(unpack(EXAMPLE.start));
  return view(lines.map(({ text }) => text).join("\n")) === view(theory.join("\n"));
}

const RIGHT = picture(EXAMPLE.start);
const withoutSpaces = (text: string): string => text.replace(/[ \t]/g, "");
const lightsOnly = (text: string): string => text.replace(/[^@.]/g, "");

export const printBoard: Hint[] = [
  {
    id: "no-rule",
    text: "The board itself is right. The line of hyphens under it is printBoard's job too.",
    when: (t) => looksLike(t, RIGHT.slice(0, 5)),
  },
  {
    id: "spacing",
    text: "The right things are there, but the spaces differ. Each number and each light is the last of three characters, and the top line starts with one empty place.",
    when: (t) =>
      !looksLike(t, RIGHT, (text) => text.replace(/-/g, "")) &&
      looksLike(t, RIGHT, (text) => withoutSpaces(text).replace(/-/g, "")),
  },
  {
    id: "line-per-light",
    text: "Each light is on a line of its own. println and console.log end the line; print does not.",
    when: (t) =>
      t.call(unpack(ALL_ON)).lines.filter(({ text }) => text.includes("@")).length === 16,
  },
  {
    id: "labels-from-zero",
    text: "The labels start at 0. They are for the player, who counts from 1.",
    when: (t) =>
      looksLike(
        t,
        RIGHT.map((line) => line.replace(/\d/g, (digit) => `${Number(digit) - 1}`)),
        withoutSpaces,
      ),
  },
  {
    id: "printed-sideways",
    text: "The board is mirrored along its diagonal: rows come out as columns. Which index should stay the same along one line?",
    when: (t) =>
      looksLike(t, picture(where((row, col) => unpack(EXAMPLE.start)[col][row])), lightsOnly),
  },
];

const reads = (t: Trial, ...lines: string[]): unknown =>
  t
    .restart()
    .type(...lines)
    .call(SCANNER).returned;

export const readInt: Hint[] = [
  {
    id: "reads-unchecked",
    text: "nextInt throws when the next token is not a whole number. The Scanner can tell you that beforehand, and more than one bad token may come.",
    when: (_, { message }) => message.includes("InputMismatchException"),
  },
  {
    id: "token-not-consumed",
    text: "hasNextInt only looks. The bad token stays first in line until something takes it, so your loop sees the same one for ever.",
    when: (t, { kind }) =>
      (kind === "loop" || kind === "flood") &&
      reads(t, "3") === 3 &&
      t
        .restart()
        .type("x", "3")
        .attempt(SCANNER)
        .outcome.events.filter(([event]) => event === "typed").length === 1,
  },
  {
    id: "returns-text",
    text: "The result is text that looks like a number. next gives text; which method gives a number?",
    when: (t) => reads(t, "3") === "3",
  },
  {
    id: "retry-not-returned",
    text: "After a bad token, nothing is returned. If the function calls itself to try again, what happens to the number that comes back?",
    when: (t) => reads(t, "3") === 3 && reads(t, "x", "3") === undefined,
  },
  {
    id: "loose-number",
    text: "parseInt and Number accept more than whole numbers, such as 3abc or 3.0. The Scanner has a stricter test of its own.",
    when: (t, { kind }) =>
      kind === "value" && reads(t, "x", "7") === 7 && reads(t, "3.0", "7") === 3,
  },
  {
    id: "drops-line",
    text: "The first number is right, but the rest of its line is thrown away, and the column is on that line.",
    when: (t, { kind }) =>
      kind === "input" && reads(t, "3 2", "9") === 3 && t.call(SCANNER).returned === 9,
  },
  {
    id: "range-checked",
    text: "Numbers that are off the board get skipped. readInt should return any whole number, and leave the judging to its caller.",
    when: (t) => reads(t, "17", "2") === 2 && reads(t, "3", "2") === 3,
  },
];

const { start, moves } = EXAMPLE;

/** Whether the example game, with one move typed, goes on to show `lights`. */
function moveShows(t: Trial, move: string, lights: Lights): boolean {
  const { lines } = t.restart(startingFrom(start)).type(move).attempt([]);
  const after = lines.slice(lines.findIndex((line) => line.typed) + 1);
  return (
    lines.some((line) => line.typed) &&
    after
      .map(({ text }) => text)
      .join()
      .includes(picture(lights).join())
  );
}

export const main: Hint[] = [
  {
    id: "never-asks",
    text: "The game ends without asking for a move, although lights are on. When does your loop keep going: while the puzzle is solved, or while it is not? And is isSolution really called, with its brackets?",
    when(t): boolean {
      const { lines, outcome } = t.restart(startingFrom(start)).attempt([]);
      return !outcome.fault && lines.some(({ text }) => /you solved/i.test(text));
    },
  },
  {
    id: "no-minus-one",
    text: "The press lands one down and one to the right. The player counts from 1, and toggleLights counts from 0.",
    when: (t) => moveShows(t, "1 2", start ^ cross(1, 2)),
  },
  {
    id: "move-swapped",
    text: "The first number is used as the column. The player types the row first.",
    when: (t) => moveShows(t, "3 2", start ^ cross(1, 2)),
  },
  {
    id: "two-prompts",
    text: "You ask for the row and the column separately. There is one prompt, and both numbers are typed after it.",
    when(t): boolean {
      const texts = t
        .restart(startingFrom(start))
        .type("3", "2")
        .attempt([])
        .lines.map(({ text }) => text);
      const at = texts.indexOf("3");
      return (
        at > 0 &&
        /row/i.test(texts[at - 1]) &&
        !/col/i.test(texts[at - 1]) &&
        /col/i.test(texts[at + 1] ?? "")
      );
    },
  },
  {
    id: "no-last-board",
    text: "The game ends without showing the dark board. The loop stops before it would print that one.",
    when: (t) => Boolean(t.converse(game(start, moves).toSpliced(-7, 6), startingFrom(start))),
  },
  {
    id: "miscount",
    text: "Everything is right but the number of moves. What does the count start at, and when does it go up?",
    when: (t) =>
      Boolean(
        t.converse(
          [BANNER, ...shown(start), ...turns(start, moves), verdict(0, 1, 3, 4)],
          startingFrom(start),
        ),
      ),
  },
  {
    id: "banner-repeats",
    text: "The first sentence is printed on every turn. It belongs before the loop.",
    when: (t) =>
      t
        .restart(startingFrom(start))
        .type("3 2")
        .attempt([])
        .lines.filter(({ text }) => /^turn off all/i.test(text)).length > 1,
  },
  {
    id: "own-scramble",
    text: "The first board is not the one that initBoard made. The check replaces initBoard to get a known start, so main must call it and add no presses of its own.",
    when(t): boolean {
      const { lines } = t.restart(startingFrom(start)).attempt([]);
      const first = lines.filter(({ text }) => /^ {2}\d( {2}[@.]){4}$/.test(text)).slice(0, 4);
      const grid = first.map(({ text }) => text.match(/[@.]/g)!.map((cell) => cell === "@"));
      return grid.length === 4 && pack(grid) !== start && Boolean(solve(pack(grid)));
    },
  },
];
