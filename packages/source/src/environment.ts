// All that a student's code finds around it, beside JavaScript itself. The sandbox, `play`, the type
// checker and the advice all read it here.
import * as kit from "@gridbook/kit";

export const KIT = "@gridbook/kit";

/** What a student's own tests may import too. */
export const JEST = "@jest/globals";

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
    types: `declare const process: Record<"stdout" | "stderr", { write(text: string): boolean }> & { exit(code?: number): never; argv: string[]; stdin: { on(event: "data" | "end", listener: (text: string) => void): unknown; setEncoding(name: string): unknown; resume(): unknown }; cwd(): string; nextTick(callback: () => void): void };`,
  },
  crypto: {
    isModule: true,
    types: `declare const crypto: { getRandomValues<T extends ArrayBufferView>(array: T): T; randomUUID(): string };
      declare module "crypto" {
        export const getRandomValues: typeof crypto.getRandomValues, randomUUID: () => string;
        export function randomFill<T extends ArrayBufferView>(array: T, callback: (error: Error | null, array: T) => void): void;
        export function randomInt(minOrMax: number, max?: number): number;
      }
      declare module "node:crypto" { export * from "crypto"; }`,
  },
  timers: {
    types: `type Timeout = number & { ref(): Timeout; unref(): Timeout; hasRef(): boolean; refresh(): Timeout };
      declare function setTimeout<A extends unknown[]>(callback: (...args: A) => void, ms?: number, ...args: A): Timeout;
      declare function setTimeout(callback: (_: void) => void, ms?: number): Timeout;
      declare const setInterval: typeof setTimeout;
      declare function setImmediate(callback: (_: void) => void): Timeout;
      declare function clearTimeout(timer?: number): void;
      declare const clearInterval: typeof clearTimeout, clearImmediate: typeof clearTimeout;
      declare function queueMicrotask(callback: () => void): void;`,
  },
  prompt: {
    types: `/** Prints the text, and gives the next line that is typed. */
      declare function prompt(text?: string): string;`,
  },
  fetch: {
    types: `interface Response { ok: boolean; status: number; statusText: string; json(): Promise<any>; text(): Promise<string> }
      declare function fetch(address: string, options?: object): Promise<Response>;`,
  },
  module: {
    types: `interface ImportMeta { dirname: string; filename: string; url: string; main: boolean }
      declare const __dirname: string, __filename: string, module: { exports: any }, exports: any;
      declare const require: { (name: string): any; main?: unknown };`,
  },
  structuredClone: { types: "declare function structuredClone<T>(value: T): T;" },
  performance: { types: "declare const performance: { now(): number; timeOrigin: number };" },
  TextEncoder: { types: "declare class TextEncoder { encode(text?: string): Uint8Array }" },
  TextDecoder: {
    types: `declare class TextDecoder { constructor(label?: "utf-8"); decode(bytes?: ArrayBufferView | ArrayBuffer): string }`,
  },
};

const READLINE = `export interface Interface extends AsyncIterable<string> {
    on(event: "line" | "close", listener: (line: string) => void): this;
    once: this["on"]; close(): void; pause(): this; resume(): this; setPrompt(text: string): void; prompt(): void; QUESTION }
  export function createInterface(options: { input: object; output?: object; crlfDelay?: number; prompt?: string; terminal?: boolean }): Interface;`;

/** The modules of Node's that are no globals, with their types. */
export const MODULES: Record<string, string> = {
  fs: `export function readFileSync(path: string | 0, encoding: string | { encoding: string }): string;
    export function readFileSync(path: string | 0): { toString(encoding?: string): string };
    export function readFile(path: string, encoding: string, callback: (error: Error | null, text: string) => void): void;
    export function existsSync(path: string): boolean;
    export function readdirSync(path: string): string[];
    export function readdirSync(path: string, options: { withFileTypes: true }): { name: string; isFile(): boolean; isDirectory(): boolean }[];
    export function createReadStream(path: string, options?: unknown): object;
    export const promises: typeof import("fs/promises");`,
  "fs/promises": `export function readFile(path: string, encoding: string | { encoding: string }): Promise<string>;
    export function readdir(path: string): Promise<string[]>;`,
  path: `export function join(...parts: string[]): string;
    export function basename(path: string, ending?: string): string;
    export const resolve: typeof join, relative: typeof join, sep: string;
    export const dirname: (path: string) => string, extname: typeof dirname, normalize: typeof dirname;`,
  readline: READLINE.replace(
    "QUESTION",
    "question(text: string, callback: (answer: string) => void): void",
  ),
  "readline/promises": READLINE.replace("QUESTION", "question(text: string): Promise<string>"),
  url: "export function fileURLToPath(url: string): string;",
  "timers/promises": "export function setTimeout<T = void>(ms?: number, value?: T): Promise<T>;",
};

/** The names that Node and browsers have for the global object. */
export const GLOBAL_OBJECTS = ["globalThis", "global", "window"];

/** Where student code and tests find the assignment's folder, on every machine. */
export const ROOT = "/assignment";

/** The parts of Node that are refused by name when they are used. */
export const REFUSED: { names: string; advice?: string; areObjects?: boolean }[] = [
  { names: "Buffer", advice: "Use a Uint8Array or a string." },
  { names: "fetch FormData Headers Request Response WebSocket", advice: "There is no network." },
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
      "WritableStream WritableStreamDefaultController WritableStreamDefaultWriter atob btoa " +
      "AsyncDisposableStack CloseEvent DisposableStack SuppressedError URLPattern",
  },
];

/** What can be imported by name, beside `MODULES`. `world` has the globals that are modules too. */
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
