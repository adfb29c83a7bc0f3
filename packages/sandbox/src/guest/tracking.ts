// Notes which of the assignment's functions and methods run, and puts stand-ins in their place.
import type { Swap } from "../link/linker";
import { Signal } from "../protocol";
import { apply, construct, defineProperty, newMap, ownKeys } from "../values/primordials";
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
  /** The last `period` in which the host was told that it ran, and that a test called it directly. */
  enteredIn?: number;
  askedIn?: number;
}

const MAX_WATCHED = 20_000;

let watched = "";
let depth = 0;
/** The host is told only once in each period that a unit has run. `forgetUnits` starts a new one. */
let period = 0;
export const forgetUnits = (): void => void period++;
/** Each puts back a tracker that has stepped aside. */
let pendingRestores: (() => void)[] = [];

/** By its tracker, the student's function. */
const originals = newMap<unknown, unknown>();

export const originalOf = (value: unknown): unknown => originals.get(value) ?? value;

/** `length`, `name` and `prototype`. */
const KEYS_OF_A_FUNCTION = 3;

/**
 * Wraps a function in a tracker, which tells the host when it runs. `swap` lets the tracker step
 * aside, by putting the bare function back in its variable. It does so while the function runs, so
 * that recursion takes no extra stack, and for as long as a caller that does not print runs, so that
 * a helper in a loop takes no extra steps. `own` is the student's function, if `target` is a stand-in.
 */
export function track(
  unit: TrackedUnit,
  target: unknown,
  swap?: Swap,
  own = target,
): GuestFunction {
  const { name, isQuiet, isWatched } = unit;
  let canStepAside = false;
  let wasLoading = true;
  const restoreTracker = (): void => swap!(target, tracker);

  function tracker(this: unknown, ...args: unknown[]): unknown {
    if (mode.isLoading && unit.isProgram) return undefined;
    enter(unit, depth === 0);
    if (unit.isWatched) watch(args);
    if (typeof target !== "function")
      throw new ReferenceError(`there is no function named ${name}`);

    const wasQuiet = mode.isQuiet;
    const height = pendingRestores.length;
    // The file's own writes, such as `fib.memo = {}`, are on the tracker, and its function needs them.
    if (wasLoading)
      canStepAside =
        !!swap &&
        !isWatched &&
        ownKeys(tracker).length <= KEYS_OF_A_FUNCTION &&
        tracker.prototype === prototype;
    wasLoading = mode.isLoading;
    if (canStepAside) {
      swap!(tracker, target);
      pendingRestores[height] = restoreTracker;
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
  // So that `new` and `instanceof` treat the tracker and its function alike.
  const prototype = (target as GuestFunction | undefined)?.prototype;
  tracker.prototype = prototype;
  if (prototype && prototype.constructor === target) prototype.constructor = tracker;
  originals.set(tracker, own);
  return tracker;
}

/** What runs in `work` does not count as called by a test. */
export function nested<T>(work: () => T): T {
  depth++;
  try {
    return work();
  } finally {
    depth--;
  }
}

/** Runs a timer or the promise jobs that earlier calls left. */
export function goOn<T>(work: () => T): T {
  const { isResumed } = mode;
  mode.isResumed = true;
  try {
    return nested(work);
  } finally {
    mode.isResumed = isResumed;
  }
}

/** Tells the host that a unit runs. */
export function enter(unit: TrackedUnit, isAsked: boolean): void {
  if (period === (isAsked ? unit.askedIn : unit.enteredIn)) return;
  tell(isAsked ? Signal.ask : Signal.enter, unit.index);
  if (mode.isLoading) return;
  unit.enteredIn = period;
  if (isAsked) unit.askedIn = period;
}

function restore(height: number): void {
  for (let i = pendingRestores.length - 1; i >= height; i--) pendingRestores[i]();
  pendingRestores.length = height;
}

/** For a call that was interrupted, which skips every `finally`. */
export function unwind(): void {
  restore(0);
  pendingRestores = [];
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
