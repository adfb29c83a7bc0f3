// Chromium gives a worker half of Node's stack: room for about 800 of the student's calls, where
// 1,000 are promised. A "promising" WebAssembly call gets a stack of its own, as large as Node's.
import type { QuickJSFFI } from "../../generated/quickjs";

type WasmFunction = (...pointers: number[]) => number;

type Promising = (call: unknown) => (...pointers: number[]) => Promise<void>;

/**
 * Nothing suspends, so the call is over when its promise is made. This hands over the result at
 * once. It cannot be JavaScript, which always runs on the worker's own stack.
 *
 *     (func (export "run") (param i32 i32 i32 i32 i32) (call $done (call $call <those five>)))
 */
const RELAY = [
  "00 61 73 6d 01 00 00 00",
  // The types of call, done and run.
  "01 16 03  60 05 7f 7f 7f 7f 7f 01 7f  60 01 7f 00  60 05 7f 7f 7f 7f 7f 00",
  // The imports _.call and _.done.
  "02 13 02  01 5f 04 63 61 6c 6c 00 00  01 5f 04 64 6f 6e 65 00 01",
  // The function run, its export and its code.
  "03 02 01 02  07 07 01 03 72 75 6e 00 02",
  "0a 12 01 10 00  20 00 20 01 20 02 20 03 20 04  10 00  10 01  0b",
].flatMap((line) => line.split(/ +/).map((byte) => parseInt(byte, 16)));

function onOwnStack(call: WasmFunction, promising: Promising): WasmFunction {
  const results: number[] = [];
  const done = (result: number): number => results.push(result);
  const relay = new WebAssembly.Module(Uint8Array.from(RELAY));
  const run = promising(new WebAssembly.Instance(relay, { _: { call, done } }).exports.run);
  return (...pointers) => {
    run(...pointers).catch(() => undefined);
    // The reason comes too late to read. The sandbox notices the others, memory and fuel, itself.
    const result = results.pop();
    if (result === undefined) throw new RangeError("Maximum call stack size exceeded");
    return result;
  };
}

/** The same QuickJS, with each call into it on a new stack if the browser has those. */
export function withOwnStack(plain: typeof QuickJSFFI): typeof QuickJSFFI {
  const { promising } = WebAssembly as { promising?: Promising };
  if (!promising) return plain;
  return new Proxy(plain, {
    construct: (FFI, [module]): object =>
      Object.assign(new FFI(module), { QTS_Call: onOwnStack(module._QTS_Call, promising) }),
  });
}
