// Notes which of the assignment's functions and methods run, and puts stand-ins in their place.
import type { Swap } from "../link/linker";
import { Signal } from "../protocol";
import { apply, defineProperty } from "../values/primordials";
import { tell } from "./host";
import { mode } from "./terminal";

export type Callable = (...args: unknown[]) => unknown;

/** How one unit is followed. */
export interface Tracked {
  index: number;
  name: string;
  isQuiet: boolean;
  isWatched: boolean;
  isProgram?: boolean;
}

const MAX_WATCHED = 20_000;

let watched = "";
let depth = 0;
/** Puts back the trackers that have stepped aside. */
let returns: (() => void)[] = [];

/**
 * A tracker steps aside while its function runs, so that recursion takes no extra stack, and for as
 * long as a quiet caller runs, so that a helper in a loop takes no extra steps.
 */
export function track(unit: Tracked, target: unknown, swap?: Swap): Callable {
  const { index, name, isQuiet, isWatched } = unit;
  const canStepAside = swap && !isWatched;
  let [hasEntered, hasBeenAsked] = [false, false];
  const comeBack = (): void => swap!(target, tracker);

  function tracker(this: unknown, ...args: unknown[]): unknown {
    if (mode.isLoading && unit.isProgram) return undefined;
    if (depth === 0 ? !hasBeenAsked : !hasEntered) {
      tell(depth === 0 ? Signal.ask : Signal.enter, index);
      hasEntered = !mode.isLoading;
      hasBeenAsked ||= hasEntered && depth === 0;
    }
    if (unit.isWatched) watch(args);
    if (typeof target !== "function")
      throw new ReferenceError(`there is no function named ${name}`);

    const wasQuiet = mode.isQuiet;
    const height = returns.length;
    if (canStepAside) {
      swap(tracker, target);
      returns[height] = comeBack;
    }
    mode.isQuiet ||= isQuiet;
    depth++;
    try {
      return apply(target, this, args);
    } finally {
      depth--;
      mode.isQuiet = wasQuiet;
      if (!wasQuiet) restore(height);
    }
  }
  if (typeof target === "function")
    for (const key of ["name", "length"] as const)
      defineProperty(tracker, key, { value: target[key] });
  return tracker;
}

function restore(height: number): void {
  for (let i = returns.length - 1; i >= height; i--) returns[i]();
  returns.length = height;
}

/** For a call that was interrupted, which skips every `finally`. */
export function unwind(): void {
  restore(0);
  returns = [];
  depth = 0;
  mode.isQuiet = false;
}

function watch(args: unknown[]): void {
  let numbers = "";
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    if (typeof arg === "number" && arg - arg === 0) numbers += `${numbers && ","}${arg}`;
  }
  if (watched.length < MAX_WATCHED) watched += `${watched && ","}[${numbers}]`;
}

/** The `watched` of a reply. */
export function takeWatched(): string {
  const text = `"watched":[${watched}]`;
  watched = "";
  return text;
}
