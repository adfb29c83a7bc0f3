// What crosses the sandbox's boundary. It is always JSON text, never a live object.

export const KIT = "@gridbook/kit";
export const STUDENT_FILE = "student.ts";

/** As an argument, stands for a Scanner that reads what the check types. */
export const SCANNER = { scanner: true } as const;

export interface LoadRequest {
  seed: number;
  /** The assignment's functions. Signals name them by index. */
  names: string[];
  /** Those whose output is never compared. */
  quiet: string[];
  /** Those to take from the reference. */
  replaced: string[];
  /** Those that the check supplies, defined under the key `standIn:<name>`. */
  supplied: string[];
  modules: string[];
  /** A function whose arguments are recorded. */
  watch: string;
}

export interface CallRequest {
  name: string;
  args: unknown[];
  typed: string[];
}

/** Sent to the host at once, so that it outlives a sandbox that has to be destroyed. */
export const Signal = { statement: 0, enter: 1, read: 2, exit: 3, input: 4, flood: 5 } as const;

/** A value with what JSON would hide: holes, stray keys, and arrays that are one and the same. */
export type Encoded =
  | null
  | boolean
  | number
  | string
  | ["undefined"]
  | ["opaque", text: string]
  | ["seen", order: number]
  | ["row", length: number, bits: number]
  | ["array", length: number, entries: [string | number, Encoded][]]
  | ["object", entries: [string, Encoded][]];

export type Event = [kind: "out" | "debug" | "typed", text: string];

export interface Reply {
  /** The return value, then each argument after the call. */
  values: Encoded[];
  /** Whether the return value holds an array that an earlier call returned. */
  reused: boolean;
  events: Event[];
  watched: number[][];
  /** How many debugging prints came after the limit, and were not kept. */
  dropped: number;
  error?: { name: string; message: string; stack: string };
  thrown?: Encoded;
}
