import { prompt } from "@gridbook/kit/keyboard";
import { NEWER } from "@gridbook/source";
import { HIDDEN_SOURCE } from "../protocol";
import { getPrototypeOf } from "../values/primordials";
import { chunk, supply } from "./node/chunks";
import { createConsole } from "./node/console";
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
    ...{ setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate },
    ...{ queueMicrotask, prompt },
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
  for (const [path, keys] of Object.entries(NEWER)) {
    const owner = path.split(".").reduce<object>((each, key) => Reflect.get(each, key), globalThis);
    for (const key of keys.split(" ")) Reflect.deleteProperty(owner, key);
  }

  for (const { prototype } of [Number, BigInt])
    supply(prototype, "toLocaleString", () => chunk("locale").numbers);
  for (const { prototype } of [Array, getPrototypeOf(Int8Array) as typeof Array])
    supply(prototype, "toLocaleString", () => chunk("locale").lists);
  const methods = "localeCompare toLocaleLowerCase toLocaleUpperCase";
  supply(String.prototype, methods, () => chunk("locale").strings);

  // Error classes often call this if it is there, and QuickJS has given them a stack already.
  Object.assign(Error, { captureStackTrace: () => undefined, stackTraceLimit: 10 });
  for (const name of ["dispose", "asyncDispose"])
    Reflect.set(Symbol, name, Symbol.for(`nodejs.${name}`));

  // A callback handed to a replaced built-in would otherwise show the reference's source.
  Function.prototype.toString = (): string => HIDDEN_SOURCE;
}
