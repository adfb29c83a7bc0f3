import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { LIMITS } from "../limits";
import { Interpreter } from "./interpreter";
import type { Mark } from "./sandbox";

/** What differs between Node and a browser. */
export interface Host {
  variant: QuickJSSyncVariant;
  /** Where a variant with a separate .wasm file finds it. */
  wasmLocation?: string;
  cpuMs: () => number;
  /** Runs `work`, and abandons it after about `ms` if the host is able to. */
  within: (ms: number, work: () => void) => void;
  /** For a host that cannot: where the run is, so that its owner can end it and start again. */
  onMark?: (mark: Mark) => void;
}

const PAGE_BYTES = 2 ** 16;

/** QuickJS in a fixed block of memory. It serves one grading at a time. */
export class Engine {
  /** Whether student code has asked for more memory than there is. */
  isExhausted = false;
  private interpreter?: Promise<Interpreter>;
  private isUsed = false;
  private readonly memory: WebAssembly.Memory;

  constructor(readonly host: Host) {
    // QuickJS's own memory limit is not enforced in this build. The size of the block is.
    const pages = LIMITS.memoryBytes / PAGE_BYTES;
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.memory.grow = (): never => {
      this.isExhausted = true;
      throw new RangeError("The sandbox is full.");
    };
  }

  ready(): Promise<Interpreter> {
    if (this.interpreter) return this.interpreter;
    // Reusing the block keeps memory flat, however many runaways a class has.
    const bytes = new Uint8Array(this.memory.buffer);
    if (this.isUsed) bytes.fill(0);
    this.isUsed = true;
    const emscriptenModule = { printErr: (): void => undefined } as object;
    const { variant, wasmLocation } = this.host;
    // All in one call: a variant made from another silently loses its options.
    const options = { wasmMemory: this.memory, wasmLocation, emscriptenModule };
    this.interpreter = newQuickJSWASMModuleFromVariant(newVariant(variant, options)).then(
      (quickjs) => new Interpreter(quickjs, bytes),
    );
    return this.interpreter;
  }

  /** Forgets an instance that was stopped half way: its stack pointer is lost. */
  discard(): void {
    this.interpreter = undefined;
  }
}
