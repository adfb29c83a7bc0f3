// The `console` of student code. Simple values are written here, and the rest by lazy/printing.ts.
import * as terminal from "../terminal";
import { chunk } from "../chunks";
import { absent } from "./unavailable";

type Print = (...values: unknown[]) => void;

const debug = (text: () => string): void => terminal.debug(text, true);
const write = (text: () => string): void =>
  terminal.isDebugging() ? debug(text) : terminal.write(text());

function format(values: unknown[]): string {
  const isPlain = values.every(
    (value, index) =>
      (typeof value === "string" && (index > 0 || values.length === 1 || !value.includes("%"))) ||
      (typeof value === "number" && !Object.is(value, -0)) ||
      typeof value === "boolean",
  );
  return isPlain ? values.join(" ") : chunk("printing").format(values);
}

/**
 * Node's console, as it is when its output is not a terminal. What Node sends to standard error is
 * shown and never compared, and so are timings.
 */
export function createConsole(now: () => number): object {
  let indent = "";
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  const line = (text: string): string =>
    `${indent}${indent ? text.replaceAll("\n", `\n${indent}`) : text}\n`;
  const log: Print = (...values) => write(() => line(format(values)));
  const error: Print = (...values) => debug(() => line(format(values)));
  const group: Print = (...label) => {
    if (label.length > 0) log(...label);
    indent += "  ";
  };
  const timeLog = (label = "default", ...values: unknown[]): void => {
    const start = timers.get(label);
    if (start === undefined) return error(`Warning: there is no console.time for '${label}'`);
    error("%s: %sms", label, now() - start, ...values);
  };
  const nothing = (): void => undefined;
  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    timeLog,
    clear: nothing,
    profile: nothing,
    profileEnd: nothing,
    timeStamp: nothing,
    ...Object.fromEntries(
      ["Console", "context", "createTask"].map((key) => [key, absent(`console.${key}`)]),
    ),
    groupEnd(): void {
      indent = indent.slice(2);
    },
    trace: (...values: unknown[]) => debug(() => line(`Trace: ${format(values)}`)),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) debug(() => line(`Assertion failed${values[0] ? ": " : ""}${format(values)}`));
    },
    dir: (value: unknown, options?: { depth?: number | null }) =>
      write(() => line(chunk("printing").inspect(value, options?.depth))),
    // As in Node, a test's spy on console.log sees the table.
    table: (rows: unknown, columns?: string[]) =>
      console.log === log
        ? write(() => line(chunk("printing").table(rows, columns)))
        : console.log(chunk("printing").table(rows, columns)),
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, timers.get(label) ?? now()),
    timeEnd(label = "default"): void {
      timeLog(label);
      timers.delete(label);
    },
  };
}
