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
import { brief, briefs } from "./brief";
import { codeAlone, failureIn, failureOn, faultFailureOf, inputGrids } from "./call";
import { differenceOf, narrowed } from "./difference";
import { describeDifference, describeFlaw, firstWrongCell, viewOf } from "./grid";
import { memberFailure, misnamedMember } from "./member";
import { storyOf } from "./story";

const MAX_WANTED_ERROR_LENGTH = 120;
const MAX_TEST_CODE_LENGTH = 80;
const MAX_THROWN_LENGTH = 150;
const MAX_LISTED_CALLS = 4;
/** Two numbers that differ by less than this share of their size differ only by rounding. */
const ROUNDING_ERROR = 1e-12;

/** Undefined if `yours` has the expected cells, and shares no row with itself or another argument. */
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

/** The start of a sentence, such as "It returned 3, and should". */
function opening(origin: Origin, shown: string, subject = ""): string {
  const { call, role, name } = origin;
  if (origin.subject) return `${origin.subject} is ${shown}, and should`;
  if (role === "argument") return `Afterwards ${name} is ${shown}, and should`;
  if (role === "error") return `The error that it threw is ${shown}, and should`;
  if (role === "result" && call?.callee.form !== "read")
    return `It returned ${shown}, and ${subject}should`;
  if (role === "result") return `It is ${shown}, and should`;
  const code = testCodeOf(origin);
  if (code) return `In the test, ${code} is ${shown}, and should`;
  return `${call ? "After this call, the" : "The"} value that the test looks at is ${shown}, and should`;
}

function testCodeOf({ code, role, call }: Origin): string | undefined {
  if (role === "type" && call) return `typeof ${codeAlone(call)}`;
  return code && code.length <= MAX_TEST_CODE_LENGTH ? printable(code) : undefined;
}

/** What the code beside the message calls a value. */
function spokenName(origin: Origin, value: unknown): string {
  const { call, role, name, subject } = origin;
  if (subject) return subject;
  if (role === "result" && call?.callee.form === "read") return codeAlone(call);
  return (role === "other" && call && storyOf(call).nameOf(value)) || testCodeOf(origin) || name;
}

function roundingIn({ yours, expected }: Trail): string {
  if (typeof yours !== "number" || typeof expected !== "number") return "";
  const isNear = Math.abs(yours - expected) < ROUNDING_ERROR * (Math.abs(expected) || 1);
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
  // If just one of the test's calls returned the wrong part, that is the call to show.
  const givers = origin.calls?.filter(({ returned }) => Object.is(returned, trail.yours));
  const giver = givers?.length === 1 && trail.yours !== undefined ? givers[0] : call;
  return failureIn(giver, lead + message + roundingIn(trail), { ...details, ...views });
}

/** For `expect(typeof f()).toBe(wanted)`. */
function typeFailure(call: Call, wanted: string, program: Program): Description {
  const isRead = call.callee.form === "read";
  const absent = isRead && call.returned === undefined && memberFailure(call, program);
  if (absent) return absent;
  const yours = brief(call.returned);
  const expected =
    wanted === "undefined" ? wanted : `${/^[aeiou]/.test(wanted) ? "an" : "a"} ${wanted}`;
  const words = isRead
    ? `It is ${yours}, and should be ${expected}.`
    : `It returned ${yours}, and should return ${expected}.`;
  const place = { name: "result", path: [] };
  return failureIn(call, words, { kind: "value", values: { yours, expected }, place });
}

/** `wanted` is the argument of `toThrow`. */
function describeWantedError(wanted: unknown): string {
  if (wanted === undefined) return "an error";
  if (typeof wanted === "function") return `an error of the class ${wanted.name}`;
  if (wanted instanceof Error)
    return `an error whose message is ${brief(wanted.message, MAX_WANTED_ERROR_LENGTH)}`;
  const shown = brief(wanted, MAX_WANTED_ERROR_LENGTH);
  if (typeof wanted === "string") return `an error whose message has ${shown} in it`;
  return `an error whose message matches ${shown}`;
}

function throwFailure(program: Program, call: Call | undefined, [wanted]: unknown[]): Description {
  const what = describeWantedError(wanted);
  const fault = call?.outcome.fault;
  if (!fault) {
    const gave = call?.returned === undefined ? "finished" : `gave ${brief(call.returned)}`;
    return failureIn(call, `It ${gave} with no error, and should throw ${what}.`, {
      kind: "value",
      cause: "unthrown",
    });
  }
  const { kind, text, at, name } = fault;
  const threw =
    kind === "error" ? `"${clip(text, MAX_THROWN_LENGTH)}"` : clip(text, MAX_THROWN_LENGTH);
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

const argumentList = (values: unknown[]): string =>
  `(${values.map((each) => brief(each)).join(", ")})`;

function describeCalls(calls: unknown[][]): string {
  if (calls.length === 0) return "was never called";
  const first = calls.slice(0, MAX_LISTED_CALLS).map(argumentList).join(", ");
  const more = calls.length > MAX_LISTED_CALLS ? ", …" : "";
  return `was called ${plural(calls.length, "time")}, with ${first}${more}`;
}

function describeWantedCalls({ matcher, args }: Expectation): string {
  if (matcher.endsWith("CalledTimes"))
    return `have been called ${plural(args[0] as number, "time")}`;
  if (matcher.endsWith("NthCalledWith"))
    return `have got ${argumentList(args.slice(1))} in call ${args[0]}`;
  return args.length > 0 ? `${wordsOf(matcher)} ${argumentList(args)}` : wordsOf(matcher);
}

/** Where the arguments are too long to show whole, this names the part that is wrong. */
function describeWrongArgument(
  { matcher, isNot, args }: Expectation,
  calls: unknown[][],
): string | undefined {
  if (!matcher.endsWith("BeenCalledWith") || isNot || calls.length !== 1) return undefined;
  if (!argumentList(args).includes("…")) return undefined;
  const [given] = calls;
  const index = args.findIndex((arg, at) => !isEqual(given[at], arg));
  if (index < 0) return undefined;
  return differenceOf(`argument${index + 1}`, given[index], args[index]).sentence;
}

function spyFailure(call: Call | undefined, name: string, expectation: Expectation): Description {
  const { calls } = (expectation.actual as { mock: { calls: unknown[][] } }).mock;
  const detail = describeWrongArgument(expectation, calls);
  const should = expectation.isNot ? "should not" : "should";
  const words = detail
    ? `${name} was called, but its ${detail}`
    : `${name} ${describeCalls(calls)}. It ${should} ${describeWantedCalls(expectation)}.`;
  return failureIn(call, words, { kind: "value" });
}

interface ExpectationContext {
  program: Program;
  origin: Origin;
  /** What to call the value, if it is a mock function. */
  spyName?: string;
  /** Jest's own message, if the matcher is the author's. */
  customMessage?: string;
}

export function explainExpectation(
  expectation: Expectation,
  context: ExpectationContext,
): Description {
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

  const isAbsent = origin.role === "result" && call?.callee.form === "read" && actual === undefined;
  const misnamed = isAbsent && misnamedMember(call, program);
  if (misnamed) return misnamed;
  if (call && origin.role === "type" && isEquality(matcher) && !isNot)
    return typeFailure(call, String(args[0]), program);
  if (
    call &&
    origin.role === "result" &&
    matcher === "toBe" &&
    isNot &&
    call.args.includes(args[0]) &&
    Object(actual) === actual
  ) {
    const words = `It returned the very ${Array.isArray(actual) ? "array" : "object"} that it was given, and should return a new one.`;
    return failureIn(call, words, { kind: "value", cause: "same" });
  }

  if (matcher === "toMatchObject" && !isNot) {
    const name = spokenName(origin, actual);
    const { sentence } = differenceOf(name, narrowed(actual, args[0]), args[0]);
    if (sentence) return failureIn(call, sentence, { kind: "value" });
  }
  if (isEquality(matcher) && !isNot && !isEqual(actual, args[0]))
    return equalityFailure(origin, actual, args[0]);
  const words = `${opening(origin, brief(actual), "that ")} ${describeDemand(expectation)}.`;
  // With nothing returned, the clues can say why, whatever the matcher wanted.
  const isNothing = origin.role === "result" && actual === undefined;
  return failureIn(call, words, {
    kind: "value",
    place: isNothing ? { name: "result", path: [] } : undefined,
  });
}

/** What follows "should", for any matcher that has no words of its own. */
export function describeDemand({ matcher, isNot, args, demand }: Expectation): string {
  if (demand) return demand;
  const isIdentity = matcher === "toBe" && Object(args[0]) === args[0];
  if (isIdentity && isNot) return "be a new one, not the very one that it was compared with";
  if (isIdentity) return "be the very one that it was compared with, not an equal copy";

  // The second argument of toBeCloseTo is only a count of digits.
  const values = matcher === "toBeCloseTo" ? args.slice(0, 1) : args;
  const shown = values.map((arg) => (typeof arg === "function" ? arg.name : brief(arg)));
  if (matcher === "toStrictEqual" && !isNot)
    return `be ${shown[0]} exactly: of the same class, with no holes and no extra undefined`;
  const verb = isEquality(matcher) ? "be" : wordsOf(matcher);
  return [isNot && "not", verb, shown.join(", ")].filter(Boolean).join(" ");
}
