// Says how a grid is wrong, and draws it.
import { clip, plural, show } from "@gridbook/common";
import { cellsOf, type Grid, type GridFlaw, haveSameCells } from "@gridbook/grader/front-end";
import type { CellView, FailureKind, GridView } from "../report/report";

export interface FlawDescription {
  kind: FailureKind;
  message: string;
}

const MAX_DRAWN = 16;
const MAX_VALUE_LENGTH = 60;

const brief = (value: unknown): string => clip(show(value, MAX_VALUE_LENGTH), MAX_VALUE_LENGTH);

/** Says why the value called `name` is no proper grid. */
export function describeFlaw(name: string, flaw: GridFlaw): FlawDescription {
  const part = name + flaw.path.map((index) => `[${index}]`).join("");
  const isRow = flaw.path.length > 0;
  const shared = (how: string): FlawDescription => ({
    kind: "shared-rows",
    message: `${how}, so a change to one shows in both.`,
  });
  switch (flaw.type) {
    case "not-array": {
      const wanted = isRow ? "a row of cells" : "an array of rows";
      return { kind: "shape", message: `${part} is ${brief(flaw.found)}, not ${wanted}.` };
    }
    case "length": {
      const found = plural(flaw.found, isRow ? "cell" : "row");
      return { kind: "shape", message: `${part} has ${found}, and should have ${flaw.wanted}.` };
    }
    case "holds-itself":
      return { kind: "shape", message: `${part} is ${name} itself: the array contains itself.` };
    case "stray-key": {
      const message = `Something was stored in ${part}[${flaw.key}], which is outside the grid.`;
      return { kind: "stray-key", message };
    }
    case "twin-row":
      return shared(`${name}[${flaw.twin}] and ${part} are one and the same array`);
    case "foreign-row":
      return shared(`${part} is the same array as a row of the other grid`);
    case "not-boolean": {
      const message = `${part} is ${brief(flaw.found)}, and should be true or false.`;
      return { kind: "not-boolean", message };
    }
  }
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
  if (haveSameCells(expected, yours)) return undefined;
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
    if (typeof row[c] !== "boolean") return "other";
    return row[c] ? "on" : "off";
  };
  const rows = Array.from(value.slice(0, MAX_DRAWN), (row) => (Array.isArray(row) ? row : []));
  // A write to row[-1] is a common mistake, and gets a column of its own.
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
