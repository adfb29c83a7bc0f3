// Compiles and starts QuickJS, in a block of memory that cannot grow.
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { load, QuickJSFFI } from "../../generated/quickjs";
import { LIMITS } from "../limits";
import { Interpreter, type Registers } from "./interpreter";
import type { Mark } from "./mark";
import { withOwnStack } from "./own-stack";

/** What differs between Node and a browser. */
export interface Platform {
  /** The bytes of generated/quickjs.wasm. */
  wasm: () => Promise<BufferSource>;
  /** The text of generated/dom.txt. It is asked for only if an assignment has a DOM. */
  dom: () => Promise<string>;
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
  /** Empty until `loadDom` has ended. */
  domScript = "";
  private interpreter?: Promise<Interpreter>;

  constructor(readonly host: Platform) {}

  ready(): Promise<Interpreter> {
    return (this.interpreter ??= this.start());
  }

  async loadDom(): Promise<void> {
    this.domScript ||= await this.host.dom();
  }

  private async start(): Promise<Interpreter> {
    // QuickJS's own memory limit is not enforced in this build. The size of the block is.
    const pages = LIMITS.memoryBytes / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    wasmMemory.grow = (): never => {
      this.isExhausted = true;
      throw new RangeError("The sandbox is full.");
    };
    const module = await WebAssembly.compile(await this.host.wasm());
    let registers: Registers | undefined;
    const emscriptenModule = {
      printErr: (): void => undefined,
      async instantiateWasm(
        imports: WebAssembly.Imports,
        done: (instance: object) => void,
      ): Promise<void> {
        const instance = await WebAssembly.instantiate(module, imports);
        registers = instance.exports as unknown as Registers;
        done(instance);
      },
    } as object;
    const variant = {
      type: "sync",
      importFFI: async () => withOwnStack(QuickJSFFI),
      importModuleLoader: async () => load,
    } as const;
    const quickjs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmMemory, emscriptenModule }),
    );
    if (!registers) throw new Error("QuickJS was not instantiated.");
    return new Interpreter(quickjs, new Uint8Array(wasmMemory.buffer), registers);
  }
}
