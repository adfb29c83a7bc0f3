import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core";
import { GUEST_SCRIPT } from "../../generated/guest";
import { LIMITS } from "../limits";
import { STUDENT_FILE, type Reply } from "../protocol";

/** Whoever is using the machine. */
export interface Operator {
  receive: (signal: number, value: number) => void;
  /** Asked once per tick. True ends the running code. */
  shouldStop: () => boolean;
}

type GuestError = NonNullable<Reply["error"]>;

interface Allocator {
  _malloc: (bytes: number) => number;
  _free: (address: number) => void;
}

/**
 * One QuickJS instance with the guest script in it. Its whole state is bytes in one block of
 * memory, so copying those bytes back gives a world that no earlier code has touched. That takes
 * a twentieth of the time of compiling everything into a new context.
 */
export class Machine {
  operator?: Operator;
  private readonly context: QuickJSContext;
  private readonly guest: QuickJSHandle;
  private readonly booted: Uint8Array;
  private prepared?: { definitions: [string, string][]; bytes: Uint8Array };

  constructor(
    private readonly quickjs: QuickJSWASMModule,
    private readonly memory: Uint8Array,
  ) {
    const context = (this.context = quickjs.newContext());
    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => this.operator?.shouldStop() ?? false);
    const signal = context.newFunction("signal", (kind, value) => {
      this.operator?.receive(context.getNumber(kind), value ? context.getNumber(value) : 0);
    });
    const boot = context.unwrapResult(context.evalCode(GUEST_SCRIPT, "gridbook"));
    this.guest = context.unwrapResult(context.callFunction(boot, context.undefined, signal));
    this.booted = this.snapshot();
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
      return void this.memory.set(prepared.bytes);
    }
    this.memory.set(this.booted);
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
    const result = context.evalCode(code, key === "student" ? STUDENT_FILE : "gridbook", {
      type: "global",
      strict: true,
    });
    if (result.error) return this.readError(result.error);
    context.callMethod(this.guest, "define", [context.newString(key), result.value]);
    return undefined;
  }

  /** Gives the guest's reply, or what interrupted it. */
  invoke(method: string, json: string): Reply | (() => GuestError) {
    const { context } = this;
    const result = context
      .newString(json)
      .consume((text) => context.callMethod(this.guest, method, [text]));
    if (result.error) return () => this.readError(result.error);
    return JSON.parse(result.value.consume((text) => context.getString(text)) || "null") as Reply;
  }

  private readError(error: QuickJSHandle): GuestError {
    const { context } = this;
    const read = (key: string): string => {
      const value = context.getProp(error, key);
      return context.typeof(value) === "string" ? context.getString(value) : "";
    };
    return { name: read("name"), message: read("message"), stack: read("stack") };
  }

  private snapshot(): Uint8Array {
    // A block of half the memory fits in no gap, so it starts where the memory in use ends.
    const { module } = this.quickjs as unknown as { module: Allocator };
    const end = module._malloc(LIMITS.memoryBytes / 2);
    module._free(end);
    return this.memory.slice(0, end || undefined);
  }
}
