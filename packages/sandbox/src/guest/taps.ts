// Lets a test spy on a global function.
import type { Tappable } from "../protocol";
import { apply } from "../values/primordials";

type GlobalFunction = (...args: unknown[]) => unknown;
const untapped = new Map<Tappable, GlobalFunction>();

/** Sends the calls of a global function to a test's spy. With no spy, puts the function back. */
export function tap(path: Tappable, spy?: GlobalFunction): void {
  const keys = path.split(".");
  const key = keys[keys.length - 1];
  const owner = keys
    .slice(0, -1)
    .reduce<object>((each, name) => Reflect.get(each, name), globalThis);
  const original: GlobalFunction = untapped.get(path) ?? Reflect.get(owner, key);
  untapped.set(path, original);
  if (!spy) return void Reflect.set(owner, key, original);
  const isOutput = keys[0] === "console" || keys[0] === "process";
  const tapped = (...args: unknown[]): unknown => {
    // What was printed is still shown beside a failure.
    if (isOutput) apply(original, owner, args);
    return apply(spy, undefined, args);
  };
  Reflect.set(owner, key, tapped);
}

/** Ends every tap, so that the file loads as it would have before the test began. */
export function untapAll(): void {
  untapped.forEach((_, path) => tap(path));
  untapped.clear();
}
