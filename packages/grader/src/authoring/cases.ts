import { userError } from "@gridbook/common";
import type { Arbitrary } from "fast-check";
import { type Random } from "fast-check";
import { Shrinking } from "./shrinking";

/** Rows of cells. `grid[row][col]` is true for a cell that is on. */
export type Grid = boolean[][];

/** A grid and one of its cells. */
export interface Spot {
  grid: Grid;
  row: number;
  col: number;
}

/** The least and the most rows and columns, inclusive. */
export interface Sizes {
  rows: [number, number];
  cols: [number, number];
}

/** The whole numbers from `first` to `last`, inclusive. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index <= last - first; index++) numbers.push(first + index);
  return numbers;
}

/**
 * A grid whose cells all have one value, or each the value that a function gives for its place.
 *
 * @example
 * filled(3, 3, (row, col) => row === col);
 */
export function filled(
  rows: number,
  cols: number,
  cell: boolean | ((row: number, col: number) => boolean) = false,
): Grid {
  return range(0, rows - 1).map((row) =>
    range(0, cols - 1).map((col) => (typeof cell === "boolean" ? cell : cell(row, col))),
  );
}

/** Reads rows that are joined by "/", such as "@./.@". Unlike `board`, it checks nothing. */
export function parseGrid(picture: string): Grid {
  return picture.split("/").map((row) => [...row].map((cell) => cell === "@"));
}

/**
 * A grid from a picture, where "@" is true and "." is false. A line end or a "/" ends a row, and
 * spaces are ignored.
 *
 * @example
 * board("@. / .@"); // [[true, false], [false, true]]
 */
export function board(picture: string): Grid {
  const rows = picture
    .split(/[\n/]/)
    .map((row) => row.replace(/\s/g, ""))
    .filter(Boolean);
  const isSound = (row: string): boolean => /^[@.]+$/.test(row) && row.length === rows[0].length;
  if (rows.length > 0 && rows.every(isSound)) return parseGrid(rows.join("/"));
  throw userError`The picture "${rows.join("/")}" needs rows of one length, made of @ and . only.`;
}

/** The picture from which `board` would make this grid. */
export function pictureOf(grid: Grid): string {
  return grid.map((cells) => cells.map((cell) => (cell ? "@" : ".")).join("")).join("/");
}

/** Every place in a grid, in reading order. */
export function cellsOf(grid: Grid): [row: number, col: number][] {
  return grid.flatMap((cells, row) => cells.map((_, col): [number, number] => [row, col]));
}

/** Every grid of up to `maxCells` cells: smaller first, and then emptier first. */
export function allGrids(maxCells: number): Grid[] {
  const count = (grid: Grid): number => grid.flat().filter(Boolean).length;
  return range(1, maxCells).flatMap((cells) =>
    range(1, cells)
      .filter((rows) => cells % rows === 0)
      .flatMap((rows) =>
        range(0, 2 ** cells - 1).map((bits) =>
          filled(
            rows,
            cells / rows,
            (row, col) => ((bits >> ((row * cells) / rows + col)) & 1) === 1,
          ),
        ),
      )
      .sort((a, b) => count(a) - count(b)),
  );
}

/**
 * A fast-check arbitrary for a grid with one of its cells, which is often on an edge. A failing
 * grid shrinks by losing rows, columns and cells that are on.
 *
 * @example
 * forAll(spots({ rows: [1, 5], cols: [1, 5] }), ({ grid, row, col }) => {
 *   expect(isOn(grid, row, col)).toBe(grid[row][col]);
 * });
 */
export const spots = (sizes: Sizes): Arbitrary<Spot> => spotsIn(sizes, true);

/** A fast-check arbitrary for a grid. It shrinks as those of `spots` do. */
export const grids = (sizes: Sizes): Arbitrary<Grid> =>
  spotsIn(sizes, false).map(({ grid }) => grid);

// Nested fast-check arrays cannot lose a column as a whole, so the shrinking steps are our own.
function spotsIn(sizes: Sizes, keepsCell: boolean): Arbitrary<Spot> {
  function draw(random: Random): Spot {
    const rows = random.nextInt(...sizes.rows);
    const cols = random.nextInt(...sizes.cols);
    const percent = random.nextInt(20, 80);
    const grid = filled(rows, cols, () => random.nextInt(0, 99) < percent);
    const pick = (size: number): number =>
      random.nextInt(0, 2) === 0 ? random.nextInt(0, 1) * (size - 1) : random.nextInt(0, size - 1);
    return { grid, row: pick(rows), col: pick(cols) };
  }
  /** The rows or the columns that can go, the last first. */
  const spare = (count: number, [least]: Sizes["rows"], kept: number): number[] =>
    count > least
      ? range(0, count - 1)
          .filter((at) => !keepsCell || at !== kept)
          .reverse()
      : [];

  return new Shrinking(draw, function* ({ grid, row, col }) {
    for (const gone of spare(grid.length, sizes.rows, row))
      yield { grid: grid.toSpliced(gone, 1), row: row - Number(gone < row), col };
    for (const gone of spare(grid[0].length, sizes.cols, col))
      yield {
        grid: grid.map((cells) => cells.toSpliced(gone, 1)),
        row,
        col: col - Number(gone < col),
      };
    const dark = grid[0].map(() => false);
    for (const [index, cells] of grid.entries())
      if (cells.includes(true)) yield { grid: grid.with(index, [...dark]), row, col };
    for (const [r, c] of cellsOf(grid))
      if (grid[r][c]) yield { grid: grid.with(r, grid[r].with(c, false)), row, col };
  });
}
