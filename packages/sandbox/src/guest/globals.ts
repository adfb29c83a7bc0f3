// Sets up the global object that student code sees, to look like Node's.
import { prompt } from "@gridbook/kit/keyboard";
import { HIDDEN_SOURCE, Signal } from "../protocol";
import { localeMethods } from "../values/locales";
import { spin, tell } from "./host";
import { chunk } from "./chunks";
import { createConsole } from "./node/console";
import type { Locales } from "./node/lazy/intl";
import { refuseMissing } from "./node/missing";
import { createProcess } from "./node/process";
import { elapsed, installSeeded } from "./node/seeded";
import { installSort } from "./node/sort";
import { timers } from "./node/timers";
import { queueMicrotask } from "./promises";

/** Supplies the parts of Node that beginners use, and refuses the rest by name. */
export function installGlobals(): void {
  const { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate } =
    timers;
  Object.assign(globalThis, {
    setTimeout,
    setInterval,
    setImmediate,
    clearTimeout,
    clearInterval,
    clearImmediate,
    queueMicrotask,
    prompt,
    global: globalThis,
    console: createConsole(elapsed),
    process: createProcess(),
    structuredClone: (value: unknown, options?: StructuredSerializeOptions) =>
      chunk("clone").structuredClone(value, options),
  });
  for (const name of ["TextEncoder", "TextDecoder"] as const) {
    const get = (): unknown => chunk("text")[name];
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
  installSeeded();
  installSort();
  refuseMissing();
  installLocales();
  Object.defineProperty(Array, "fromAsync", { value: fromAsync, writable: true });

  // Error classes often call this if it is there, and QuickJS has given them a stack already.
  Object.assign(Error, { captureStackTrace: () => undefined, stackTraceLimit: 10 });
  for (const name of ["dispose", "asyncDispose"])
    Reflect.set(Symbol, name, Symbol.for(`nodejs.${name}`));

  // A callback handed to a replaced built-in would otherwise show the reference's source.
  Function.prototype.toString = (): string => HIDDEN_SOURCE;
}

function installLocales(): void {
  let locales: Locales | undefined;
  const lazily = (): Locales =>
    (locales ??= chunk("intl").createLocales((request) => tell(Signal.intl, request) ?? spin()));
  for (const [owner, key, value] of localeMethods(lazily))
    Object.defineProperty(owner, key, { value, writable: true, configurable: true });
  Object.defineProperty(globalThis, "Intl", { get: () => lazily().Intl, configurable: true });
}

/** The one common built-in of Node 22 that QuickJS lacks. */
async function fromAsync(
  items: AsyncIterable<unknown>,
  map: (item: unknown, index: number) => unknown = (item) => item,
): Promise<unknown[]> {
  const isIterable = Symbol.asyncIterator in Object(items);
  const all: unknown[] = [];
  const iterable = isIterable ? items : Array.from(items as never);
  for await (const item of iterable) all.push(await map(item, all.length));
  return all;
}
