// Runs the async functions of a test file, which `lowered` has made into generators.
import { VirtualPromise } from "@gridbook/sandbox";

class Awaited {
  constructor(readonly value: unknown) {}
}

type Body = (this: unknown, ...args: unknown[]) => Generator;
type Way = "next" | "throw" | "return";

/** Runs a generator through its waits, up to its end or a `yield` of its own. */
function advance(
  generator: Generator,
  way: Way,
  sent: unknown,
  take: (result: IteratorResult<unknown>) => unknown,
): VirtualPromise {
  return new VirtualPromise((resolve, reject) => {
    function step(how: Way, value: unknown): void {
      try {
        const result = generator[how](value);
        if (!(result.value instanceof Awaited)) return resolve(take(result));
        VirtualPromise.resolve(result.value.value).then(
          (next) => step("next", next),
          (error) => step("throw", error),
        );
      } catch (error) {
        reject(error);
      }
    }
    step(way, sent);
  });
}

export const driver = {
  wait: (value: unknown): Awaited => new Awaited(value),
  got: (value: unknown): unknown => value,

  run: (body: Body) =>
    function (this: unknown): VirtualPromise {
      return advance(body.call(this), "next", undefined, ({ value }) => value);
    },

  /** For an async generator. Each request waits for the one before it. */
  iterate: (body: Body) =>
    function (this: unknown): object {
      const generator = body.call(this);
      let last = VirtualPromise.resolve();
      const request =
        (way: Way) =>
        (sent: unknown): VirtualPromise => {
          const go = (): VirtualPromise =>
            advance(generator, way, sent, ({ value, done }) =>
              VirtualPromise.resolve(value).then((settled) => ({ value: settled, done })),
            );
          return (last = last.then(go, go));
        };
      const iterator = {
        next: request("next"),
        throw: request("throw"),
        return: request("return"),
        [Symbol.asyncIterator]: (): object => iterator,
      };
      return iterator;
    },

  /** The turns of a `for await`. The loop waits on `isDone`, and then reads `value`. */
  *each(
    items: AsyncIterable<unknown> & Iterable<unknown>,
  ): Generator<{ isDone: Awaited; value?: unknown }> {
    const iterator = (items[Symbol.asyncIterator] ?? items[Symbol.iterator]).call(items);
    let isOver = false;
    try {
      for (;;) {
        const next = VirtualPromise.resolve(iterator.next())
          .then(({ value, done }: IteratorResult<unknown>) => ((isOver = Boolean(done)), value))
          .then((value) => ((turn.value = value), isOver));
        const turn: { isDone: Awaited; value?: unknown } = { isDone: new Awaited(next) };
        yield turn;
      }
    } finally {
      if (!isOver) void iterator.return?.();
    }
  },
};
