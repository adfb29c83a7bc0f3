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
  // Indices come first among an array's keys, so the last one is enough to look at.
  const strayKey = (array: unknown[]): string | undefined => {
    const last = Object.keys(array).at(-1);
    return last === undefined || /^\d+$/.test(last) ? undefined : last;
  };

  if (!Array.isArray(value))
    return flaw("shape", `${name} is ${brief(value)}, not an array of rows.`);
  if (value.length !== rows)
    return flaw("shape", `${name} has ${plural(value.length, "row")}, and should have ${rows}.`);
  const strayRow = strayKey(value);
  if (strayRow)
    return flaw(
      "stray-key",
      `Something was stored in ${name}[${strayRow}], which is outside the grid.`,
    );

  const foreign = others.flatMap((other) => (Array.isArray(other) ? (other as unknown[]) : []));
  for (const [r, row] of (value as unknown[]).entries()) {
    if (row === value)
      return flaw("shape", `${name}[${r}] is ${name} itself: the array contains itself.`);
    if (!Array.isArray(row))
      return flaw("shape", `${name}[${r}] is ${brief(row)}, not a row of cells.`);
    if (row.length !== cols)
      return flaw(
        "shape",
        `${name}[${r}] has ${plural(row.length, "cell")}, and should have ${cols}.`,
      );
    const stray = strayKey(row);
    if (stray)
      return flaw(
        "stray-key",
        `Something was stored in ${name}[${r}][${stray}], which is outside the grid.`,
      );
    const twin = value.indexOf(row);
    if (twin < r)
      return flaw(
        "shared-rows",
        `${name}[${twin}] and ${name}[${r}] are one and the same array, so a change to one shows in both.`,
      );
    if (foreign.includes(row))
      return flaw(
        "shared-rows",
        `${name}[${r}] is the same array as a row of the other grid, so a change to one shows in both.`,
      );
    const c = (row as unknown[]).findIndex((cell) => typeof cell !== "boolean");
    if (c >= 0)
      return flaw(
        "not-boolean",
        `${name}[${r}][${c}] is ${brief(row[c])}, and should be true or false.`,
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
  const wrong = cellsOf(expected).filter(([r, c]) => yours[r][c] !== expected[r][c]);
  if (wrong.length === 0) return undefined;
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
