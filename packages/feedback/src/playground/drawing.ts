// Turns a value from a scratch cell into a tree that a page can draw and fold.
import { clip, printable, show } from "@gridbook/common";
import { remoteName } from "@gridbook/sandbox";
import { viewOf } from "../describe/grid";
import { isTable, tableOf } from "../describe/table";
import type { Drawing } from "../report/report";

const MAX_TEXT = 2000;
const MAX_SUMMARY = 60;
const MAX_KEY = 40;
const MAX_BRANCHES = 100;
const MAX_NODES = 1000;
const MAX_DEPTH = 12;

/** A value as a tree whose leaves are text, boards and tables. Call it while the value's sandbox is open. */
export function drawingOf(label: string, value: unknown): Drawing {
  let room = MAX_NODES;

  function draw(label: string, item: unknown, parents: unknown[]): Drawing {
    const entries = parents.includes(item) ? [] : entriesOf(item);
    const length = entries.length > 0 ? MAX_SUMMARY : MAX_TEXT;
    const text = parents.includes(item) ? "[Circular]" : clip(show(item, length), length);
    const node = { label: printable(label), text: printable(text) };
    if (entries.length === 0 || parents.length > MAX_DEPTH) return node;
    room -= entries.length;
    if (room < 0) return node;
    if (isBoard(item)) {
      const [grid] = viewOf(`${item.length} by ${item[0].length}`, item);
      const isCut = grid.cells.length < item.length || grid.cells[0].length < item[0].length;
      return { ...node, grid: { ...grid, label: grid.label + (isCut ? " (part)" : "") } };
    }
    if (remoteName(item) === undefined && isTable(item))
      return { ...node, table: tableOf(`${item.length} rows`, item) };
    const branches = entries
      .slice(0, MAX_BRANCHES)
      .map(([key, each]) => draw(key, each, [...parents, item]));
    const isCut = entries.length > MAX_BRANCHES;
    return {
      ...node,
      branches: isCut ? [...branches, { label: "…", text: "and more" }] : branches,
    };
  }
  return draw(label, value, []);
}

/** Looser than a grid, since a board that has gone wrong is the one that is worth a look. */
const isBoard = (value: unknown): value is unknown[][] =>
  Array.isArray(value) &&
  value.every(Array.isArray) &&
  value.some((row) => row.some((cell) => typeof cell === "boolean"));

/** Gives one more than can be shown, to tell whether any are left out. A getter is not run. */
function entriesOf(value: unknown): [key: string, value: unknown][] {
  if (typeof value !== "object" || value === null) return [];
  const first = <T>(items: T[]): T[] => items.slice(0, MAX_BRANCHES + 1);
  if (value instanceof Map)
    return first([...value]).map(([key, each]) => [show(key, MAX_KEY), each]);
  if (value instanceof Set) return first([...value]).map((each) => ["•", each]);
  return first(Object.keys(value)).flatMap((key) => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    return property && "value" in property ? [[key, property.value]] : [];
  });
}
