// Draws the table of console.table, as Node does.
import { inspect } from "./inspect";
import { widthOf } from "./layout";

const isObject = (value: unknown): value is Record<string, unknown> => Object(value) === value;

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, isLarge ? -1 : 0, { items: 3, isOneLine: true });
}

/** Each column, with its heading first. A row that has no cell in it leaves a hole. */
function columnsOf(data: object, wanted?: string[]): string[][] {
  if (data instanceof Map || data instanceof Set) {
    return [
      ["(iteration index)", ...Array.from(data.keys(), (_, index) => `${index}`)],
      ...(data instanceof Map ? [["Key", ...Array.from(data.keys(), cell)]] : []),
      ["Values", ...Array.from(data.values(), cell)],
    ];
  }
  const named: Record<string, string[]> = Object.create(null);
  const values = ["Values"];
  Object.values(data).forEach((row: unknown, index) => {
    if (!wanted && !isObject(row)) values[index + 1] = cell(row);
    for (const key of wanted ?? (isObject(row) ? Object.keys(row) : [])) {
      named[key] ??= [key];
      if (isObject(row) && Object.hasOwn(row, key)) named[key][index + 1] = cell(row[key]);
    }
  });
  const indexes = ["(index)", ...Object.keys(data)];
  return [indexes, ...Object.values(named), ...(values.length > 1 ? [values] : [])];
}

/** What Node's console.table writes. */
export function table(data: unknown, wanted?: string[]): string {
  if (typeof data !== "object" || !data) return typeof data === "string" ? data : inspect(data);
  const columns = columnsOf(data, wanted);
  const widths = columns.map((column) => Math.max(...Object.values(column).map(widthOf)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [heading, ...rows] = columns[0].map((_, row) => {
    const cells = columns.map(
      ({ [row]: text = "" }, i) => text + " ".repeat(widths[i] - widthOf(text)),
    );
    return `│ ${cells.join(" │ ")} │`;
  });
  return [rule("┌┬┐"), heading, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}
