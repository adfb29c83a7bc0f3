// Puts each cause of a failure into a student's words. The grader asks for this as a test fails.
import { code, say } from "@gridbook/common";
import {
  type Call,
  type CallLog,
  type Cause,
  type Describer,
  type Description,
  isEqual,
} from "@gridbook/grader/front-end";
import { messageOf, unsettled } from "@gridbook/sandbox";
import { describeOnPage } from "../page/describe-page";
import type { FailureKind } from "../report/report";
import { brief } from "./brief";
import { failureIn, faultFailureOf, firstLogged, inputGrids } from "./call";
import { equalityFailure, explainExpectation, settlingFailure } from "./expectation";
import { describeFlaw, viewOf } from "./grid";
import { memberFailure } from "./member";
import { mockNameOf } from "./mock-name";
import { droppedValues } from "./printed";
import { describeTranscript, transcriptView } from "./transcript";

type CauseOf<Type extends Cause["type"]> = Extract<Cause, { type: Type }>;

const MISUSES = {
  toBe: "toBe asks whether two are one and the same array or object. To compare what is in them, write toEqual.",
  toThrow:
    "toThrow needs a function to call. Put () => before the call, as in expect(() => f(1)).toThrow().",
};

export const DESCRIBER: Describer = { describe, printsIn: firstLogged };

function describe(cause: Cause, call: Call | undefined, log: CallLog): Description {
  const { page, program } = log;
  const plainly = (each: Cause, its?: Call): Description => describeCause(each, its, log);
  if (page?.isInUse) return describeOnPage(cause, call, { page, program }, plainly);
  // The scripts were only loaded in a page. If one stopped there, that is why a name is missing.
  const stop = page?.events.find((event) => event.type === "error")?.fault;
  const isMissing = cause.type === "error" && cause.error instanceof ReferenceError;
  if (stop && (isMissing || cause.type === "page-error"))
    return { failure: messageOf(stop, program) };
  return plainly(cause, call);
}

function describeCause(cause: Cause, call: Call | undefined, log: CallLog): Description {
  switch (cause.type) {
    case "fault": {
      const failure = call && faultFailureOf(call);
      return failure ? { call, failure } : failureIn(call, "It ended the whole program.");
    }
    case "page-error":
      return failureIn(call, "The page stopped with an error.");
    case "error":
      return describeError(cause.error, call, log);
    case "expectation": {
      const { expectation, origin, customMessage, remark } = cause;
      const spyName = mockNameOf(expectation.actual, log.calls);
      const context = { program: log.program, origin, spyName, customMessage };
      return withRemark(explainExpectation(expectation, context), remark);
    }
    case "settling":
      return settlingFailure(call, cause.wanted, cause.how, cause.actual);
    case "grid":
      return equalityFailure(cause.origin, cause.actual, cause.expected);
    case "spoilt-grid": {
      const { message, kind } = describeFlaw(cause.name, cause.flaw);
      return withPicture(call, message, cause.actual, kind);
    }
    case "author":
      return withPicture(call, cause.text, cause.actual, cause.kind);
    case "snapshot":
      return describeSnapshot(cause);
    case "output":
      return describeOutput(cause, call);
    case "rule":
      return describeRule(cause, log);
    case "unsettled":
      return failureIn(call, whyUnsettled(cause), { kind: "unsettled" });
    case "did-not-wait":
      return failureIn(call, "It finished without waiting for input.");
    case "did-not-throw":
      return failureIn(call, "It finished with no error, and should throw one.", { kind: "value" });
    case "called-back-twice": {
      const words =
        "It called its callback more than once. Is a return missing after the first call?";
      return failureIn(call, words, { kind: "value" });
    }
    case "misuse":
      return failureIn(undefined, MISUSES[cause.matcher], { kind: "misuse" });
    case "notice":
      return failureIn(call, cause.words, { kind: cause.kind ?? "other" });
  }
}

function withRemark({ call, failure }: Description, remark?: string): Description {
  if (!remark) return { call, failure };
  return { call, failure: { ...failure, words: say`${failure.words} The test says: ${remark}` } };
}

/** A TypeError in a test most often comes of using a wrong result, such as `undefined.length`. */
function describeError(error: unknown, call: Call | undefined, { program }: CallLog): Description {
  const isBadRead = call?.callee.form === "read" && error instanceof TypeError;
  const unfound = isBadRead && memberFailure(call, program, error);
  if (unfound) return unfound;
  const text = error instanceof Error ? error.message : String(error);
  const isFromResult = error instanceof TypeError || error instanceof RangeError;
  if (!call || !isFromResult) return failureIn(call, text);
  const gave = call.outcome.fault ? "failed" : `gave ${brief(call.returned)}`;
  return failureIn(call, `It ${gave}, and the test could not go on from there: ${text}`);
}

function withPicture(
  call: Call | undefined,
  text: string,
  value: unknown,
  kind: FailureKind,
): Description {
  const drawn = viewOf("yours", value);
  const before = call && drawn.length > 0 ? inputGrids(call, true) : [];
  return failureIn(call, text, { kind, grids: [...before, ...drawn] });
}

/** Values make the better picture. Where they are equal, or not known, the two texts are compared. */
function describeSnapshot({
  origin,
  actual,
  text,
  stored,
  expected,
}: CauseOf<"snapshot">): Description {
  if (expected && !isEqual(actual, expected[0]))
    return equalityFailure(origin, actual, expected[0]);
  return equalityFailure({ ...origin, role: "other", name: "printout" }, text, stored);
}

function describeOutput(
  { actual, expected, mismatch }: CauseOf<"output">,
  call?: Call,
): Description {
  const transcript = transcriptView(actual, mismatch.actual, expected.slice(mismatch.expected));
  const dropped = call && droppedValues(call.outcome.events, actual[mismatch.actual]);
  return failureIn(call, dropped ?? describeTranscript(transcript), { kind: "output", transcript });
}

function describeRule(
  { unit, construct, at, definedAt }: CauseOf<"rule">,
  { program }: CallLog,
): Description {
  const words = at
    ? say`${code(unit)} must be written without ${construct}, and so must its helpers. Line ${at} breaks that rule.`
    : say`${code(unit)} must use ${construct}, itself or in a helper that it calls, and it does not.`;
  return failureIn(undefined, words, { kind: "rule", ...program.pointAt(at ?? definedAt) });
}

function whyUnsettled({ waitsFor, timerMs, afterMs }: CauseOf<"unsettled">): string {
  if (timerMs !== undefined)
    return `It is still waiting on a timer, which is due ${timerMs} ms after the time that the test has moved the clock to.`;
  if (waitsFor === "promise") return unsettled(afterMs).text;
  const never = afterMs
    ? `has not happened after ${afterMs / 1000} seconds`
    : "never happens: nothing is left to run";
  return `The test waits for a callback to be called, and that ${never}.`;
}
