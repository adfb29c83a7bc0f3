// A value as Node's console.log writes it. Tests compare a student's output character by character,
// so a printer with a layout of its own will not do, and Node's own needs Node's internals.
// test/node-parity.test.ts compares this with it.
import { NOT_AVAILABLE } from "../unavailable";
import { inColumns, LINE, MAX_ITEMS } from "./layout";

type Inspected = Record<PropertyKey, unknown>;

const ESCAPES: Record<string, string> = { "\b": "b", "\t": "t", "\n": "n", "\f": "f", "\r": "r" };
const plural = (count: number, noun: string): string => `${count} ${noun}${count > 1 ? "s" : ""}`;
const tagOf = (value: object): string => Object.prototype.toString.call(value).slice(8, -1);

function quote(text: string): string {
  const isFree = (mark: string): boolean =>
    !text.includes(mark) && !(mark === "`" && text.includes("${"));
  const mark = ["'", '"', "`"].find(isFree) ?? "'";
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\']/gu, (each) => {
    if (each === "'" && mark !== "'") return each;
    if (each === "'" || each === "\\") return `\\${each}`;
    const code = each.charCodeAt(0).toString(16).padStart(2, "0");
    return `\\${ESCAPES[each] ?? (code.length > 2 ? `u${code}` : `x${code.toUpperCase()}`)}`;
  });
  return mark + escaped + mark;
}

/** With an `indent`, a long string is broken at its line ends. */
function primitive(value: unknown, indent?: number): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string") return Object.is(value, -0) ? "-0" : String(value);
  if (indent === undefined || value.length <= Math.max(16, LINE - indent - 4)) return quote(value);
  return value
    .split(/(?<=\n)/)
    .map(quote)
    .join(` +\n${" ".repeat(indent + 2)}`);
}

/** For a value that needs no braces unless it has properties. */
function headOf(value: object, name?: string): string | undefined {
  if (typeof value === "function") {
    const isFixed = Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
    if (!isFixed || Reflect.get(globalThis, value.name) === value)
      return `[${name}${value.name ? `: ${value.name}` : " (anonymous)"}]`;
    const parent: string = Object.getPrototypeOf(value).name;
    return `[class ${value.name || "(anonymous)"}${parent && ` extends ${parent}`}]`;
  }
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (value instanceof RegExp || value instanceof Error) return String(value);
  const tag = tagOf(value);
  if (/^(Boolean|Number|String|BigInt|Symbol)$/.test(tag))
    return `[${tag}: ${primitive(value.valueOf())}]`;
  if (/^Weak(Map|Set)$/.test(tag)) return `${tag} { <items unknown> }`;
  if (/Generator$|^Array Iterator$/.test(tag)) return `Object [${tag}] {}`;
  // Only the engine can see into these. A print must not fail, so it says so in their place.
  const isClosed = /^(Promise|(Map|Set) Iterator|ArrayBuffer|DataView|WeakRef)$/.test(tag);
  return isClosed ? `${tag} { <${NOT_AVAILABLE}> }` : undefined;
}

export interface InspectOptions {
  /** How many items of a list are shown. */
  items?: number;
  isOneLine?: boolean;
  showsLength?: boolean;
}

/** A `depth` of null means any. */
export function inspect(
  root: unknown,
  depth: number | null = 2,
  manner: InspectOptions = {},
): string {
  const { items: limit = MAX_ITEMS, isOneLine, showsLength } = manner;
  const parents: unknown[] = [];
  const circular: unknown[] = [];
  let lastLevel = 0;

  function any(value: unknown): string {
    if (typeof value === "boolean") return `${value}`;
    if (Object(value) !== value)
      return primitive(value, isOneLine ? undefined : parents.length * 2);
    if (!parents.includes(value)) return container(value as object);
    if (!circular.includes(value)) circular.push(value);
    return `[Circular *${circular.indexOf(value) + 1}]`;
  }

  function property(owner: object, key: string | symbol): string {
    const { value, get, set } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    const accessor = [get && "Getter", set && "Setter"].filter(Boolean).join("/");
    let label: string;
    if (typeof key === "symbol") label = `[${String(key)}]`;
    else if (key === "__proto__") label = "['__proto__']";
    else label = /^[A-Za-z_]\w*$/.test(key) ? key : quote(key);
    return `${label}: ${accessor ? `[${accessor}]` : any(value)}`;
  }

  function elements(list: unknown[], indexes: string[]): string[] {
    const texts: string[] = [];
    let next = 0;
    for (let i = 0; next < list.length && texts.length < limit;) {
      const holes = Number(indexes[i] ?? list.length) - next;
      texts.push(holes > 0 ? `<${plural(holes, "empty item")}>` : any(list[+indexes[i++]]));
      next += holes || 1;
    }
    if (next < list.length) texts.push(`... ${plural(list.length - next, "more item")}`);
    return showsLength ? [...texts, `[length]: ${list.length}`] : texts;
  }

  function entries(collection: Map<unknown, unknown> | Set<unknown>): string[] {
    const texts = [...collection.entries()]
      .slice(0, limit)
      .map(([key, item]) => (collection instanceof Map ? `${any(key)} => ` : "") + any(item));
    const more = collection.size - limit;
    return more > 0 ? [...texts, `... ${plural(more, "more item")}`] : texts;
  }

  function container(value: object): string {
    const level = parents.length;
    const name: string | undefined = Object.getPrototypeOf(value)?.constructor?.name;
    const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
    const collection = value instanceof Map || value instanceof Set ? value : undefined;
    const size = isList ? (value as unknown[]).length : collection?.size;
    const names = Object.keys(value);
    // Indexes come first, so the search for where they end takes no step for each.
    const indexCount =
      isList || value instanceof String ? names.findLastIndex((key) => /^\d+$/.test(key)) + 1 : 0;
    const keys = [
      ...names.slice(indexCount),
      ...Object.getOwnPropertySymbols(value).filter((key) =>
        Object.prototype.propertyIsEnumerable.call(value, key),
      ),
    ];
    const head = isList ? undefined : headOf(value, name);
    const title = name ?? "[Object: null prototype]";
    const isPlain = name === (isList ? "Array" : "Object") || name === "";
    const titleWithSize = size === undefined ? title : `${title}(${size})`;
    const label = head ?? (isPlain ? "" : titleWithSize);
    const open = `${label}${label && " "}${isList ? "[" : "{"}`;
    const close = isList ? "]" : "}";
    if (!size && keys.length === 0 && !(isList && showsLength)) return head ?? open + close;
    if (level > (depth ?? Infinity)) return name === undefined ? title : `[${name || "Object"}]`;

    parents.push(value);
    lastLevel = level;
    const items = [
      ...(isList ? elements(value as unknown[], names.slice(0, indexCount)) : []),
      ...(collection ? entries(collection) : []),
      ...keys.map((key) => property(value, key)),
    ];
    parents.pop();

    const mark = circular.includes(value) ? `<ref *${circular.indexOf(value) + 1}> ` : "";
    const isNumber = (_: string, i: number): boolean =>
      /number|bigint/.test(typeof (value as Inspected)[i]);
    const lines =
      isList && items.length > 6 && !isOneLine
        ? inColumns(items, level * 2, items.every(isNumber))
        : items;
    const joined = lines.join(", ");
    // Node leaves out of its count the space after a head or a mark.
    const start = (mark + open).length - (head || mark ? 1 : 0);
    const fits = isOneLine || level * 2 + start + joined.length + 12 <= LINE;
    if (fits && lastLevel - level < 3 && lines.length === items.length && !joined.includes("\n"))
      return `${mark}${open} ${joined} ${close}`;
    const margin = `\n${"  ".repeat(level)}`;
    return `${mark}${open}${margin}  ${lines.join(`,${margin}  `)}${margin}${close}`;
  }

  return any(root);
}
