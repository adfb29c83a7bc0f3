// What a finder of clues is given and what it returns, with the questions that many ask of a trace.
//
// A trace has a `Step` for each statement that ran, and a `Note` for each value that an expression
// had. A `Thing` is an array or an object, with all its states. @gridbook/sandbox defines them.
import type { Location, Words } from "@gridbook/common";
import type { Call } from "@gridbook/grader/front-end";
import { type Step, Thing, type Trace, type Value } from "@gridbook/sandbox";
import type { Clue, Failure } from "../report/report";

export interface TracedFailure {
  trace: Trace;
  failure: Failure;
  /** The call that was traced. */
  call: Call;
  /** Set if the failure is about a field of that call's object, which the test read afterwards. */
  field?: string;
}

/** A clue, with the step that a replay should jump to. */
export type TracedClue = Clue & { step: Step };

/** A clue about the line of `step`, unless `at` names another. */
export function clueAt(
  kind: Clue["kind"],
  words: Words,
  step: Step,
  at = step.site.at,
): TracedClue {
  return { kind, step, at, words };
}

/** The step at which the traced call itself ended, if it did. */
export const exitOf = ({ steps }: Trace): Step | undefined =>
  steps.findLast(({ exit, caller }) => exit && !caller);

/** The value of an argument of the traced call. `given` begins with the call's `this`. */
export const argumentOf = ({ given }: Trace, index: number): Value => given[index + 1];

/** Whether a step's statement covers a line. */
export const isOn = ({ site }: Step, at: Location): boolean =>
  site.at.file === at.file && site.at.line <= at.line && at.line <= site.lastLine;

/** A step, then the step that called its function, and so on outward. */
export function callStackOf(step: Step | undefined): Step[] {
  const stack: Step[] = [];
  for (let each = step; each; each = each.caller) stack.push(each);
  return stack;
}

export const isArray = (value: Value): value is Thing & { kind: "array" } =>
  value instanceof Thing && value.kind === "array";

export const isFunctionValue = (value: Value): value is Thing & { kind: "function" } =>
  value instanceof Thing && value.kind === "function";
