// Writes a value for a message to a student. Node's `inspect` and Jest's `pretty-format` write for
// programmers, and limit the depth and the items but not the length. This writes a value as it would
// be typed, stops at a given length, and calls no getter. It runs inside the sandbox too.

const MAX_DEPTH = 40;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/**
 * A value as a beginner would write it. What comes after about `room` characters is left out, and
 * marked with "…".
 */
export function show(value: unknown, room = 1000): string {
  const parents: unknown[] = [];

  function list<T>(items: Iterable<T>, writeItem: (item: T) => string): string {
    const texts: string[] = [];
    for (const item of items) {
      texts.push(room > 0 ? writeItem(item) : "…");
      if (texts.at(-1) === "…") break;
      room -= 2;
    }
    return texts.join(", ");
  }

  function member([key, { value: item, get }]: [string, PropertyDescriptor]): string {
    room -= key.length;
    return `${IDENTIFIER.test(key) ? key : JSON.stringify(key)}: ${get ? "[Getter]" : write(item)}`;
  }

  function container(item: object): string {
    if (Array.isArray(item)) return `[${list(item as unknown[], write)}]`;
    const name: unknown = Object.getPrototypeOf(item)?.constructor?.name;
    const label = typeof name === "string" && name !== "Object" && name ? `${name} ` : "";
    if (item instanceof Map)
      return `${label}{${list(item, ([key, each]) => `${write(key)} => ${write(each)}`)}}`;
    if (item instanceof Set) return `${label}{${list(item, write)}}`;
    if (ArrayBuffer.isView(item) && Symbol.iterator in item)
      return `${label}[${list(item as Iterable<unknown>, write)}]`;
    const entries = Object.entries(Object.getOwnPropertyDescriptors(item));
    const shown = entries.filter(([, { enumerable }]) => enumerable);
    return `${label}{${list(shown, member)}}`;
  }

  function write(item: unknown): string {
    const text = leaf(item);
    if (text !== undefined) {
      room -= text.length;
      return text;
    }
    if (parents.includes(item)) return "[Circular]";
    if (parents.length > MAX_DEPTH) return "…";
    parents.push(item);
    try {
      return container(item as object);
    } finally {
      parents.pop();
    }
  }

  try {
    return write(value);
  } catch {
    return "an object that cannot be shown";
  }
}

/** Undefined for a value that holds others. */
function leaf(value: unknown): string | undefined {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function${value.name && ` ${value.name}`}]`;
  if (typeof value !== "object" || value === null)
    return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Promise) return "a Promise";
  if (value instanceof Date) return `Date ${value.toJSON() ?? "Invalid"}`;
  if (value instanceof Error || value instanceof RegExp) return String(value);
  const isBoxed = value instanceof Boolean || value instanceof Number || value instanceof String;
  return isBoxed ? `new ${value.constructor.name}(${leaf(value.valueOf())})` : undefined;
}
