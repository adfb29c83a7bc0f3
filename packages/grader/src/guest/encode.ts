import { PROMISE } from "../show";
import { getPrototypeOf, isArray, keys, mapGet, mapSet, newMap, quote } from "./primordials";

const MAX_ENTRIES = 5000;
const MAX_DEPTH = 6;
const MAX_TEXT = 2000;
const promisePrototype = Promise.prototype;

/** Returns a function that writes values as `Encoded` JSON, noticing objects that recur. */
export function createEncoder(): (value: unknown, onArray?: (array: object) => void) => string {
  const seen = newMap<object, number>();
  let count = 0;
  let room = MAX_ENTRIES;

  function encode(value: unknown, onArray?: (array: object) => void, depth = 0): string {
    if (value === undefined) return '["undefined"]';
    if (value === null || typeof value === "boolean") return `${value}`;
    if (typeof value === "string") return quote(value, MAX_TEXT);
    if (typeof value === "number")
      return value - value === 0 ? `${value}` : `["opaque","${value}"]`;
    if (typeof value !== "object") return `["opaque","a ${typeof value}"]`;
    if (getPrototypeOf(value) === promisePrototype) return `["opaque","${PROMISE}"]`;

    const order = mapGet(seen, value);
    if (order !== undefined) return `["seen",${order}]`;
    const length = isArray(value) ? value.length >>> 0 : -1;
    if (depth > MAX_DEPTH || length > room) return '["opaque","something huge"]';
    const names = keys(value);
    if (names.length > room) return '["opaque","something huge"]';
    room -= names.length;
    mapSet(seen, value, count++);

    if (length >= 0) {
      if (onArray) onArray(value);
      // Keys come in order, so the last one shows that there is neither a hole nor a stray key.
      const isDense = names.length === length && names[length - 1] === `${length - 1}`;
      const bits = isDense ? bitsOf(value as unknown[], length) : undefined;
      if (bits) return `["row","${bits}"]`;
    }
    let entries = "";
    for (let i = 0; i < names.length; i++) {
      const item = (value as Record<string, unknown>)[names[i]];
      entries += `${i ? "," : ""}[${quote(names[i], MAX_TEXT)},${encode(item, onArray, depth + 1)}]`;
    }
    return length >= 0 ? `["array",${length},[${entries}]]` : `["object",[${entries}]]`;
  }
  return encode;
}

function bitsOf(row: unknown[], length: number): string | undefined {
  let bits = "";
  for (let i = 0; i < length; i++) {
    const cell = row[i];
    if (cell === true) bits += "1";
    else if (cell === false) bits += "0";
    else return undefined;
  }
  return bits;
}
