// Lets a test spy on a global function.
import type { Tappable } from "../protocol";
import { apply } from "../values/primordials";

type GlobalFunction = (...args: unknown[]) => unknown;
const untapped = new Map<Tappable, GlobalFunction>();

/** Sends the calls of a global function to a test's spy, or without one, no longer. */
export function tap(path: Tappable, spy?: GlobalFunction): void {
  const keys = path.split(".");
  const key = keys.pop()!;
  const owner = keys.reduce<object>((each, name) => Reflect.get(each, name), globalThis);
  if (!untapped.has(path)) untapped.set(path, Reflect.get(owner, key));
  const original = untapped.get(path)!;
  const isOutput = keys[0] === "console" || keys[0] === "process";
  const tapped = (...args: unknown[]): unknown => {
    // What was printed is still shown beside a failure.
    if (isOutput) apply(original, owner, args);
    return apply(spy!, undefined, args);
  };
  Reflect.set(owner, key, spy ? tapped : original);
}

/** Ends every tap, so that the file loads as it would have before the test began. */
export function untapAll(): void {
  untapped.forEach((_, path) => tap(path));
  untapped.clear();
}
