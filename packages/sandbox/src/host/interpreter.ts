import type {
  EitherFFI,
  JSContextPointer,
  OwnedHeapCharPointer,
  QuickJSContext,
  QuickJSEmscriptenModule,
  QuickJSHandle,
  QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { GUEST_SCRIPT } from "../../generated/guest";
import { LIMITS } from "../limits";
import { Signal, STUDENT, type GuestError } from "../protocol";

/** Whoever is using the interpreter. */
export interface Operator {
  receive: (signal: number, value: number | string) => string | undefined;
  /** Asked once per tick. True ends the running code. */
  shouldStop: () => boolean;
}

const METHODS = ["define", "call", "callAgain", "salvage"] as const;
export type Method = (typeof METHODS)[number];

/** What the meter has added to QuickJS's exports. */
export type Registers = Record<"fuel" | "stack", WebAssembly.Global>;

/** The memory below the stack and above it. Between calls the stack itself holds nothing. */
type Snapshot = [statics: Uint8Array, heap: Uint8Array];

/** As QuickJS was linked. */
const STACK_BYTES = 5 * 2 ** 20;

/** What the library keeps to itself. */
type Raw = { module: QuickJSEmscriptenModule; ffi: EitherFFI };
type RawContext = {
  ctx: { value: JSContextPointer };
  memory: {
    consumeJSCharPointer: (at: number) => string;
    heapValueHandle: (at: number) => QuickJSHandle;
  };
};

/**
 * One QuickJS instance with the guest script in it. Its whole state is bytes in one block of
 * memory, so copying those bytes back gives a world that no earlier code has touched. That takes
 * a twentieth of the time of compiling everything into a new context.
 */
export class Interpreter {
  operator?: Operator;
  private readonly context: QuickJSContext;
  private readonly methods: Record<Method, QuickJSHandle>;
  private readonly words: Uint32Array;
  private readonly stackTop: number;
  private readonly booted: Snapshot;
  private prepared?: { definitions: [string, string][]; bytes: Snapshot };

  constructor(
    private readonly quickjs: QuickJSWASMModule,
    private readonly memory: Uint8Array,
    private readonly registers: Registers,
  ) {
    this.words = new Uint32Array(memory.buffer);
    this.stackTop = registers.stack.value;
    const context = (this.context = quickjs.newContext());
    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => this.operator?.shouldStop() ?? false);
    const signal = context.newFunction("signal", (kind, value) => {
      const code = context.getNumber(kind);
      const sent =
        code === Signal.call || code === Signal.trace
          ? context.getString(value)
          : context.getNumber(value);
      const answer = this.operator?.receive(code, sent);
      return answer === undefined ? undefined : context.newString(answer);
    });
    const boot = context.unwrapResult(context.evalCode(GUEST_SCRIPT, "gridbook"));
    const guest = context.unwrapResult(context.callFunction(boot, context.undefined, signal));
    const handles = METHODS.map((name) => [name, context.getProp(guest, name)]);
    this.methods = Object.fromEntries(handles);
    this.booted = this.snapshot();
  }

  /** How much work inside built-ins is left. Below 0, QuickJS traps. */
  get fuel(): number {
    return Number(this.registers.fuel.value);
  }

  set fuel(units: number) {
    this.registers.fuel.value = BigInt(units);
  }

  /** Starts a clean world that holds just these definitions. */
  reset(definitions: [key: string, code: string][]): GuestError | undefined {
    const { prepared } = this;
    if (
      prepared?.definitions.length === definitions.length &&
      prepared.definitions.every(
        ([key, code], index) => key === definitions[index][0] && code === definitions[index][1],
      )
    ) {
      return void this.restore(prepared.bytes);
    }
    this.restore(this.booted);
    for (const [key, code] of definitions) {
      const error = this.define(key, code);
      if (error) return error;
    }
    this.prepared = { definitions, bytes: this.snapshot() };
    return undefined;
  }

  /** Compiles a function expression and keeps it under `key`. */
  define(key: string, code: string): GuestError | undefined {
    const { context } = this;
    const isStudents = key.startsWith(STUDENT);
    const result = context.evalCode(code, isStudents ? key : "gridbook", {
      type: "global",
      // The file asks for strict mode itself, inside the `with` that a broken constant needs.
      strict: !isStudents,
    });
    if (result.error) return this.readError(result.error);
    context.callFunction(
      this.methods.define,
      context.undefined,
      context.newString(key),
      result.value,
    );
    return undefined;
  }

  /** Gives the guest's reply, or what interrupted it. */
  invoke(method: Method, json: string): string | (() => GuestError) {
    // The library's handles cost more than a short call does, so this one path goes without them.
    const { context } = this;
    const { module, ffi } = this.quickjs as unknown as Raw;
    const { ctx, memory } = context as unknown as RawContext;
    const size = module.lengthBytesUTF8(json) + 1;
    // The list of arguments, which is one pointer, and then the text.
    const block = module._malloc(4 + size);
    const start = (block + 4) as OwnedHeapCharPointer;
    module.stringToUTF8(json, start, size);
    const text = ffi.QTS_NewString(ctx.value, start);
    this.words[block >> 2] = text;
    const result = ffi.QTS_Call(
      ctx.value,
      this.methods[method].value,
      context.undefined.value,
      1,
      block as never,
    );
    const error = ffi.QTS_ResolveException(ctx.value, result);
    const reply = error
      ? undefined
      : memory.consumeJSCharPointer(ffi.QTS_GetString(ctx.value, result));
    for (const value of [text, result]) ffi.QTS_FreeValuePointer(ctx.value, value);
    module._free(block);
    return reply ?? ((): GuestError => this.readError(memory.heapValueHandle(error)));
  }

  private readError(error: QuickJSHandle): GuestError {
    const { context } = this;
    const read = (key: string): string => {
      const value = context.getProp(error, key);
      return context.typeof(value) === "string" ? context.getString(value) : "";
    };
    return { name: read("name"), message: read("message"), stack: read("stack") };
  }

  private snapshot(): Snapshot {
    // A block of half the memory fits in no gap, so it starts where the memory in use ends.
    const { module } = this.quickjs as unknown as Raw;
    const end = module._malloc(LIMITS.memoryBytes / 2);
    module._free(end);
    const { memory, stackTop } = this;
    return [memory.slice(0, stackTop - STACK_BYTES), memory.slice(stackTop, end || undefined)];
  }

  /** This also undoes a trap, or an overflow of the host's stack. */
  private restore([statics, heap]: Snapshot): void {
    this.memory.set(statics);
    this.memory.set(heap, this.stackTop);
    this.registers.stack.value = this.stackTop;
  }
}
