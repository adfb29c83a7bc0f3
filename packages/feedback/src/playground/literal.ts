import { show } from "@gridbook/common";
import { remoteName } from "@gridbook/sandbox";
import { raised } from "@gridbook/source";
import { isTable } from "../describe/table";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Code that makes this value again. `nameOf` gives the variables that hold some objects. */
export function literalOf(value: unknown, nameOf: (value: unknown) => string | undefined): string {
  const parents: unknown[] = [];
  const list = (items: Iterable<unknown>): string => `[${Array.from(items, any).join(", ")}]`;

  function container(item: object): string {
    if (Array.isArray(item)) return list(item);
    if (item instanceof Date) return `new Date(${show(item.toJSON() ?? NaN)})`;
    if (item instanceof RegExp) return String(item);
    if (item instanceof Error) return `new Error(${show(item.message)})`;
    if (item instanceof Map || item instanceof Set || ArrayBuffer.isView(item))
      return `new ${item.constructor.name}(${list(item as Iterable<unknown>)})`;
    const members = Object.entries(item).map(
      ([key, each]) => `${IDENTIFIER.test(key) ? key : show(key)}: ${any(each)}`,
    );
    return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
  }

  function any(item: unknown): string {
    if (Object(item) !== item) return show(item);
    const name = nameOf(item) ?? remoteName(item);
    if (name) return name;
    if (typeof item === "function") return functionOf(item);
    if (parents.includes(item)) return "undefined /* it held itself here */";
    parents.push(item);
    const text = container(item as object);
    parents.pop();
    return text;
  }

  const isDrawn = remoteName(value) === undefined && isTable(value);
  return isDrawn ? `[\n${value.map((row) => `  ${any(row)},\n`).join("")}]` : any(value);
}

/** A test's own function, without the prefixes that compiling gave to its imports. */
function functionOf(callback: object): string {
  const mock = callback as { getMockImplementation?: () => unknown };
  const code = mock.getMockImplementation ? (mock.getMockImplementation() ?? "() => {}") : callback;
  return raised(String(code))
    .replace(/\b_\w+\./g, "")
    .replace(/(?<=\S) +/g, " ");
}
