// Turns what the guest reports of an error or an interrupt into a `Fault`, with the student's line.
import { type Location, type Problem, show } from "@gridbook/common";
import type { Program } from "@gridbook/source";
import { moduleOf, PLACEHOLDER } from "@gridbook/source";
import type { Fault, FaultKind } from "../faults";
import { STUDENT, type GuestError, type GuestReply } from "../protocol";

/** An endless loop that prints this often is reported as endless printing. */
const FLOOD_PRINTS = 1000;
/** A budget that runs out this far into one message was used up by the message. */
const HUGE_MESSAGE = 5000;
/** QuickJS's words, then the hosts': their stack can fill inside a test's callback. */
const OVERFLOWS = [
  "InternalError: stack overflow",
  "SyntaxError: stack overflow",
  "RangeError: Maximum call stack",
  "InternalError: too much recursion",
];
const STUDENT_FRAME = new RegExp(`at (?:(\\S+) \\()?${STUDENT}(.+?):(\\d+)`, "g");

/** The student's line in an error's stack. The error's own constructors are passed over, to reach the `new`. */
export function locationIn(
  { stack, classes = [] }: Pick<GuestError, "stack" | "classes">,
  program: Program,
  isOverflow = false,
): Location | undefined {
  const all = [...stack.matchAll(STUDENT_FRAME)];
  // The stack may fill up in any helper, and the call to look at is the one that repeats.
  const repeated =
    isOverflow && all.find(([text], at) => all.findIndex(([other]) => other === text) < at);
  const frames = repeated ? [repeated] : all;
  const [, , module, line] = frames.find(([, name]) => !classes.includes(name)) ?? frames[0] ?? [];
  const file = Object.keys(program.submission).find((name) => moduleOf(name) === module);
  return file === undefined ? undefined : { file, line: Number(line) };
}

function kindOfError(text: string): FaultKind {
  if (OVERFLOWS.some((start) => text.startsWith(start))) return "recursion";
  return /^InternalError: (out of memory|string too long)/.test(text) ? "memory" : "error";
}

export function faultOfError(error: GuestError, program: Program): Fault {
  const name = (error.name === "Error" && error.classes?.[0]) || error.name;
  const text = error.message ? `${name}: ${error.message}` : name;
  const kind = kindOfError(text);
  const isUnwritten = name === "Error" && error.message === PLACEHOLDER;
  return { kind, text, name, isUnwritten, at: locationIn(error, program, kind === "recursion") };
}

export const faultOfThrow = (
  value: unknown,
  error: GuestError | undefined,
  program: Program,
): Fault => (error ? faultOfError(error, program) : { kind: "thrown", text: show(value, 200) });

export function faultOfHalt(
  kind: FaultKind,
  error: GuestError,
  salvaged: GuestReply,
  program: Program,
  syntaxError?: Problem,
): Fault {
  if (kind === "syntax") return { kind, text: "", syntaxError, at: syntaxError?.at };
  const { dropped = 0, unfinished = 0 } = salvaged;
  if (kind === "loop" && dropped > FLOOD_PRINTS) return { kind: "flood", text: "" };
  if (kind === "loop" && unfinished > HUGE_MESSAGE) return { kind: "size", text: "" };
  return { kind, text: "", at: locationIn(error, program) };
}

/** For an error that came out of the interpreter itself, which leaves it unusable. */
export function faultOfCollapse(error: unknown, isFull: boolean, isOutOfFuel: boolean): Fault {
  // No regular expression here: V8 aborts the process if it compiles one on a full stack.
  const text = String(error);
  const has = (words: string): boolean => text.toLowerCase().includes(words);
  if (isFull || has("memory")) return { kind: "memory", text };
  if (isOutOfFuel) return { kind: "clock", text: "" };
  // Deep nesting can overflow the host's stack before QuickJS's own.
  if (has("call stack") || has("recursion")) return { kind: "recursion", text };
  // Student code has wrecked a built-in that the guest writes its reply with.
  return { kind: "error", text };
}
