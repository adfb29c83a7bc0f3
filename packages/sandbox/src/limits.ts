/** What student code may use. docs/grading.md gives the reasons for each value. */
export const LIMITS = {
  fileBytes: 1_000_000,
  /** The least per call, and anew after each line of input. A step is a function call or a jump. */
  steps: 1_000_000,
  /** The least per check of calls, and of other uses of the student's functions and objects. */
  calls: 20_000,
  outputCharacters: 20_000,
  /** Debugging prints past this are dropped. They never fail a check. */
  debugCharacters: 1000,
  memoryBytes: 64 * 2 ** 20,
  /** Room for 1,000 calls with a dozen variables each. With much more, the host's own stack ends first. */
  stackBytes: 320 * 2 ** 10,
  /** Processor time for one call, per ten million steps of budget or part of that: the backstop for built-ins, inside which no step is counted. */
  clockMs: 2000,
  /** Once a file has hit the backstop, each later call gets this per million steps of budget. */
  repeatClockMs: 100,
} as const;

export const DEFAULT_SEED = 1;
