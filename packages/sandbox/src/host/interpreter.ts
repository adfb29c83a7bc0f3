// The low-level handle on QuickJS: it calls the guest's entry points, and takes and restores
// snapshots of the whole memory. Restoring one is how each run starts clean.
import type {
  EitherFFI,
  JSContextPointer,
  JSValueConstPointer,
  JSValuePointer,
  OwnedHeapCharPointer,
  QuickJSContext,
  QuickJSEmscriptenModule,
  QuickJSHandle,
  QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { GUEST_SCRIPT } from "../../generated/guest";
import { LIMITS } from "../limits";
import { DOM, Signal, STAND_IN, STUDENT, type GuestError } from "../protocol";
import { Heap } from "./heap";
import { Jobs } from "./jobs";
import type { PlainItem, PlainCall } from "./plain";

/** Whoever is using the interpreter. */
export interface Operator {
  receive: (signal: number, value: number | string) => string | undefined;
  /** Asked once per tick. True ends the running code. */
  shouldStop: () => boolean;
}

const METHODS = [
  "define",
  "call",
  "callAgain",
  "salvage",
  "parse",
  "callPlainly",
  "conclude",
  "keep",
  "isInDom",
] as const;
export type GuestMethod = (typeof METHODS)[number];

/** The guest's reply, or a way to ask what interrupted it. */
export type RawReply = string | (() => GuestError);

export type FactorySource = [key: string, code: string];

/** What the meter has added to QuickJS's exports. */
export type Registers = Record<"fuel" | "stack", WebAssembly.Global> & { table: WebAssembly.Table };

/** The memory below the stack and above it. Between calls the stack itself holds nothing. */
type Snapshot = [statics: Uint8Array, heap: Uint8Array];

/** As QuickJS was linked. */
const STACK_BYTES = 5 * 2 ** 20;
const VALUE_BYTES = 8;

/** What the library keeps to itself. Its handles cost more than a short call does, so calls go without them. */
interface Raw {
  module: QuickJSEmscriptenModule;
  ffi: EitherFFI;
  ctx: JSContextPointer;
  none: JSValueConstPointer | JSValuePointer;
  memory: {
    consumeJSCharPointer: (at: number) => string;
    heapValueHandle: (at: number) => QuickJSHandle;
  };
}

type RawContext = Omit<Raw, "ctx"> & {
  ctx: { value: JSContextPointer };
  rt: { value: number };
  cToHostCallbacks: { callFunction: (...pointers: number[]) => number };
};

/** One for a file as it is written, one with stand-ins, and what those start with. */
const MAX_PREPARED = 5;

const isSame = (some: FactorySource[], others: FactorySource[]): boolean =>
  some.length === others.length &&
  some.every(([key, code], index) => key === others[index][0] && code === others[index][1]);

/**
 * One QuickJS instance with the guest script in it. Its whole state is bytes in one block of
 * memory, so copying those bytes back gives a world that no earlier code has touched. That takes
 * a twentieth of the time of compiling everything into a new context.
 */
export class Interpreter {
  operator?: Operator;
  readonly jobs: Jobs;
  private readonly context: QuickJSContext;
  private readonly methods: Record<GuestMethod, QuickJSHandle>;
  private readonly raw: Raw;
  private readonly words: Uint32Array;
  private readonly heap: Heap;
  private readonly stackTop: number;
  private readonly booted: Snapshot;
  /** Where the memory in use ended, in the snapshot that was last taken or restored. */
  private restoredBytes = 0;
  /** The latest first. */
  private prepared: { definitions: FactorySource[]; bytes: Snapshot }[] = [];

  constructor(
    quickjs: QuickJSWASMModule,
    private readonly memory: Uint8Array,
    private readonly registers: Registers,
  ) {
    this.words = new Uint32Array(memory.buffer);
    this.heap = new Heap(memory);
    this.stackTop = registers.stack.value;
    const context = quickjs.newContext();
    this.context = context;
    const inner = context as unknown as RawContext;
    this.raw = { ...inner, ctx: inner.ctx.value, none: context.undefined.value };
    this.jobs = new Jobs(this.raw, inner.rt.value, this.words, registers.table);
    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => this.operator?.shouldStop() ?? false);
    // It is the only function of the host's in there, so it can take the place of the library's dispatch.
    const signal = context.newFunction("signal", () => undefined);
    inner.cToHostCallbacks.callFunction = (_ctx, _self, _count, args) => {
      try {
        return this.signal(args);
      } catch (error) {
        // The host's own stack has run out, under student code that went too deep.
        return this.raw.ffi.QTS_Throw(this.raw.ctx, context.newError(error as Error).value);
      }
    };
    const boot = context.unwrapResult(context.evalCode(GUEST_SCRIPT, "gridbook"));
    const guest = context.unwrapResult(context.callFunction(boot, context.undefined, signal));
    const handles = METHODS.map((name) => [name, context.getProp(guest, name)]);
    this.methods = Object.fromEntries(handles);
    this.checkHeapLayout();
    this.booted = this.snapshot();
  }

  /** `Heap` reads memory at fixed offsets. A QuickJS with other ones must stop here, and not misgrade. */
  private checkHeapLayout(): void {
    const json = JSON.stringify([[7, 0.5, "é", "€", true, null]]);
    const parsed = this.call("parse", this.newString(json));
    if (typeof parsed === "function" || JSON.stringify(this.heap.read(parsed)) !== json)
      throw new Error("QuickJS's arrays have another layout.");
    this.raw.ffi.QTS_FreeValuePointer(this.raw.ctx, parsed);
  }

  /** How much work inside built-ins is left. Below 0, QuickJS traps. */
  get fuel(): number {
    return Number(this.registers.fuel.value);
  }

  set fuel(units: number) {
    this.registers.fuel.value = BigInt(units);
  }

  /** Starts a clean world that holds just these. Each group is compiled once for as long as it is in use. */
  reset(groups: FactorySource[][]): GuestError | undefined {
    const definitions = groups.flat();
    const known = this.prepared.find((each) => isSame(each.definitions, definitions));
    if (known) {
      this.prepared = [known, ...this.prepared.filter((each) => each !== known)];
      return void this.restore(known.bytes);
    }
    if (groups.length === 0) return void this.restore(this.booted);
    let error = this.reset(groups.slice(0, -1));
    for (const [key, code] of groups[groups.length - 1]) error ??= this.define(key, code);
    if (error) return error;
    const bytes = this.snapshot();
    this.restoredBytes = this.stackTop + bytes[1].length;
    this.prepared.unshift({ definitions, bytes });
    this.prepared = this.prepared.slice(0, MAX_PREPARED);
    return undefined;
  }

  /** Compiles a function expression and keeps it under `key`. */
  define(key: string, code: string): GuestError | undefined {
    const { context } = this;
    const isNamed = key.startsWith(STUDENT) || key === DOM;
    const result = context.evalCode(code, isNamed ? key : "gridbook", {
      type: "global",
      // A file asks for strict mode itself, inside any `with` that it needs.
      strict: key.startsWith(STAND_IN),
    });
    if (result.error) return this.readError(result.error);
    const defined = context.callFunction(
      this.methods.define,
      context.undefined,
      context.newString(key),
      result.value,
    );
    return defined.error && this.readError(defined.error);
  }

  /** Whether the code that a tick has interrupted is the DOM's own. Ticks fall alike in every run. */
  isInDom(): boolean {
    return this.invoke("isInDom", "") === "yes";
  }

  invoke(method: GuestMethod, json: string): RawReply {
    return this.textOf(this.call(method, this.newString(json)));
  }

  /** Hands the guest the reason of the first rejection that nothing has handled, and forgets them all. */
  passRejection(): void {
    const [reason] = this.jobs.rejections.values();
    this.jobs.rejections.clear();
    this.call("keep", reason);
  }

  /** Makes a call by the heap shortcut. Without `lists`, its outcome has to come back as a message. */
  invokePlainly({ json, links }: PlainCall): [said: RawReply, lists?: PlainItem[][]] {
    const { ffi, ctx } = this.raw;
    const parsed = this.call("parse", this.newString(json));
    if (typeof parsed === "function") return [parsed];
    this.heap.link(parsed, links);
    const said = this.textOf(this.call("callPlainly", ffi.QTS_DupValuePointer(ctx, parsed)));
    const lists = typeof said === "string" ? this.heap.read(parsed) : undefined;
    ffi.QTS_FreeValuePointer(ctx, parsed);
    return [said, lists];
  }

  private signal(args: number): number {
    const { ffi, ctx, memory } = this.raw;
    const [kind, value] = [args, args + VALUE_BYTES] as JSValuePointer[];
    const code = ffi.QTS_GetFloat64(ctx, kind);
    const sent =
      code === Signal.call || code === Signal.trace || code === Signal.intl
        ? memory.consumeJSCharPointer(ffi.QTS_GetString(ctx, value))
        : ffi.QTS_GetFloat64(ctx, value);
    const answer = this.operator?.receive(code, sent);
    return answer === undefined ? 0 : this.newString(answer);
  }

  private newString(text: string): JSValuePointer {
    const { module, ffi, ctx } = this.raw;
    const size = module.lengthBytesUTF8(text) + 1;
    const start = module._malloc(size) as OwnedHeapCharPointer;
    module.stringToUTF8(text, start, size);
    const value = ffi.QTS_NewString(ctx, start);
    module._free(start);
    return value;
  }

  /** Frees the argument. */
  private call(method: GuestMethod, argument: JSValuePointer): JSValuePointer | (() => GuestError) {
    const { module, ffi, ctx, memory, none } = this.raw;
    const list = module._malloc(4);
    this.words[list >> 2] = argument;
    const result = ffi.QTS_Call(ctx, this.methods[method].value, none, 1, list as never);
    module._free(list);
    ffi.QTS_FreeValuePointer(ctx, argument);
    const error = ffi.QTS_ResolveException(ctx, result);
    if (!error) return result;
    ffi.QTS_FreeValuePointer(ctx, result);
    return () => this.readError(memory.heapValueHandle(error));
  }

  private textOf(value: JSValuePointer | (() => GuestError)): RawReply {
    if (typeof value === "function") return value;
    const { ffi, ctx, memory } = this.raw;
    const text = memory.consumeJSCharPointer(ffi.QTS_GetString(ctx, value));
    ffi.QTS_FreeValuePointer(ctx, value);
    return text;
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
    // A block of half the memory that was left fits in no gap, so it starts where the memory in use ends.
    const { module } = this.raw;
    const end = module._malloc((LIMITS.memoryBytes - this.restoredBytes) / 2);
    module._free(end);
    const { memory, stackTop } = this;
    return [memory.slice(0, stackTop - STACK_BYTES), memory.slice(stackTop, end || undefined)];
  }

  /** This also undoes a trap, or an overflow of the host's stack. */
  private restore([statics, heap]: Snapshot): void {
    this.memory.set(statics);
    this.memory.set(heap, this.stackTop);
    this.restoredBytes = this.stackTop + heap.length;
    this.registers.stack.value = this.stackTop;
    this.jobs.rejections.clear();
  }
}
