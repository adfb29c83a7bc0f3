import { textOf } from "@gridbook/common";
import type { Failure } from "../report";
import type { Call } from "./call";

export interface TestFailure {
  failure: Failure;
  call?: Call;
}

// Beside the error and not on it, because an error in a callback passes through student code.
const EXPLANATIONS = new WeakMap<object, TestFailure>();

/** The error to throw for an expectation that is not met. */
export function failed(failure: Failure, call?: Call, error = new Error(textOf(failure))): Error {
  EXPLANATIONS.set(error, { failure, call });
  return error;
}

/** Looks through causes too, since fast-check wraps the error of the smallest case. */
export function failureBehind(error: unknown): TestFailure | undefined {
  for (let at = error, depth = 0; at instanceof Error && depth < 5; at = at.cause, depth++)
    if (EXPLANATIONS.has(at)) return EXPLANATIONS.get(at);
  return undefined;
}
