// Makes `sort` and `toSorted` give Node's order for a short array. lazy/sorting.ts says why.
import { apply, isArray } from "../../values/primordials";
import { chunk } from "../chunks";

/** From this length Node merges runs, which is not followed here. */
const LONG = 64;

export function installSort(): void {
  const { sort, toSorted } = Array.prototype;
  const isShort = (list: unknown, compare: unknown): list is unknown[] =>
    typeof compare === "function" &&
    isArray(list) &&
    list.length > 1 &&
    list.length < LONG &&
    !list.includes(undefined);
  Object.assign(Array.prototype, {
    sort(this: unknown, compare: never): unknown {
      if (!isShort(this, compare)) return apply(sort, this, [compare]);
      return Object.assign(this, chunk("sorting").sorted(this, compare));
    },
    toSorted(this: unknown, compare: never): unknown {
      if (!isShort(this, compare)) return apply(toSorted, this, [compare]);
      return chunk("sorting").sorted(this, compare);
    },
  });
}
