// What the tracer sends out of the sandbox, as JSON.

import type { PageSnapshot } from "../page";

export interface TraceRequest {
  /** The routines to step over. */
  over: number[];
  /** The run is ended after this many steps. */
  maxSteps: number;
}

/** A JSON primitive stands for itself, `[id]` for a thing, and `[code]` for any other primitive. */
export type Sent = null | boolean | number | string | [id: number] | [code: string];

export type ThingKind = "array" | "object" | "map" | "set" | "function" | "other";

export type TraceRecord =
  /** The traced call's `this`, and then its arguments. */
  | [type: "given", values: Sent[]]
  | [type: "enter", routine: number]
  | [type: "step", site: number, depth: number, values: Sent[]]
  /** The variables of the step that has just ended. */
  | [type: "after", values: Sent[]]
  | [type: "leave", site: number, depth: number, value: Sent]
  /** An expression has been worked out. */
  | [type: "note", expression: number, value: Sent]
  /** Something that has an identity is seen for the first time. */
  | [type: "thing", id: number, kind: ThingKind, label: string]
  /** What it holds, at first and after each change: its size, and its first keys and values in turn. */
  | [type: "holds", id: number, size: number, content: Sent[]]
  | [type: "touch", id: number, key: string, isWrite: boolean, isOutside: boolean]
  /** A key that an object lacks, or with no key, an object that is not there at all. */
  | [type: "miss", access: number, via: number, key: string | null, object: Sent]
  | [type: "text", kind: "out" | "debug" | "typed", text: string]
  /** A call of a function, which this number names, starts to wait; it goes on. */
  | [type: "pause", wait: number, depth: number]
  | [type: "resume", wait: number]
  /** A `catch` has begun, at this depth. */
  | [type: "caught", site: number, depth: number, error: Sent]
  /** The call ended inside a routine that was stepped over. */
  | [type: "within", routine: number, values: Sent[]]
  /** How the page now stands, and what a test has done to it. */
  | [type: "page", snapshot: PageSnapshot]
  | [type: "action", text: string, key?: string]
  | [type: "cut"];
