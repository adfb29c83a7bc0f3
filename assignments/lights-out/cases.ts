// The boards and places that the tests go through after their examples.
import { board, cellsOf, filled, pictureOf, range } from "@gridbook/grader";
import fc from "fast-check";

/** A board as text. `board(picture)` makes a new array from it, for one call to change. */
export type Picture = string;
export type Place = [row: number, col: number];

export const PLACES: Place[] = cellsOf(filled(4, 4));
export const MIDDLE = PLACES.filter((place) => place.every((index) => index > 0 && index < 3));
export const EDGES = PLACES.filter((place) => !MIDDLE.includes(place));

/** Every place within two steps of the board, nearest first, and then some far away. */
export const OFF_BOARD: Place[] = [
  ...[-1, 4, -2, 5].flatMap((out) =>
    range(0, 3).flatMap((along): Place[] => [
      [out, along],
      [along, out],
    ]),
  ),
  ...[-1, 4].flatMap((row) => [-1, 4].map((col): Place => [row, col])),
  ...[-4, 8, -100, 100].flatMap((far): Place[] => [
    [far, 1],
    [1, far],
    [far, far],
  ]),
];

export const DARK = "..../..../..../....";
export const ALL_ON = "@@@@/@@@@/@@@@/@@@@";
export const PUZZLE = "..../@@../..@./@@..";
export const BACKGROUNDS = [DARK, ALL_ON, PUZZLE, ".@.@/@.@./.@.@/@.@."];

/** The lights are numbered from 0 to 15, row by row. */
function litWhere(isOn: (light: number) => boolean): Picture {
  return pictureOf(filled(4, 4, (row, col) => isOn(row * 4 + col)));
}

export const ONE_LIGHT_ON = range(0, 15).map((one) => litWhere((light) => light === one));
export const TWO_LIGHTS_ON = range(0, 15).flatMap((one) =>
  range(0, one - 1).map((other) => litWhere((light) => light === one || light === other)),
);
export const ONE_LINE_ON = range(0, 3).flatMap((line) => [
  litWhere((light) => Math.floor(light / 4) === line),
  litWhere((light) => light % 4 === line),
]);

export function randomBoards(count: number): Picture[] {
  const draws = fc.sample(fc.nat(0xffff), { numRuns: count, unbiased: true });
  return draws.map((bits) => litWhere((light) => (bits & (1 << light)) !== 0));
}

// Every press flips an even number of the lights in each of these. So a board that presses can
// turn dark has an even number lit in each, and it is known that no other board has.
const EVEN_SETS = [
  "@.../@@../@.@./.@@@",
  ".@../@@@./...@/@@.@",
  "..@./.@@@/@.../@.@@",
  "...@/..@@/.@.@/@@@.",
].map(board);

export function isSolvable(lights: boolean[][]): boolean {
  return EVEN_SETS.every((set) => {
    const lit = PLACES.filter(([row, col]) => set[row][col] && lights[row][col]);
    return lit.length % 2 === 0;
  });
}
