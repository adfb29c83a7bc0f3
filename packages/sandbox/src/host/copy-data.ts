// Takes a snapshot of a call's arguments or result, so that feedback can show them as they were.
import { PROTOTYPES } from "../values/kinds";
import { remoteName } from "./remote";

/** Past this depth the rest is shared, not copied, which spares the stack. */
const MAX_DEPTH = 200;
const TYPED_ARRAYS = new Set(
  Object.values(PROTOTYPES).filter((each) => "BYTES_PER_ELEMENT" in each),
);

/**
 * A copy of arrays, plain objects, maps, sets, dates and typed arrays that later changes do not
 * reach. An array that appears twice becomes two. Anything else stays itself.
 */
export function copyData<T>(value: T, parents = new Map<unknown, unknown>()): T {
  if (typeof value !== "object" || value === null || remoteName(value) !== undefined) return value;
  if (parents.has(value)) return parents.get(value) as T;
  if (parents.size > MAX_DEPTH) return value;
  const inner = <U>(item: U): U => (typeof item === "object" ? copyData(item, parents) : item);
  const fill = <U>(copy: U, add: (copy: U) => void): T => {
    parents.set(value, copy);
    add(copy);
    parents.delete(value);
    return copy as unknown as T;
  };
  switch (Object.getPrototypeOf(value)) {
    case Array.prototype:
      // Not by the array's own method, which a test may be spying on.
      return fill(Array.prototype.slice.call(value), (copy) =>
        copy.forEach((item, index) => (copy[index] = inner(item))),
      );
    case Map.prototype:
      return fill(new Map(), (copy) =>
        (value as unknown as Map<unknown, unknown>).forEach((item, key) =>
          copy.set(key, inner(item)),
        ),
      );
    case Set.prototype:
      return new Set(value as unknown as Set<unknown>) as T;
    case Date.prototype:
      return new Date(Number(value)) as T;
    case Object.prototype:
      return fill({}, (copy) => {
        for (const [key, property] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
          if ("value" in property) property.value = inner(property.value);
          Object.defineProperty(copy, key, property);
        }
      });
    default:
      return TYPED_ARRAYS.has(Object.getPrototypeOf(value))
        ? (Uint8Array.prototype.slice.call(value) as T)
        : value;
  }
}
