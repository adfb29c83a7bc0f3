// Writes a value as code that makes it again, for a scratch cell.
//
// This is separate from `show` in @gridbook/common, which writes for a reader. `show` cuts a long value
// short, and writes such things as `Map {1 => 2}` and `[Circular]`. What is written here has to run: it
// is never cut, it uses constructors, and it names the variables that hold the student's objects.
import { show } from "@gridbook/common";
import { remoteName } from "@gridbook/sandbox";
import { raised } from "@gridbook/source";
import { isTable } from "../describe/table";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Code that makes this value again. `nameOf` gives the variables that hold some objects. */
export function literalOf(value: unknown, nameOf: (value: unknown) => string | undefined): string {
  const parents: unknown[] = [];
  const list = (items: Iterable<unknown>): string => `[${Array.from(items, write).join(", ")}]`;

  function container(item: object): string {
    if (Array.isArray(item)) return list(item);
    if (item instanceof Date) return `new Date(${show(item.toJSON() ?? NaN)})`;
    if (item instanceof RegExp) return String(item);
    if (item instanceof Error) return `new Error(${show(item.message)})`;
    if (item instanceof Map || item instanceof Set || ArrayBuffer.isView(item))
      return `new ${item.constructor.name}(${list(item as Iterable<unknown>)})`;
    const members = Object.entries(item).map(
      ([key, each]) => `${IDENTIFIER.test(key) ? key : show(key)}: ${write(each)}`,
    );
    return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
  }

  function write(item: unknown): string {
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
  return isDrawn ? `[\n${value.map((row) => `  ${write(row)},\n`).join("")}]` : write(value);
}

/** A test's own function, without the prefixes that compiling gave to its imports. */
function functionOf(callback: object): string {
  // Sinon's spies and Jasmine's, whose text is their library's.
  if ("isSinonProxy" in callback || "calls" in callback) return "() => {}";
  const mock = callback as { getMockImplementation?: () => unknown };
  const code = mock.getMockImplementation ? (mock.getMockImplementation() ?? "() => {}") : callback;
  return raised(String(code))
    .replace(/\b_\w+\./g, "")
    .replace(/(?<=\S) +/g, " ");
}
