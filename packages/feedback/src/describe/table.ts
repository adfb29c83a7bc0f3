// Draws a list of rows, or a list of small objects, as a table with its differences marked.
import { clip, printable, show } from "@gridbook/common";
import type { TableView } from "../report/report";

const MAX_ROWS = 12;
const MAX_COLUMNS = 10;
const MAX_CELL = 12;
/** A longer list is not taken for a table, since every row would have to be looked at. */
const MAX_SEARCHED_ROWS = 10_000;

/** Rows of plain values, of any lengths. */
export function isTable(value: unknown): value is unknown[][] {
  return (
    Array.isArray(value) &&
    value.length > 1 &&
    value.length <= MAX_SEARCHED_ROWS &&
    [...value].every((row) => Array.isArray(row) && row.every((cell) => Object(cell) !== cell)) &&
    value.some((row) => row.length > 1)
  );
}

/** Draws the part of a table round one cell, marking where it differs from `other`. */
export function tableOf(
  label: string,
  table: unknown[][],
  other = table,
  [row, column] = [0, 0],
): TableView {
  const firstRow = row < MAX_ROWS ? 0 : row - MAX_ROWS / 2;
  const firstColumn = column < MAX_COLUMNS ? 0 : column - MAX_COLUMNS / 2;
  const marks: TableView["marks"] = [];
  const cells = table.slice(firstRow, firstRow + MAX_ROWS).map((cells, down) =>
    Array.from(cells.slice(firstColumn, firstColumn + MAX_COLUMNS), (cell, across) => {
      const r = firstRow + down;
      const c = firstColumn + across;
      if (c >= (other[r]?.length ?? 0) || !Object.is(cell, other[r][c])) marks.push([r, c]);
      return printable(clip(show(cell), MAX_CELL));
    }),
  );
  const isCut =
    cells.length < table.length ||
    table.some(({ length }, r) => length > (cells[r - firstRow]?.length ?? 0));
  return { label: isCut ? `${label} (part)` : label, cells, firstRow, firstColumn, marks };
}

const isRecords = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) &&
  value.length <= MAX_SEARCHED_ROWS &&
  [...value].every(
    (row) =>
      Object(row) === row &&
      Object.getPrototypeOf(row) === Object.prototype &&
      Object.values(row).every((cell) => Object(cell) !== cell && show(cell).length <= MAX_CELL),
  );

/** Two lists of small, flat objects as tables with a column for each key, around one row. */
export function recordTables(
  yours: unknown,
  expected: unknown,
  row: number,
): TableView[] | undefined {
  if (!isRecords(yours) || !isRecords(expected)) return undefined;
  if (yours.length === 0 || expected.length === 0) return undefined;
  const keys = [...new Set([...expected, ...yours].flatMap((record) => Object.keys(record)))];
  if (keys.length === 0 || keys.length > MAX_COLUMNS / 2) return undefined;
  const rowOf = (record: Record<string, unknown>): unknown[] => keys.map((key) => record[key]);
  const mine = yours.map(rowOf);
  const wanted = expected.map(rowOf);
  const headings = keys.map((key) => printable(clip(key, MAX_CELL)));
  return [
    { ...tableOf("yours", mine, wanted, [row, 0]), headings },
    { ...tableOf("expected", wanted, mine, [row, 0]), headings, isExpected: true },
  ];
}
