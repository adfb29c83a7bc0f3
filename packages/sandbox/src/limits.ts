// The limits on student code, and the fixed seed and date that make every run alike.

/** What student code may use. docs/limits.md gives the reasons for each value. */
export const LIMITS = {
  /** The least per call, and anew after each line of input. A step is a function call or a jump. */
  steps: 1_000_000,
  /** For each check: what a call may draw on once it has spent its own steps, so that slow code passes. */
  reserveSteps: 20_000_000,
  fuelPerReserveStep: 10,
  /** The DOM's own steps have a budget beside the call's, which is this many times as large. */
  domStepsPerStep: 3,
  fuelPerDomStep: 20,
  /** The least for all the calls of one check. */
  totalSteps: 100_000_000,
  /** The least per check of calls, and of other uses of the student's functions and objects. */
  calls: 20_000,
  /** Built-ins burn fuel: one unit for each turn of a loop inside them, or 16 bytes copied. */
  fuelPerStep: 3,
  /** On top of that, in each call. */
  spareFuel: 10_000_000,
  /** The most fuel that one check may have in reserve. */
  reserveFuel: 1_000_000_000,
  compileFuel: 1_000_000_000,
  /** Rounds of promise jobs and timers in one sandbox. */
  turns: 1_000_000,
  /** On the virtual clock: how long a test may wait, as in Jest, and how long a whole program. */
  testMs: 5000,
  programMs: 3_600_000,
  outputCharacters: 20_000,
  /** Debugging prints past this are dropped. They never fail a check. */
  debugCharacters: 1000,
  /** But this many in one call are an endless loop. */
  debugPrints: 100_000,
  memoryBytes: 64 * 2 ** 20,
  /** Room for 1,000 calls with a dozen variables each. With much more, the host's own stack ends first. */
  stackBytes: 320 * 2 ** 10,
  /** The last resort, for a test whose own loop never ends: the time with no new call. */
  clockMs: 20_000,
} as const;

export const DEFAULT_SEED = 1;

export const START_OF_TIME = Date.UTC(2030, 0, 1);
