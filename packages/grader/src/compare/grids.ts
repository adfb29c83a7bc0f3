// Decides whether a value is a proper grid: rows of one length, each an array of its own, of booleans.
import type { Grid } from "../authoring/cases";

/** `path` leads from the value to the part that is at fault: none of it, a row, or a cell. */
export type GridFlaw = { path: number[] } & (
  | { type: "not-array" | "not-boolean"; found: unknown }
  | { type: "length"; found: number; wanted: number }
  | { type: "stray-key"; key: string }
  | { type: "holds-itself" | "foreign-row" }
  | { type: "twin-row"; twin: number }
);

export const isGrid = (value: unknown): value is Grid =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every(
    (row) => Array.isArray(row) && row.length > 0 && row.every((cell) => typeof cell === "boolean"),
  );

function flawInList(list: unknown, wanted: number, path: number[]): GridFlaw | undefined {
  if (!Array.isArray(list)) return { type: "not-array", path, found: list };
  if (list.length !== wanted) return { type: "length", path, found: list.length, wanted };
  // Indices come first among an array's keys, so the last one is enough to look at.
  const key = Object.keys(list).at(-1) ?? "0";
  return /^\d+$/.test(key) ? undefined : { type: "stray-key", path, key };
}

/** Why `value` is not a proper grid of the size of `like`. No row may belong to one of `others`. */
export function findFlaw(value: unknown, like: Grid, others: unknown[] = []): GridFlaw | undefined {
  const outer = flawInList(value, like.length, []);
  if (outer) return outer;
  const grid = value as unknown[][];
  for (const [index, row] of grid.entries()) {
    const path = [index];
    if (row === value) return { type: "holds-itself", path };
    const inner = flawInList(row, like[0].length, path);
    if (inner) return inner;
    const twin = grid.indexOf(row);
    if (twin < index) return { type: "twin-row", path, twin };
    if (others.some((other) => Array.isArray(other) && other.includes(row)))
      return { type: "foreign-row", path };
    const column = row.findIndex((cell) => typeof cell !== "boolean");
    if (column >= 0) return { type: "not-boolean", path: [index, column], found: row[column] };
  }
  return undefined;
}

/** For two proper grids of one size. */
export const haveSameCells = (one: Grid, other: Grid): boolean =>
  one.every((cells, row) => cells.every((cell, column) => cell === other[row][column]));
