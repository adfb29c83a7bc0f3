// The boards and places that the tests go through after their examples, and the right answers.
import { board, range } from "@gridbook/grader";
import fc from "fast-check";
import { cross, pack, PLACES, pressAll, single, solve, unpack, where } from "./demo/model";
import type { Lights, Place } from "./demo/model";

/** A board as text. `board(picture)` makes a new array from it, for one call to change. */
export type Picture = string;

const draw = (lights: Lights): Picture =>
  unpack(lights)
    .map((row) => row.map((isOn) => (isOn ? "@" : ".")).join(""))
    .join("/");

export const lightsIn = (picture: Picture): Lights => pack(board(picture));

export const DARK = "..../..../..../....";
export const ALL_ON = "@@@@/@@@@/@@@@/@@@@";
export const PUZZLE = "..../@@../..@./@@..";
export const BACKGROUNDS = [DARK, ALL_ON, PUZZLE, ".@.@/@.@./.@.@/@.@."];

const SINGLES = PLACES.map((place) => single(...place));
export const ONE_LIGHT_ON = SINGLES.map(draw);
export const TWO_LIGHTS_ON = SINGLES.flatMap((one, index) =>
  SINGLES.slice(0, index).map((other) => draw(one | other)),
);
export const ONE_LINE_ON = range(0, 3)
  .flatMap((n) => [where((row) => row === n), where((_, col) => col === n)])
  .map(draw);

export const randomBoards = (count: number): Picture[] =>
  fc.sample(fc.nat(0xffff), { numRuns: count, unbiased: true }).map(draw);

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

export const afterFlip = (start: Picture, row: number, col: number): Picture =>
  draw(lightsIn(start) ^ single(row, col));

export const afterPress = (start: Picture, row: number, col: number): Picture =>
  draw(lightsIn(start) ^ cross(row, col));

export const puzzleSolvedBy = (moves: Place[]): Picture => draw(pressAll(moves));

export const isDark = (lights: boolean[][]): boolean => pack(lights) === 0;
export const isSolvable = (lights: boolean[][]): boolean => solve(pack(lights)) !== undefined;
export const isSame = (one: boolean[][], other: boolean[][]): boolean => pack(one) === pack(other);
