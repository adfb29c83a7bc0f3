const MAX_DEPTH = 40;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/**
 * A value as a beginner would write it. What comes after about `room` characters is left out, and
 * marked with "…".
 */
export function show(value: unknown, room = 1000): string {
  const parents: unknown[] = [];

  function list<T>(items: Iterable<T>, write: (item: T) => string): string {
    const texts: string[] = [];
    for (const item of items) {
      texts.push(room > 0 ? write(item) : "…");
      if (texts.at(-1) === "…") break;
      room -= 2;
    }
    return texts.join(", ");
  }

  function member([key, { value: item, get }]: [string, PropertyDescriptor]): string {
    room -= key.length;
    return `${IDENTIFIER.test(key) ? key : JSON.stringify(key)}: ${get ? "[Getter]" : any(item)}`;
  }

  function container(item: object): string {
    if (Array.isArray(item)) return `[${list(item as unknown[], any)}]`;
    const name: unknown = Object.getPrototypeOf(item)?.constructor?.name;
    const label = typeof name === "string" && name !== "Object" && name ? `${name} ` : "";
    if (item instanceof Map)
      return `${label}{${list(item, ([key, each]) => `${any(key)} => ${any(each)}`)}}`;
    if (item instanceof Set) return `${label}{${list(item, any)}}`;
    if (ArrayBuffer.isView(item) && Symbol.iterator in item)
      return `${label}[${list(item as Iterable<unknown>, any)}]`;
    const entries = Object.entries(Object.getOwnPropertyDescriptors(item));
    const shown = entries.filter(([, { enumerable }]) => enumerable);
    return `${label}{${list(shown, member)}}`;
  }

  function any(item: unknown): string {
    const text = leaf(item);
    if (text !== undefined) return ((room -= text.length), text);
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
    return any(value);
  } catch {
    return "an object that cannot be shown";
  }
}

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
