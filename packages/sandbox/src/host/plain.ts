// The data of the heap shortcut, a fast path for a call whose arguments are primitives and ordinary
// arrays. QuickJS parses them in one go, and what became of them is read straight from its memory.
import { PROTOTYPES } from "../values/kinds";

/** A value in a list. `[index]` is another list, and `[]` is undefined. */
export type PlainItem = null | boolean | number | string | [index?: number];

/** JSON for some lists, and where one holds another: the list, the place in it, and the other or -1 for undefined. */
export interface PlainCall {
  json: string;
  links: [list: number, at: number, other: number][];
}

/** Anything larger goes as an ordinary message, where its size counts as work. */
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
    cells += list.length + 1;
    if (cells > MAX_CELLS) return undefined;
    const copy = list.slice();
    copies[index] = copy;
    for (let at = 0; at < copy.length; at++) {
      const item = copy[at];
      if (isJson(item)) continue;
      const isHole = item === undefined && !(at in list);
      if (isHole) return undefined;
      if (item !== undefined && !indexes.has(item)) {
        if (!isOrdinary(item)) return undefined;
        indexes.set(item, lists.length);
        lists.push(item);
      }
      links.push([index, at, indexes.get(item) ?? -1]);
      copy[at] = null;
    }
  }
  return { json: JSON.stringify(copies), links };
}

function valueOf(item: PlainItem, lists: unknown[][]): unknown {
  if (!Array.isArray(item)) return item;
  const [index] = item;
  return index === undefined ? undefined : lists[index];
}

/** Makes `lists` hold what their copies now do. */
export function refill(lists: unknown[][], after: PlainItem[][]): void {
  while (lists.length < after.length) lists.push([]);
  after.forEach((cells, index) => {
    const list = lists[index];
    if (list.length > cells.length) list.length = cells.length;
    cells.forEach((cell, at) => {
      const value = valueOf(cell, lists);
      if (at >= list.length || list[at] !== value) list[at] = value;
    });
  });
}
