// The short way across the boundary, for a call whose arguments are primitives and ordinary arrays.
// QuickJS parses them in one go, and what became of them is read straight from its memory.
import { PROTOTYPES } from "../values/kinds";

/** A value in a list. `[index]` is another list, and `[]` is undefined. */
export type PlainItem = null | boolean | number | string | [index?: number];

/** JSON for some lists, and where one holds another: the list, the place in it, and the other or -1 for undefined. */
export interface PlainCall {
  json: string;
  links: [list: number, at: number, other: number][];
}

/** Anything larger takes the long way, on which its size counts as work. */
export const MAX_CELLS = 5000;

const isOrdinary = (value: unknown): value is unknown[] =>
  Array.isArray(value) &&
  value.length <= MAX_CELLS &&
  Object.getPrototypeOf(value) === PROTOTYPES.Array &&
  Object.isExtensible(value) &&
  Reflect.ownKeys(value).length === value.length + 1;

export const isJson = (value: unknown): boolean =>
  typeof value === "number"
    ? Number.isFinite(value) && !Object.is(value, -0)
    : typeof value === "boolean" || typeof value === "string" || value === null;

/** Adds to `lists` every array that they hold. Gives nothing if they hold something else. */
export function flatten(lists: unknown[][]): PlainCall | undefined {
  const indexes = new Map<unknown, number>();
  const links: PlainCall["links"] = [];
  const copies: unknown[][] = [];
  let cells = 0;
  for (const [index, list] of lists.entries()) {
    if ((cells += list.length + 1) > MAX_CELLS) return undefined;
    const copy = (copies[index] = list.slice());
    for (let at = 0; at < copy.length; at++) {
      const item = copy[at];
      if (isJson(item)) continue;
      if (item === undefined ? !(at in list) : !indexes.has(item) && !isOrdinary(item))
        return undefined;
      if (item && !indexes.has(item)) indexes.set(item, lists.push(item as unknown[]) - 1);
      links.push([index, at, indexes.get(item) ?? -1]);
      copy[at] = null;
    }
  }
  return { json: JSON.stringify(copies), links };
}

/** Makes `lists` hold what their copies now do. */
export function refill(lists: unknown[][], after: PlainItem[][]): void {
  while (lists.length < after.length) lists.push([]);
  after.forEach((cells, index) => {
    const list = lists[index];
    if (list.length > cells.length) list.length = cells.length;
    cells.forEach((cell, at) => {
      const value = Array.isArray(cell) ? lists[cell[0]!] : cell;
      if (at >= list.length || list[at] !== value) list[at] = value;
    });
  });
}
