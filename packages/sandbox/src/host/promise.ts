// The tests' Promise. Its reactions wait in a queue that the grader runs, so a test needs no real
// waiting. A promise from student code arrives as one of these, so that code has no say in what `then` does.

/** Where reactions wait. */
export interface Queue {
  tasks: (() => void)[];
  /** The rejected promises that have no reaction yet. */
  unhandled: Set<VirtualPromise>;
}

export interface PromiseResult {
  didThrow: boolean;
  value: unknown;
}

type Handler = ((value: never) => unknown) | null;

let queue: Queue;

/** Promises that are made from now on use this queue. */
export function useQueue(next: Queue): void {
  queue = next;
}

/** It inherits `catch`, `finally`, `all` and the rest from the real one, which builds them on `then`. */
export class VirtualPromise {
  readonly #queue = queue;
  #ending?: PromiseResult;
  #watchers: ((ending: PromiseResult) => void)[] = [];
  #isHandled = false;

  static {
    Object.setPrototypeOf(this, Promise);
    Object.setPrototypeOf(this.prototype, Promise.prototype);
    Object.defineProperty(this, "name", { value: "Promise" });
  }

  constructor(
    start: (resolve: (value?: unknown) => void, reject: (reason: unknown) => void) => unknown,
  ) {
    this.#follow(start);
  }

  static resolve(value?: unknown): VirtualPromise {
    return isVirtual(value) ? value : new VirtualPromise((resolve) => resolve(value));
  }

  static is(value: unknown): boolean {
    return Object(value) === value && #queue in (value as object);
  }

  static endingOf(promise: VirtualPromise): PromiseResult | undefined {
    return promise.#ending;
  }

  /** Tells `watcher` at the moment that it settles. With `handles`, a rejection no longer counts as unhandled. */
  static watch(
    promise: VirtualPromise,
    watcher: (ending: PromiseResult) => void,
    handles = false,
  ): void {
    promise.#isHandled ||= handles;
    if (handles) promise.#queue.unhandled.delete(promise);
    if (promise.#ending) watcher(promise.#ending);
    else promise.#watchers.push(watcher);
  }

  static settle(promise: VirtualPromise, ending: PromiseResult): void {
    if (promise.#ending) return;
    promise.#ending = ending;
    if (ending.didThrow && !promise.#isHandled) promise.#queue.unhandled.add(promise);
    for (const watcher of promise.#watchers.splice(0)) watcher(ending);
  }

  then(onValue?: Handler, onError?: Handler): VirtualPromise {
    return new VirtualPromise((resolve, reject) => {
      const react = ({ didThrow, value }: PromiseResult): void => {
        const handler = didThrow ? onError : onValue;
        try {
          if (typeof handler === "function") resolve(handler(value as never));
          else (didThrow ? reject : resolve)(value);
        } catch (error) {
          reject(error);
        }
      };
      VirtualPromise.watch(this, (ending) => this.#queue.tasks.push(() => react(ending)), true);
    });
  }

  #follow(start: ConstructorParameters<typeof VirtualPromise>[0]): void {
    let isDecided = false;
    const once =
      (decide: (value: unknown) => void) =>
      (value: unknown): void => {
        if (isDecided) return;
        isDecided = true;
        decide(value);
      };
    const reject = once((value) => VirtualPromise.settle(this, { didThrow: true, value }));
    try {
      start(
        once((value) => this.#resolve(value)),
        reject,
      );
    } catch (error) {
      reject(error);
    }
  }

  #resolve(value: unknown): void {
    try {
      const then = Object(value) === value && (value as VirtualPromise).then;
      if (typeof then !== "function")
        return VirtualPromise.settle(this, { didThrow: false, value });
      if (then === (Promise.prototype.then as unknown)) throw new ForeignPromise();
      this.#queue.tasks.push(() => this.#follow(then.bind(value)));
    } catch (error) {
      VirtualPromise.settle(this, { didThrow: true, value: error });
    }
  }
}

export const isVirtual = (value: unknown): value is VirtualPromise => VirtualPromise.is(value);
export const isPending = (value: unknown): boolean =>
  isVirtual(value) && !VirtualPromise.endingOf(value);

/** One of the engine's own promises, which would settle only after the grade. */
export class ForeignPromise extends Error {
  constructor() {
    super(
      "A test waits on a promise that a package made, such as fc.asyncProperty's, which Gridbook cannot grade. Use forAll, whose body may be async.",
    );
  }
}
