// The promise jobs that wait inside QuickJS, and the rejections that nothing has handled. The library
// offers no way to count or drop the first, or to learn of the second, so this reaches into the runtime.
import type { EitherFFI, JSContextPointer, JSValuePointer } from "quickjs-emscripten-core";

/** In words from the start of a JSRuntime, in the pinned 32-bit build of quickjs.c. */
const RUNTIME = { tracker: 40, lastJob: 42, firstJob: 43 };

/**
 * Only WebAssembly's own functions can go into its table. This imports one and exports it again.
 *
 *     (func (export "f") (import "_" "f") (param i32 i64 i64 i32 i32))
 */
const WRAPPER =
  "00 61 73 6d 01 00 00 00  01 09 01 60 05 7f 7e 7e 7f 7f 00  02 07 01 01 5f 01 66 00 00  07 05 01 01 66 00 00";

interface ContextInternals {
  ffi: EitherFFI;
  ctx: JSContextPointer;
  module: { _malloc: (size: number) => number; _free: (at: number) => void };
}

export class Jobs {
  /** By promise, a pointer to its reason. Each promise is kept alive, so that no other gets its address. */
  readonly rejections = new Map<bigint, JSValuePointer>();
  private readonly list: number;

  constructor(
    private readonly raw: ContextInternals,
    private readonly runtime: number,
    private readonly words: Uint32Array,
    table: WebAssembly.Table,
  ) {
    this.list = runtime + 4 * RUNTIME.lastJob;
    if (words[this.list >> 2] !== this.list)
      throw new Error("QuickJS's runtime has another layout.");
    const f = (_ctx: number, promise: bigint, reason: bigint, isHandled: number): void => {
      if (isHandled) return void this.rejections.delete(promise);
      this.hold(promise);
      this.rejections.set(promise, this.hold(reason));
    };
    const bytes = Uint8Array.from(WRAPPER.split(/ +/), (byte) => parseInt(byte, 16));
    const slot = table.grow(1);
    table.set(
      slot,
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { _: { f } }).exports.f,
    );
    words[(runtime >> 2) + RUNTIME.tracker] = slot;
  }

  get isEmpty(): boolean {
    return this.words[this.list >> 2] === this.list;
  }

  /** Runs the jobs that are waiting now, and not those that they add, for as long as `goesOn` agrees. */
  runRound(goesOn: () => boolean): void {
    const { ffi, ctx, module } = this.raw;
    const last = this.words[this.list >> 2];
    const unused = module._malloc(4);
    for (let job = 0; job !== last && !this.isEmpty && goesOn();) {
      job = this.words[(this.runtime >> 2) + RUNTIME.firstJob];
      ffi.QTS_FreeValuePointer(
        ctx,
        ffi.QTS_ExecutePendingJob(this.runtime as never, 1, unused as never),
      );
    }
    module._free(unused);
  }

  /** What they hold is never freed, which does no harm in a world that is thrown away whole. */
  drop(): void {
    this.words.fill(this.list, this.list >> 2, (this.list >> 2) + 2);
    this.rejections.clear();
  }

  private hold(value: bigint): JSValuePointer {
    const { ffi, ctx, module } = this.raw;
    const at = module._malloc(8);
    new DataView(this.words.buffer).setBigInt64(at, value, true);
    const held = ffi.QTS_DupValuePointer(ctx, at as JSValuePointer);
    module._free(at);
    return held;
  }
}
