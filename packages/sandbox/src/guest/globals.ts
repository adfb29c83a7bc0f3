import { Random } from "@gridbook/kit";
import type { Tappable } from "../protocol";
import { show } from "../show";
import { apply } from "../values/primordials";

export interface Terminal {
  write: (text: () => string) => void;
  /** Standard error: shown to the student, never compared. */
  debug: (text: () => string) => void;
  exit: () => never;
}

/** Supplies the parts of Node that beginners use. */
export function installGlobals({ write, debug, exit }: Terminal): void {
  const line =
    (to: Terminal["write"]) =>
    (...values: unknown[]): void =>
      to(() => `${format(values)}\n`);
  const stream = (to: Terminal["write"]): object => ({
    write(text: unknown): boolean {
      if (typeof text !== "string") throw new TypeError(`write needs a string, not ${show(text)}`);
      to(() => text);
      return true;
    },
  });
  const console: Record<string, unknown> = {};
  for (const name of ["log", "info", "debug"]) console[name] = line(write);
  for (const name of ["error", "warn", "trace", "table", "dir"]) console[name] = line(debug);
  for (const name of ["clear", "assert", "count", "time", "timeEnd", "group", "groupEnd"]) {
    console[name] = (): void => undefined;
  }
  const process = { stdout: stream(write), stderr: stream(debug), exit, argv: [], env: {} };
  Object.assign(globalThis, {
    console,
    process,
    structuredClone: (value: unknown) => clone(value, new Map()),
  });

  // A callback handed to a replaced built-in would otherwise show the reference's source.
  Function.prototype.toString = (): string => "function () { [native code] }";
}

/** Makes chance and the time of day follow the seed. Returns a function that lets time pass. */
export function seedGlobals(seed: number): () => void {
  const random = new Random(seed);
  Math.random = (): number => random.nextDouble();
  let now = Date.UTC(2030, 0, 1) + seed;
  OriginalDate.now = (): number => now++;
  globalThis.Date = new Proxy(OriginalDate, {
    construct: (target, args: [number]): Date =>
      args.length ? new target(...args) : new target(now++),
  });
  // Seeds that are close give alike first draws, so `new Random(Date.now())` needs long jumps.
  const jumps = new Random(~seed);
  return (): void => void (now += jumps.nextInt(2 ** 30));
}

const OriginalDate = Date;

type Callable = (...args: unknown[]) => unknown;
const untapped = new Map<Tappable, Callable>();

/** Sends the calls of a global function to a test's spy, or without one, no longer. */
export function tap(path: Tappable, spy?: Callable): void {
  const keys = path.split(".");
  const key = keys.pop()!;
  const owner = keys.reduce<object>((each, name) => Reflect.get(each, name), globalThis);
  if (!untapped.has(path)) untapped.set(path, Reflect.get(owner, key));
  const original = untapped.get(path)!;
  const isOutput = keys[0] === "console" || keys[0] === "process";
  const tapped = (...args: unknown[]): unknown => {
    // What was printed is still shown beside a failure.
    if (isOutput) apply(original, owner, args);
    return apply(spy!, undefined, args);
  };
  Reflect.set(owner, key, spy ? tapped : original);
}

/** Ends every tap, so that the file loads as it would have before the test began. */
export function untapAll(): void {
  untapped.forEach((_, path) => tap(path));
  untapped.clear();
}

function format(values: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : show(value));
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifjoOc%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    if (mark === "%c") return "";
    if (mark === "%i") return String(Math.trunc(Number(value)));
    return mark === "%d" || mark === "%f" ? String(Number(value)) : plain(value);
  });
  return [filled, ...rest.map(plain)].join(" ");
}

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Set) return new Set(clone([...value], copies) as unknown[]);
  if (value instanceof Map) return new Map(clone([...value], copies) as [unknown, unknown][]);
  const copy = (Array.isArray(value) ? value.slice() : { ...value }) as Record<string, unknown>;
  copies.set(value, copy);
  for (const key of Object.keys(copy)) {
    if (typeof copy[key] === "object") copy[key] = clone(copy[key], copies);
  }
  return copy;
}
