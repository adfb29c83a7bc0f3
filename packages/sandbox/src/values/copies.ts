// Describes one piece of data, and makes another match a description.
import { KINDS, PROTOTYPES } from "./kinds";
import {
  create,
  defineProperty,
  deleteProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isExtensible,
  ownKeys,
} from "./primordials";
import type { Decode, Encode, Property, BitRow, Wire } from "./wire";

export const DENSE = "Dense";
/** With its leading 1, a row this long still fits a small integer. */
const MAX_BITS = 29;

/** The flags of a `Property`. */
const ENUMERABLE = 1;
const CONFIGURABLE = 2;
const WRITABLE = 4;
const ACCESSOR = 8;

const arrayPrototype = PROTOTYPES.Array;

/** The short form of an ordinary array with no hole and no stray key, or undefined. */
export function describeDense(array: unknown[], encode: Encode): string | BitRow | undefined {
  const { length } = array;
  if (getPrototypeOf(array) !== arrayPrototype || !isExtensible(array)) return;
  // Packs booleans from the end. If `at` reaches 0, the whole array is a `BitRow`.
  let at = length;
  let bits = 1;
  if (length <= MAX_BITS) {
    for (; at > 0; at--) {
      const cell = array[at - 1];
      if (cell === true) bits += bits + 1;
      else if (cell === false) bits += bits;
      else break;
    }
  }
  let items = "";
  for (let i = 0; at > 0 && i < length; i++) {
    const item = array[i];
    if (item === undefined && !(i in array)) return;
    items += i ? `,${encode(item)}` : encode(item);
  }
  // Last, so that a huge array runs out of steps above and is named for its size.
  if (ownKeys(array).length !== length + 1) return;
  return at === 0 ? bits : `["${DENSE}",[${items}]]`;
}

export function writeRow(row: unknown[], bits: BitRow): void {
  for (let at = 0; bits > 1; bits >>= 1) row[at++] = (bits & 1) === 1;
}

export function describeContent(kind: string, value: object, encode: Encode): string {
  const content = KINDS[kind].read(value as never);
  let text = "";
  for (let i = 0; i < content.length; i++) text += `${i ? "," : ""}${encode(content[i])}`;
  return `[${text}]`;
}

/** Reads no getter: an accessor crosses as its functions. */
export function describeProperties(
  value: object,
  encode: Encode,
  skips?: (key: PropertyKey) => boolean,
): string {
  const keys = ownKeys(value);
  let text = "";
  for (let i = 0; i < keys.length; i++) {
    // Skipped unread: V8 writes an error's stack when it is first looked at, and asks its class.
    const property = !skips?.(keys[i]) && getOwnPropertyDescriptor(value, keys[i]);
    if (!property) continue;
    const flags =
      (property.enumerable ? ENUMERABLE : 0) + (property.configurable ? CONFIGURABLE : 0);
    const rest =
      "value" in property
        ? `${flags + (property.writable ? WRITABLE : 0)},${encode(property.value)}`
        : `${flags + ACCESSOR},${encode(property.get)},${encode(property.set)}`;
    text += `${text && ","}[${encode(keys[i])},${rest}]`;
  }
  return `[${text}]`;
}

export function decodeAll(wires: Wire[], decode: Decode): never[] {
  const values: unknown[] = [];
  for (let i = 0; i < wires.length; i++) values[i] = decode(wires[i]);
  return values as never[];
}

/**
 * Takes away every property that can go, so that they come back in the right order. A closed
 * object could not take them back, so it loses only those that are not among the `next`.
 */
export function clearProperties(
  kind: string,
  value: object,
  next: Property[] | undefined,
  decode: Decode,
): void {
  const { skips } = KINDS[kind];
  const staying: Record<PropertyKey, true> = create(null);
  if (next && !isExtensible(value))
    for (let i = 0; i < next.length; i++) staying[decode(next[i][0]) as PropertyKey] = true;
  const keys = ownKeys(value);
  for (let i = keys.length - 1; i >= 0; i--)
    if (!skips?.(keys[i]) && !staying[keys[i]]) deleteProperty(value, keys[i]);
}

export function writeProperties(
  value: object,
  properties: Property[],
  decode: Decode,
  keyFor: (value: object, key: PropertyKey) => PropertyKey,
): void {
  for (let i = 0; i < properties.length; i++) {
    const { 0: key, 1: flags, 2: first, 3: second } = properties[i];
    const enumerable = (flags & ENUMERABLE) > 0;
    const configurable = (flags & CONFIGURABLE) > 0;
    defineProperty(
      value,
      keyFor(value, decode(key) as PropertyKey),
      flags & ACCESSOR
        ? { enumerable, configurable, get: decode(first) as never, set: decode(second!) as never }
        : { enumerable, configurable, writable: (flags & WRITABLE) > 0, value: decode(first) },
    );
  }
}
