// The ways in which a call of student code can fail to end, and the words for each.
import {
  say,
  textOf,
  type Location,
  type Message,
  type Problem,
  type Words,
} from "@gridbook/common";
import type { Program } from "@gridbook/source";
import { explainError, PLACEHOLDER } from "@gridbook/source";

const RUNAWAYS = ["loop", "clock", "memory", "recursion", "flood", "size"] as const;

export type FaultKind =
  (typeof RUNAWAYS)[number] | "error" | "thrown" | "exit" | "input" | "syntax" | "unsettled";

/** Why a call did not come to its end. */
export interface Fault {
  kind: FaultKind;
  /** The error, or the value that was thrown, as the engine writes it. */
  text: string;
  at?: Location;
  /** The class of an error. */
  name?: string;
  /** Set if it is the error that a starter's function throws. */
  isUnwritten?: boolean;
  /** For a loop, the budget of the whole check that ran out, if it was one of those. */
  limit?: "calls" | "work" | "chain";
  /** Set if an error came from a timer, or from a promise that nothing waited for. */
  source?: "timer" | "unhandled";
  syntaxError?: Problem;
}

export const overLimit = (limit: Fault["limit"]): Fault => ({ kind: "loop", text: "", limit });

export function isRunaway(kind: string): boolean {
  return (RUNAWAYS as readonly string[]).includes(kind);
}

/** Whether student code threw, so that a test may catch it. */
export const isThrow = ({ kind }: Fault): boolean => kind === "error" || kind === "thrown";

/** Thrown at a test when a call ends in a way that no `catch` may take for an ordinary error. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(textOf(describeFault(fault)));
  }
}

const WORDS: Record<(typeof RUNAWAYS)[number] | "calls" | "work" | "chain", string> = {
  chain:
    "It never finished: each promise or timer starts another, without end. Look for a loop with an await in it, a function that calls itself again later, or an interval that is never cleared.",
  loop: "It was stopped after far more steps than it should need. Either it is too slow, or a loop in it never ends. Check that each loop's condition can become false.",
  work: "Each call ends, but together they take far more steps than the check allows. Look for a loop that runs many more times than it needs to.",
  calls:
    "The check never finished: it goes on until your code gives a certain answer, and that does not come. Look at what this call gives.",
  clock:
    "It did too much work, and was stopped. Look for a loop that never ends, or for a huge array or string that is searched, filled or copied many times.",
  memory: "It ran out of memory. Look for an array or a string that grows without end.",
  recursion:
    "It went too deep: more calls were under way at once than there is room for. Check that the recursion always reaches a case that stops it. On a very large input, even right recursion runs out of room.",
  flood: "It printed far too much. Look for a print inside a loop that never ends.",
  size: "It gave back more data than can be checked, and far more than the answer needs. Look for a list that is much too long.",
};

/** For a promise that is still waiting when nothing is left to run, or when `ms` have passed. */
export const unsettled = (ms?: number): Fault => ({
  kind: "unsettled",
  text: ms
    ? `Its promise was still waiting after ${ms / 1000} seconds, which is all that it may take. Look for a timer that is too long, or that repeats for ever, and for waits that could overlap.`
    : "Its promise never settles: nothing is left to run, and it is still waiting. Check that every way through a new Promise calls resolve or reject.",
});

/** Says what went wrong, in words that tell each kind from the others and fit the program's line. */
export function describeFault(fault: Fault, program?: Program): Words {
  const { kind, text, at } = fault;
  const where = at && say` on line ${at}`;
  switch (kind) {
    case "error": {
      if (fault.isUnwritten)
        return say`It reached the starter's "${PLACEHOLDER}" error${where}. Delete that throw statement once the function is written.`;
      const explanation = explainError(text, at, program);
      if (fault.source === "unhandled")
        return say`A promise was rejected with an error${where}, and nothing awaited it or caught that. ${explanation}`;
      return say`${fault.source ? "A timer's callback" : "It"} stopped with an error${where}. ${explanation}`;
    }
    case "unsettled":
      return [text];
    case "syntax":
      return say`It needs code that has a syntax error. ${fault.syntaxError?.words}`;
    case "thrown":
      return say`It threw ${text}, which is not an Error and so has no line number. Look for a throw statement in your code.`;
    case "exit":
      return say`It called process.exit${where}, which ends the whole program. Use return to leave a function.`;
    case "input":
      return say`It is waiting for input${where}, but nothing more will be typed. Look for one read too many.`;
    default:
      return [WORDS[fault.limit ?? kind]];
  }
}

/** A fault as a message. An interrupt's line is where the function starts, and not its loop. */
export const messageOf = (fault: Fault, program: Program): Message<FaultKind> => ({
  kind: fault.kind,
  words: describeFault(fault, program),
  ...program.pointAt(fault.kind === "loop" ? undefined : fault.at),
});
