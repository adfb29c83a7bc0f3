// All that a student's code finds around it, beside JavaScript itself. The sandbox, `play`, the type
// checker and the advice all read it here.
import * as kit from "@gridbook/kit";

export const KIT = "@gridbook/kit";

export type Exports = Record<string, unknown>;

interface Global {
  /** For the type checker. Node's own types would offer much that is not here. */
  types: string;
  /** Set if it can be imported too, with "node:" or without. */
  isModule?: boolean;
}

/** The parts of Node that are there. */
export const GLOBALS: Record<string, Global> = {
  console: {
    isModule: true,
    types: `declare const console: Record<string, (...values: unknown[]) => void> & {
      /** Prints values, even lists and objects, and ends the line. */
      log(...values: unknown[]): void;
      /** Prints a list of rows as a table. */
      table(rows: unknown, columns?: string[]): void;
    };`,
  },
  process: {
    isModule: true,
    types: `declare const process: Record<"stdout" | "stderr", { write(text: string): boolean }> & { exit(code?: number): never; argv: string[] };`,
  },
  crypto: {
    isModule: true,
    types: `declare const crypto: { getRandomValues<T extends ArrayBufferView>(array: T): T; randomUUID(): string };
      declare module "crypto" {
        export const getRandomValues: typeof crypto.getRandomValues, randomUUID: () => string;
        export function randomInt(minOrMax: number, max?: number): number;
      }
      declare module "node:crypto" { export * from "crypto"; }`,
  },
  structuredClone: { types: "declare function structuredClone<T>(value: T): T;" },
  performance: { types: "declare const performance: { now(): number; timeOrigin: number };" },
  TextEncoder: { types: "declare class TextEncoder { encode(text?: string): Uint8Array }" },
  TextDecoder: {
    types: `declare class TextDecoder { constructor(label?: "utf-8"); decode(bytes?: ArrayBufferView | ArrayBuffer): string }`,
  },
};

/** The parts of Node that are refused by name when they are used. */
export const REFUSED: { names: string; advice?: string; areObjects?: boolean }[] = [
  {
    names:
      "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask",
    advice: "Do the work straight away, without waiting.",
  },
  { names: "Buffer", advice: "Use a Uint8Array or a string." },
  { names: "fetch FormData Headers Request Response WebSocket", advice: "There is no network." },
  { names: "Intl", advice: "Use toLocaleString, toFixed or localeCompare.", areObjects: true },
  { names: "Atomics WebAssembly navigator", areObjects: true },
  {
    names:
      "AbortController AbortSignal Blob BroadcastChannel ByteLengthQueuingStrategy CompressionStream " +
      "CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream Event " +
      "EventTarget File MessageChannel MessageEvent MessagePort Navigator Performance " +
      "PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver " +
      "PerformanceObserverEntryList PerformanceResourceTiming ReadableByteStreamController " +
      "ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest " +
      "ReadableStreamDefaultController ReadableStreamDefaultReader SubtleCrypto TextDecoderStream " +
      "TextEncoderStream TransformStream TransformStreamDefaultController URL URLSearchParams " +
      "WritableStream WritableStreamDefaultController WritableStreamDefaultWriter atob btoa",
  },
];

/** What QuickJS has and Node 20 lacks. The sandbox takes these away, so that Jest and `play` agree with it. */
export const NEWER: Record<string, string> = {
  "ArrayBuffer.prototype": "detached transfer transferToFixedLength",
  "DataView.prototype": "getFloat16 setFloat16",
  Error: "isError",
  "Iterator.prototype": "drop every filter find flatMap forEach map reduce some take toArray",
  Map: "groupBy",
  "Map.prototype": "getOrInsert getOrInsertComputed",
  Math: "f16round sumPrecise",
  Object: "groupBy",
  Promise: "try withResolvers",
  RegExp: "escape",
  Set: "groupBy",
  "Set.prototype":
    "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union",
  "WeakMap.prototype": "getOrInsert getOrInsertComputed",
  globalThis: "Float16Array Iterator",
};

/** What can be imported by name. `world` has the globals that are modules too. */
export function builtInModules(world: object = globalThis): Record<string, Exports> {
  const modules: Record<string, Exports> = { [KIT]: { ...kit } };
  for (const name in GLOBALS) if (GLOBALS[name].isModule) modules[name] = Reflect.get(world, name);
  return modules;
}

/** "./Config.js" and "node:process" are spellings of "./config" and "process". */
export function moduleName(specifier: string): string {
  return specifier.replace(/^node:|\.[cm]?[jt]s$/g, "").toLowerCase();
}

/** Paths start from the assignment's folder, and never leave it. A package's name stays as it is. */
export function resolvePath(importer: string, specifier: string): string {
  if (!specifier.startsWith(".")) return specifier;
  const parts = importer.split("/").slice(1, -1);
  for (const part of specifier.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return `./${parts.join("/")}`;
}

/** The name under which a student's file is imported. */
export const moduleOf = (file: string): string => moduleName(`./${file}`);
