import { clip, plural, show } from "@gridbook/common";
import { cellsOf, type Grid } from "../extras/cases";
import type { CellView, FailureKind, GridView } from "../report";

export interface Flaw {
  kind: FailureKind;
  message: string;
}

const MAX_DRAWN = 16;
const brief = (value: unknown): string => clip(show(value, 60), 60);

export const isGrid = (value: unknown): value is Grid =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every(
    (row) => Array.isArray(row) && row.length > 0 && row.every((cell) => typeof cell === "boolean"),
  );

/** Why `value` is not a proper grid of the size of `like`. No row may belong to `others`. */
export function findFlaw(
  name: string,
  value: unknown,
  like: Grid,
  others: unknown[] = [],
): Flaw | undefined {
  const flaw = (kind: FailureKind, message: string): Flaw => ({ kind, message });
  const [rows, cols] = [like.length, like[0].length];
  /** Rows and cells are held to their number alike. */
  function misshapen(label: string, list: unknown, count: number, noun: string): Flaw | undefined {
    const what = noun === "row" ? "an array of rows" : "a row of cells";
    if (!Array.isArray(list)) return flaw("shape", `${label} is ${brief(list)}, not ${what}.`);
    if (list.length !== count)
      return flaw("shape", `${label} has ${plural(list.length, noun)}, and should have ${count}.`);
    // Indices come first among an array's keys, so the last one is enough to look at.
    const last = Object.keys(list).at(-1) ?? "0";
    if (/^\d+$/.test(last)) return undefined;
    return flaw(
      "stray-key",
      `Something was stored in ${label}[${last}], which is outside the grid.`,
    );
  }

  const outer = misshapen(name, value, rows, "row");
  if (outer) return outer;
  const grid = value as unknown[][];
  const isForeign = (row: unknown): boolean =>
    others.some((other) => Array.isArray(other) && other.includes(row));
  const shared = (how: string): Flaw =>
    flaw("shared-rows", `${how}, so a change to one shows in both.`);
  for (const [r, row] of grid.entries()) {
    const label = `${name}[${r}]`;
    if (row === value)
      return flaw("shape", `${label} is ${name} itself: the array contains itself.`);
    const inner = misshapen(label, row, cols, "cell");
    if (inner) return inner;
    const twin = grid.indexOf(row);
    if (twin < r) return shared(`${name}[${twin}] and ${label} are one and the same array`);
    if (isForeign(row)) return shared(`${label} is the same array as a row of the other grid`);
    const c = row.findIndex((cell) => typeof cell !== "boolean");
    if (c >= 0)
      return flaw(
        "not-boolean",
        `${label}[${c}] is ${brief(row[c])}, and should be true or false.`,
      );
  }
  return undefined;
}

/** The first cell that is not as it should be, if there is a row to hold it. */
export function firstWrongCell(yours: unknown, expected: Grid): number[] {
  const rows = Array.isArray(yours) ? yours : [];
  return (
    cellsOf(expected).find(([r, c]) => Array.isArray(rows[r]) && rows[r][c] !== expected[r][c]) ??
    []
  );
}

/** Names the cells in which two proper grids differ. */
export function describeDifference(name: string, yours: Grid, expected: Grid): string | undefined {
  if (expected.every((row, r) => row.every((cell, c) => cell === yours[r][c]))) return undefined;
  const wrong = cellsOf(expected).filter(([r, c]) => yours[r][c] !== expected[r][c]);
  const [r, c] = wrong[0];
  const more = wrong.length > 1 ? ` In all, ${wrong.length} cells differ.` : "";
  return `${name}[${r}][${c}] is ${yours[r][c]}, and should be ${expected[r][c]}.${more}`;
}

/** Draws whatever can be drawn of `value`, marking where it differs from `other`. */
export function viewOf(label: string, value: unknown, other: unknown = value): GridView[] {
  if (!Array.isArray(value) || !value.some(Array.isArray)) return [];
  const cellAt = (grid: unknown, r: number, c: number): CellView => {
    const row: unknown = Array.isArray(grid) ? grid[r] : undefined;
    if (!Array.isArray(row) || (c < 0 ? !(c in row) : c >= row.length)) return "none";
    return row[c] === true ? "on" : row[c] === false ? "off" : "other";
  };
  const rows = Array.from(value.slice(0, MAX_DRAWN), (row) => (Array.isArray(row) ? row : []));
  const firstColumn = rows.some((row) => (-1) in row) ? -1 : 0;
  const width = Math.min(MAX_DRAWN, Math.max(...rows.map((row) => row.length))) - firstColumn;
  const marks: GridView["marks"] = [];
  const cells = rows.map((_, r) =>
    Array.from({ length: width }, (_, index) => {
      const c = index + firstColumn;
      if (cellAt(value, r, c) !== cellAt(other, r, c)) marks.push([r, c]);
      return cellAt(value, r, c);
    }),
  );
  return [{ label, cells, firstColumn, marks }];
}
