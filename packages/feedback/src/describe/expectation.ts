// Puts an expectation that was not met into a student's words.
import { clip, plural, printable, say } from "@gridbook/common";
import {
  type Call,
  type Description,
  type Expectation,
  findFlaw,
  type Grid,
  isEqual,
  isEquality,
  isGrid,
  type Origin,
} from "@gridbook/grader/front-end";
import { describeFault } from "@gridbook/sandbox";
import type { Program } from "@gridbook/source";
import type { Trail } from "../report/report";
import { codeAlone, failureIn, failureOn, faultFailureOf, inputGrids } from "./call";
import { brief, briefs, differenceOf, narrowed } from "./difference";
import { describeDifference, describeFlaw, firstWrongCell, viewOf } from "./grid";
import { storyOf } from "./story";

/** How a value falls short of being this grid, with rows of its own. */
function gridFailure(origin: Origin, yours: unknown, expected: Grid): Description | undefined {
  const { call, name, before } = origin;
  const others = call?.args.filter((arg) => arg !== yours);
  const spoken = spokenName(origin, yours);
  const found = findFlaw(yours, expected, others);
  const flaw = found && describeFlaw(spoken, found);
  const message = flaw?.message ?? describeDifference(spoken, yours as Grid, expected);
  if (!message) return undefined;
  const place = { name, path: firstWrongCell(yours, expected) };
  if (origin.role === "argument" && isEqual(before, expected) && !flaw) {
    const grids = [...viewOf(`${name} before`, before), ...viewOf(`${name} after`, yours, before)];
    const text = `It changed ${name}, which should end up as it started. ${message}`;
    return failureIn(call, text, { kind: "changed-input", grids, place });
  }
  const grids = [
    ...(call ? inputGrids(call, true) : []),
    ...viewOf("yours", yours, expected),
    ...viewOf("expected", expected, yours),
  ];
  return failureIn(call, message, { kind: flaw?.kind ?? "cells", grids, place });
}

/** "It returned 3, and should" */
function opening({ call, role, name }: Origin, shown: string, subject = ""): string {
  if (role === "argument") return `Afterwards ${name} is ${shown}, and should`;
  if (role === "error") return `The error that it threw is ${shown}, and should`;
  if (role === "result" && call?.callee.form !== "read")
    return `It returned ${shown}, and ${subject}should`;
  if (role === "result") return `It is ${shown}, and should`;
  return `${call ? "After this call, the" : "The"} value that the test looks at is ${shown}, and should`;
}

/** What the code beside the message calls a value. */
function spokenName({ call, role, name }: Origin, value: unknown): string {
  if (role === "result" && call?.callee.form === "read") return codeAlone(call);
  return (role === "other" && call && storyOf(call).nameOf(value)) || name;
}

function roundingIn({ yours, expected }: Trail): string {
  if (typeof yours !== "number" || typeof expected !== "number") return "";
  const isNear = Math.abs(yours - expected) < 1e-12 * (Math.abs(expected) || 1);
  return isNear && !(Number.isInteger(yours) && Number.isInteger(expected))
    ? " A difference this small comes from rounding: a computer cannot hold most decimals exactly. This check wants the exact number, so try multiplying by whole numbers and dividing last."
    : "";
}

export function equalityFailure(origin: Origin, actual: unknown, expected: unknown): Description {
  const { call, role, name, before } = origin;
  const grid = isGrid(expected) && gridFailure(origin, actual, expected);
  if (grid) return grid;
  const { sentence, views, path, trail } = differenceOf(
    spokenName(origin, actual),
    actual,
    expected,
  );
  const [yours, wanted] = briefs(actual, expected).map((text) => printable(text));
  const verb = role === "result" && call?.callee.form !== "read" ? "return" : "be";
  const wasChanged = role === "argument" && isEqual(before, expected);
  const lead = wasChanged ? `It changed ${name}, which should end up as it started. ` : "";
  const message = sentence ?? `${opening(origin, yours)} ${verb} ${wanted}.`;
  const kind = wasChanged ? "changed-input" : "value";
  const details = {
    kind,
    values: { yours, expected: wanted },
    place: { name, path },
    trail,
  } as const;
  const givers = origin.calls?.filter(({ returned }) => Object.is(returned, trail.yours));
  const giver = givers?.length === 1 && trail.yours !== undefined ? givers[0] : call;
  return failureIn(giver, lead + message + roundingIn(trail), { ...details, ...views });
}

function throwFailure(program: Program, call: Call | undefined, [wanted]: unknown[]): Description {
  const what =
    wanted === undefined
      ? "an error"
      : typeof wanted === "function"
        ? `an error of the class ${wanted.name}`
        : wanted instanceof Error
          ? `an error whose message is ${brief(wanted.message, 120)}`
          : `an error whose message ${typeof wanted === "string" ? "has" : "matches"} ${brief(wanted, 120)}${typeof wanted === "string" ? " in it" : ""}`;
  const fault = call?.outcome.fault;
  if (!fault) {
    const gave = call?.returned === undefined ? "finished" : `gave ${brief(call.returned)}`;
    return failureIn(call, `It ${gave} with no error, and should throw ${what}.`, {
      kind: "value",
    });
  }
  const { kind, text, at, name } = fault;
  const threw = kind === "error" ? `"${clip(text, 150)}"` : clip(text, 150);
  const words = say`It threw ${threw}${at && say` on line ${at}`}, and should throw ${what}.`;
  const message = wanted instanceof Error ? wanted.message : wanted;
  const trail =
    typeof message === "string"
      ? { keys: [], yours: text.replace(/^\w+:? ?/, ""), expected: message }
      : undefined;
  return failureIn(call, words, { kind, cause: name, trail, ...program.pointAt(at) });
}

/** For a promise that ended the wrong way, or for a plain `value` in a promise's place. */
export function settlingFailure(
  call: Call | undefined,
  wanted: string,
  how: string,
  value: unknown,
): Description {
  const words =
    how === "plain"
      ? `It returned ${brief(value)}, and should return a promise. An async function always does.`
      : `Its promise ${how === "rejects" ? "was rejected with" : "gave"} ${brief(value)}, and should ${wanted === "rejects" ? "be rejected" : "give a value"}.`;
  return failureIn(call, words, { kind: "value" });
}

/** "toBeCloseTo" as "be close to". */
const wordsOf = (matcher: string): string =>
  matcher
    .replace(/^to/, "")
    .replace(/[A-Z][a-z]+/g, (word) => ` ${word.toLowerCase()}`)
    .replace(" naN", " NaN")
    .replace("instance", "an instance")
    .trim();

function spyFailure(call: Call | undefined, name: string, expectation: Expectation): Description {
  const { matcher, isNot, actual, args } = expectation;
  const { calls } = (actual as { mock: { calls: unknown[][] } }).mock;
  const list = (values: unknown[]): string => `(${values.map((each) => brief(each)).join(", ")})`;
  const seen =
    calls.length === 0
      ? "was never called"
      : `was called ${plural(calls.length, "time")}, with ${calls.slice(0, 4).map(list).join(", ")}${calls.length > 4 ? ", …" : ""}`;
  const wanted = matcher.endsWith("CalledTimes")
    ? `have been called ${plural(args[0] as number, "time")}`
    : matcher.endsWith("NthCalledWith")
      ? `have got ${list(args.slice(1))} in call ${args[0]}`
      : `${wordsOf(matcher)}${args.length > 0 ? ` ${list(args)}` : ""}`;
  const isCut = matcher.endsWith("BeenCalledWith") && !isNot && list(args).includes("…");
  const index =
    calls.length === 1 && isCut ? args.findIndex((arg, at) => !isEqual(calls[0][at], arg)) : -1;
  const detail =
    index >= 0 && differenceOf(`argument${index + 1}`, calls[0][index], args[index]).sentence;
  const words = detail
    ? `${name} was called, but its ${detail}`
    : `${name} ${seen}. It should ${isNot ? "not " : ""}${wanted}.`;
  return failureIn(call, words, { kind: "value" });
}

export interface Context {
  program: Program;
  origin: Origin;
  /** What to call the value, if it is a mock function. */
  spyName?: string;
  /** Jest's own message, if the matcher is the author's. */
  customMessage?: string;
}

export function explainExpectation(expectation: Expectation, context: Context): Description {
  const { matcher, isNot, actual, args } = expectation;
  const { program, origin, spyName, customMessage } = context;
  const { call } = origin;
  if (customMessage) return failureIn(call, customMessage, { kind: "value" });
  if (spyName && /Called|Returned/.test(matcher)) return spyFailure(call, spyName, expectation);
  if (matcher === "toThrow" && !isNot) return throwFailure(program, call, args);
  if (matcher === "toThrow" && call?.outcome.fault)
    return {
      call,
      failure: faultFailureOf(call) ?? failureOn(call, describeFault(call.outcome.fault)),
    };

  const { sentence } =
    matcher === "toMatchObject" && !isNot
      ? differenceOf(spokenName(origin, actual), narrowed(actual, args[0]), args[0])
      : {};
  if (sentence) return failureIn(call, sentence, { kind: "value" });
  if (isEquality(matcher) && !isNot && !isEqual(actual, args[0]))
    return equalityFailure(origin, actual, args[0]);
  const isIdentity = matcher === "toBe" && Object(args[0]) === args[0];
  const shownArgs = (matcher === "toBeCloseTo" ? args.slice(0, 1) : args).map((arg) =>
    typeof arg === "function" ? arg.name : brief(arg),
  );
  const demand = isIdentity
    ? isNot
      ? "be a new one, not the very one that it was compared with"
      : "be the very one that it was compared with, not an equal copy"
    : matcher === "toStrictEqual" && !isNot
      ? `be ${shownArgs[0]} exactly: of the same class, with no holes and no extra undefined`
      : [isNot && "not", isEquality(matcher) ? "be" : wordsOf(matcher), shownArgs.join(", ")]
          .filter(Boolean)
          .join(" ");
  return failureIn(call, `${opening(origin, brief(actual), "that ")} ${demand}.`, {
    kind: "value",
  });
}
