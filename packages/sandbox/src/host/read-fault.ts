import type { Fault, FaultKind } from "../faults";
import { STUDENT_FILE, type GuestError, type Reply } from "../protocol";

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
const STUDENT_FRAME = new RegExp(`at (?:(\\S+) \\()?${STUDENT_FILE}:(\\d+)`, "g");

/** An error is made inside its own constructors, but the line that matters is the one that asked. */
function placeOf({ stack, classes = [] }: GuestError): Pick<Fault, "line"> {
  const frames = [...stack.matchAll(STUDENT_FRAME)];
  const frame = frames.find(([, name]) => !classes.includes(name)) ?? frames[0];
  return frame ? { line: Number(frame[2]) } : {};
}

export function faultOfError(error: GuestError): Fault {
  const name = (error.name === "Error" && error.classes?.[0]) || error.name;
  const text = error.message ? `${name}: ${error.message}` : name;
  const kind = OVERFLOWS.some((start) => text.startsWith(start))
    ? "recursion"
    : /^InternalError: (out of memory|string too long)/.test(text)
      ? "memory"
      : "error";
  return { kind, text, ...placeOf(error) };
}

export function faultOfHalt(kind: FaultKind, error: GuestError, salvaged: Reply): Fault {
  const { dropped = 0, unfinished = 0 } = salvaged;
  if (kind === "loop" && dropped > FLOOD_PRINTS) return { kind: "flood", text: "" };
  if (kind === "loop" && unfinished > HUGE_MESSAGE) return { kind: "size", text: "" };
  return { kind, text: "", ...placeOf(error) };
}
