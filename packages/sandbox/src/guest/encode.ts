import { PROMISE } from "../show";
import { getPrototypeOf, isArray, keys, mapGet, mapSet, newMap, quote } from "./primordials";

const MAX_ENTRIES = 5000;
const MAX_DEPTH = 6;
const MAX_BITS = 30;
const MAX_TEXT = 2000;
const promisePrototype = Promise.prototype;

/** Returns a function that writes values as `Encoded` JSON, noticing objects that recur. */
export function createEncoder(): (value: unknown, onArray?: (array: object) => void) => string {
  const seen = newMap<object, number>();
  let count = 0;
  let room = MAX_ENTRIES;

  function encode(value: unknown, onArray?: (array: object) => void, depth = 0): string {
    if (typeof value !== "object" || value === null) return encodePrimitive(value);
    if (getPrototypeOf(value) === promisePrototype) return `["opaque","${PROMISE}"]`;

    const order = mapGet(seen, value);
    if (order !== undefined) return `["seen",${order}]`;
    const length = isArray(value) ? value.length >>> 0 : -1;
    if (depth > MAX_DEPTH || length > room) return '["opaque","something huge"]';
    const names = keys(value);
    if (names.length > room) return '["opaque","something huge"]';
    room -= names.length;
    mapSet(seen, value, count++);

    if (length >= 0 && onArray) onArray(value);
    // Keys come in order, so the last one shows that there is neither a hole nor a stray key.
    const isDense = names.length === length && names[length - 1] === `${length - 1}`;
    const bits = isDense && length <= MAX_BITS ? bitsOf(value as unknown[], length) : -1;
    if (bits >= 0) return `["row",${length},${bits}]`;

    let entries = "";
    for (let i = 0; i < names.length; i++) {
      const item = encode((value as Record<string, unknown>)[names[i]], onArray, depth + 1);
      entries += `${i ? "," : ""}[${isDense ? i : quote(names[i], MAX_TEXT)},${item}]`;
    }
    return length >= 0 ? `["array",${length},[${entries}]]` : `["object",[${entries}]]`;
  }
  return encode;
}

function encodePrimitive(value: unknown): string {
  if (value === undefined) return '["undefined"]';
  if (value === null || typeof value === "boolean") return `${value}`;
  if (typeof value === "string") return quote(value, MAX_TEXT);
  if (typeof value !== "number") return `["opaque","a ${typeof value}"]`;
  return value - value === 0 ? `${value}` : `["opaque","${value}"]`;
}

/** Gives -1 for a row that holds anything but booleans. */
function bitsOf(row: unknown[], length: number): number {
  let bits = 0;
  for (let i = 0; i < length; i++) {
    const cell = row[i];
    if (cell === true) bits |= 1 << i;
    else if (cell !== false) return -1;
  }
  return bits;
}
