// Notes which of the assignment's functions and methods run, and puts stand-ins in their place.
import type { Swap } from "../link/linker";
import { Signal } from "../protocol";
import { apply, construct, defineProperty, ownKeys } from "../values/primordials";
import { tell } from "./host";
import { mode } from "./terminal";

export type GuestFunction = (...args: unknown[]) => unknown;

/** How one unit is followed. */
export interface TrackedUnit {
  index: number;
  name: string;
  isQuiet: boolean;
  isWatched: boolean;
  isProgram?: boolean;
  /** The last stretch in which the host was told that it ran, and that a test called it. */
  enteredIn?: number;
  askedIn?: number;
}

const MAX_WATCHED = 20_000;

let watched = "";
let depth = 0;
/** The host is told once in each of these that a unit has run. */
let stretch = 0;
export const forgetUnits = (): void => void stretch++;
/** Puts back the trackers that have stepped aside. */
let returns: (() => void)[] = [];

/**
 * A tracker steps aside while its function runs, so that recursion takes no extra stack, and for as
 * long as a quiet caller runs, so that a helper in a loop takes no extra steps.
 */
export function track(unit: TrackedUnit, target: unknown, swap?: Swap): GuestFunction {
  const { name, isQuiet, isWatched } = unit;
  let [canStepAside, wasLoading] = [false, true];
  const comeBack = (): void => swap!(target, tracker);

  function tracker(this: unknown, ...args: unknown[]): unknown {
    if (mode.isLoading && unit.isProgram) return undefined;
    enter(unit, depth === 0);
    if (unit.isWatched) watch(args);
    if (typeof target !== "function")
      throw new ReferenceError(`there is no function named ${name}`);

    const wasQuiet = mode.isQuiet;
    const height = returns.length;
    // The file's own writes, such as `fib.memo = {}`, are on the tracker, and its function needs them.
    if (wasLoading)
      canStepAside =
        !!swap && !isWatched && ownKeys(tracker).length <= 3 && tracker.prototype === prototype;
    wasLoading = mode.isLoading;
    if (canStepAside) {
      swap!(tracker, target);
      returns[height] = comeBack;
    }
    mode.isQuiet ||= isQuiet;
    depth++;
    try {
      return new.target ? construct(target, args, new.target) : apply(target, this, args);
    } finally {
      depth--;
      mode.isQuiet = wasQuiet;
      if (!wasQuiet) restore(height);
    }
  }
  if (typeof target === "function")
    for (const key of ["name", "length"] as const)
      defineProperty(tracker, key, { value: target[key] });
  // So that both make the same objects.
  const prototype = (tracker.prototype = (target as GuestFunction | undefined)?.prototype);
  if (prototype && prototype.constructor === target) prototype.constructor = tracker;
  return tracker;
}

/** Runs what earlier calls have left to do. No test has called the units that run in it. */
export function goOn<T>(work: () => T): T {
  const { isResumed } = mode;
  depth++;
  mode.isResumed = true;
  try {
    return work();
  } finally {
    depth--;
    mode.isResumed = isResumed;
  }
}

/** Tells the host that a unit runs. */
export function enter(unit: TrackedUnit, isAsked: boolean): void {
  if (stretch === (isAsked ? unit.askedIn : unit.enteredIn)) return;
  tell(isAsked ? Signal.ask : Signal.enter, unit.index);
  if (mode.isLoading) return;
  unit.enteredIn = stretch;
  if (isAsked) unit.askedIn = stretch;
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
  mode.isQuiet = mode.isResumed = false;
}

function watch(args: unknown[]): void {
  let numbers = "";
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    if (typeof arg === "number" && arg - arg === 0) numbers += `${numbers && ","}${arg}`;
  }
  if (watched.length < MAX_WATCHED) watched += `${watched && ","}[${numbers}]`;
}

/** The `watched` of a reply, after a comma, if there is any. */
export function takeWatched(): string {
  const text = watched && `,"watched":[${watched}]`;
  watched = "";
  return text;
}
