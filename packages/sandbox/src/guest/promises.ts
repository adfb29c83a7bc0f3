// Promises that cross the boundary. Each side has one of its own, and is told when the other's settles.
import { type Settlement, Signal } from "../protocol";
import { apply, newMap } from "../values/primordials";
import { describeError } from "./errors";
import { tell } from "./host";

const OriginalPromise = Promise;
const { then } = Promise.prototype;
const resolvers = newMap<unknown, ((value: unknown) => void)[]>();
let settlements: Settlement[] = [];

/** Returns whether it is a promise. If so, the host will hear how it ends. */
export function follow(promise: object): boolean {
  if (!(promise instanceof OriginalPromise)) return false;
  const report =
    (didThrow: boolean) =>
    (value: unknown): void => {
      settlements[settlements.length] = [
        promise,
        didThrow,
        value,
        didThrow ? describeError(value) : "",
      ];
      tell(Signal.settled);
    };
  try {
    return Boolean(apply(then, promise, [report(false), report(true)]));
  } catch {
    return false;
  }
}

/** Stands for one of the host's, until it is resolved. */
export function pending(): object {
  let both: ((value: unknown) => void)[] = [];
  const promise = new OriginalPromise((fulfil, reject) => (both = [fulfil, reject]));
  resolvers.set(promise, both);
  return promise;
}

export function resolve(promise: unknown, didThrow: boolean, value: unknown): void {
  resolvers.get(promise)?.[didThrow ? 1 : 0](value);
  resolvers.delete(promise);
}

/** Has the host run promise jobs, and gives what has settled. */
export function settle(): Settlement[] {
  tell(Signal.jobs);
  const taken = settlements;
  settlements = [];
  return taken;
}

export const queueMicrotask = (callback: () => void): void =>
  void apply(then, OriginalPromise.resolve(), [() => callback()]);
