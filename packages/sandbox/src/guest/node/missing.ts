// What Node has, and the sandbox refuses.
import { absent, refuseReads } from "./unavailable";

const FUNCTIONS: [names: string, advice?: string][] = [
  [
    "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask",
    "Do the work straight away, without waiting.",
  ],
  ["Buffer", "Use a Uint8Array or a string."],
  ["fetch FormData Headers Request Response WebSocket", "There is no network."],
  [
    "AbortController AbortSignal Blob BroadcastChannel ByteLengthQueuingStrategy CompressionStream " +
      "CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream Event " +
      "EventTarget File MessageChannel MessageEvent MessagePort Navigator Performance " +
      "PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver " +
      "PerformanceObserverEntryList PerformanceResourceTiming ReadableByteStreamController " +
      "ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest " +
      "ReadableStreamDefaultController ReadableStreamDefaultReader SubtleCrypto TextDecoderStream " +
      "TextEncoderStream TransformStream TransformStreamDefaultController URL URLSearchParams " +
      "WritableStream WritableStreamDefaultController WritableStreamDefaultWriter atob btoa",
  ],
];

const OBJECTS: typeof FUNCTIONS = [
  ["Intl", "Use toLocaleString, toFixed or localeCompare."],
  ["Atomics WebAssembly navigator"],
];

export function refuseMissing(): void {
  for (const table of [FUNCTIONS, OBJECTS])
    for (const [names, advice] of table)
      for (const name of names.split(" "))
        Reflect.set(globalThis, name, absent(name, advice, table === OBJECTS ? {} : undefined));
  refuseReads(
    "RegExp",
    RegExp,
    "$1 $2 $3 $4 $5 $6 $7 $8 $9 $_ $& $+ $` $' input lastMatch lastParen leftContext rightContext",
    "Use what match or exec returns.",
  );
  refuseReads(
    "process",
    process,
    "arch argv0 debugPort execPath pid platform ppid sourceMapsEnabled title version",
  );
}
