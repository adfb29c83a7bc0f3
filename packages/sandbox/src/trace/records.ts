// What the tracer sends out of the sandbox, as JSON.

export interface TraceRequest {
  /** The routines to step over. */
  over: number[];
  /** The run is ended after this many steps. */
  maxSteps: number;
  /** The first and the last step of each stretch whose values are wanted in full. */
  windows?: [number, number][];
}

/** A primitive as code, and the length of an array. In a window, anything in full. */
export interface Value {
  text?: string;
  length?: number;
  /** The ids of an array and of its rows. */
  ids?: number[];
  /** A board's rows, with @ for true, . for false and ? for anything else. */
  rows?: string[];
}

export type TraceRecord =
  | [type: "enter", routine: number]
  | [type: "step", site: number, depth: number, values: (string | Value | null)[]]
  | [type: "leave", site: number, depth: number, value: Value, values: (Value | null)[]]
  /** An array is an argument, or a row of one. */
  | [type: "given", id: number, path: number[]]
  /** `access` is -1 for an argument, whose reads and writes are seen wherever they come from. */
  | [
      type: "touch",
      id: number,
      key: string,
      isWrite: boolean,
      isOutside: boolean,
      access: number,
      via: number,
    ]
  /** A key that an object lacks, or with no key, an object that is not there at all. */
  | [type: "miss", access: number, via: number, key: string | null, value: Value]
  | [type: "text", kind: "out" | "debug" | "typed", text: string]
  /** The call ended inside a routine that was stepped over. */
  | [type: "within", routine: number, values: string[]]
  | [type: "cut"];
