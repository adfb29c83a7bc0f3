// Why a test failed, as data. The grader decides that it has, and a describer puts it into words.
import { type Location, type Phrase, say, show, textOf, type Words } from "@gridbook/common";
import { messageOf } from "@gridbook/sandbox";
import type { GridFlaw } from "../compare/grids";
import type { Expected, Mismatch } from "../compare/transcripts";
import type { Grid } from "../authoring/cases";
import type { Failure, FailureKind, Printed, TranscriptLine } from "./failure";
import type { Call, CallLog, Origin } from "./call";

export interface Expectation {
  matcher: string;
  isNot: boolean;
  actual: unknown;
  args: unknown[];
  /** What follows "should", in the words of a library whose matcher is none of Jest's. */
  demand?: string;
}

/** How a promise ended, or "plain" for a value that was no promise. */
export type Settling = "resolves" | "rejects" | "plain";

export type Cause =
  /** The call did not come to its end. */
  | { type: "fault" }
  /** Nothing caught an error in a handler or a timer of the runner's window. */
  | { type: "page-error" }
  /** The test itself threw. */
  | { type: "error"; error: unknown }
  /** `customMessage` is the library's own, if ours would say less. `remark` is the author's. */
  | {
      type: "expectation";
      expectation: Expectation;
      origin: Origin;
      customMessage?: string;
      remark?: string;
    }
  | { type: "settling"; wanted: Settling; how: Settling; actual: unknown }
  | { type: "grid"; origin: Origin; actual: unknown; expected: Grid }
  /** An argument is no longer a proper grid. */
  | { type: "spoilt-grid"; name: string; actual: unknown; flaw: GridFlaw }
  /** `text` is the value as a snapshot. `expected` is the value that the stored one shows, if that is known. */
  | {
      type: "snapshot";
      origin: Origin;
      actual: unknown;
      text: string;
      stored: string;
      expected?: [unknown];
    }
  | { type: "output"; actual: TranscriptLine[]; expected: Expected[]; mismatch: Mismatch }
  | { type: "did-not-wait" | "did-not-throw" | "called-back-twice" }
  /** `at` is the use that breaks a ban. Without it, a construct that is wanted is missing. */
  | { type: "rule"; unit: string; construct: Words; at?: Location; definedAt?: Location }
  /** `timerMs` is the time until a fake timer is due, and `afterMs` the time that the test waited. */
  | { type: "unsettled"; waitsFor: "promise" | "callback"; timerMs?: number; afterMs?: number }
  /** A student's own test uses a matcher wrongly. */
  | { type: "misuse"; matcher: "toBe" | "toThrow" }
  /** The author's `fail`, with the value to draw. */
  | { type: "author"; text: string; actual: unknown; kind: FailureKind }
  /** What the runner itself has to say. */
  | { type: "notice"; words: Phrase; kind?: FailureKind };

export interface Description {
  failure: Failure;
  /** The call to show. */
  call?: Call;
}

export interface TestFailure extends Description {
  cause: Cause;
}

/**
 * Puts a run into words. It is asked at once, since the student's objects can be read only while
 * their sandbox lives. It must give a fault its own kind, and must not change anything.
 */
export interface Describer {
  describe(cause: Cause, call: Call | undefined, log: CallLog): Description;
  /** What to show of the debugging prints in a test that has passed. */
  printsIn(calls: Call[]): Printed | undefined;
}

/** Says only enough to tell one failure from another. Students get the describer of `@gridbook/feedback`. */
export const PLAIN_DESCRIBER: Describer = {
  describe(cause, call, { program }): Description {
    const fault = cause.type === "fault" ? call?.outcome.fault : undefined;
    if (fault) return { call, failure: { ...messageOf(fault, program), cause: fault.name } };
    return { call, failure: { kind: "other", words: say`${plainWordsFor(cause)}` } };
  },
  printsIn: () => undefined,
};

function plainWordsFor(cause: Cause): Phrase {
  if (cause.type === "notice") return cause.words;
  if (cause.type === "author") return cause.text;
  if (cause.type === "error")
    return cause.error instanceof Error ? cause.error.message : String(cause.error);
  const { actual } =
    cause.type === "expectation" ? cause.expectation : { actual: undefined, ...cause };
  return `An expectation was not met by ${show(actual)}.`;
}

// Beside the error and not on it, because an error in a callback passes through student code.
const FAILURES = new WeakMap<object, TestFailure>();
const MAX_CAUSES = 5;

/** The error to throw at a test, for a failure. */
export function errorFor(
  testFailure: TestFailure,
  error = new Error(textOf(testFailure.failure)),
): Error {
  FAILURES.set(error, testFailure);
  return error;
}

/** Looks through causes too, since fast-check wraps the error of the smallest case. */
export function failureBehind(thrown: unknown): TestFailure | undefined {
  let error = thrown;
  for (let depth = 0; error instanceof Error && depth < MAX_CAUSES; depth++) {
    if (FAILURES.has(error)) return FAILURES.get(error);
    error = error.cause;
  }
  return undefined;
}
