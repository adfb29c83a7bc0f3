import { explainError, PLACEHOLDER } from "@gridbook/source";

const RUNAWAYS = ["loop", "clock", "memory", "recursion", "flood", "size"] as const;

export type FaultKind =
  (typeof RUNAWAYS)[number] | "error" | "thrown" | "exit" | "input" | "syntax";

export const TOO_MANY_CALLS = "too many calls";

export const TOO_MUCH_WORK = "too much work";

export interface Fault {
  kind: FaultKind;
  /** The error, or the value that was thrown. */
  text: string;
  line?: number;
}

export function isRunaway(kind: string): boolean {
  return (RUNAWAYS as readonly string[]).includes(kind);
}

/** Thrown at a test when a call ends in a way that no `catch` may take for an ordinary error. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(describeFault(fault));
  }
}

/** Says what went wrong, in words that tell each kind from the others and fit the line of `source`. */
export function describeFault({ kind, text, line }: Fault, source?: string): string {
  const where = line ? ` on line ${line}` : "";
  switch (kind) {
    case "error":
      return text === `Error: ${PLACEHOLDER}`
        ? `It reached the starter's "${PLACEHOLDER}" error${where}. Delete that throw statement once the function is written.`
        : `It stopped with an error${where}. ${explainError(text, line, source)}`;
    case "syntax":
      return `It needs code that has a syntax error. ${text}`;
    case "thrown":
      return `It threw ${text}, which is not an Error and so has no line number. Look for a throw statement in your code.`;
    case "loop":
      if (text === TOO_MUCH_WORK)
        return "Each call ends, but together they take far more steps than the check allows. Look for a loop that runs many more times than it needs to.";
      if (text === TOO_MANY_CALLS)
        return "The check never finished: it goes on until your code gives a certain answer, and that does not come. Look at what this call gives.";
      return "It never finished: there seems to be an endless loop. Check that each loop's condition can become false.";
    case "clock":
      return "It did too much work inside built-in methods, such as indexOf or fill. Look for a huge array, or for a loop around such a call that never ends.";
    case "memory":
      return "It ran out of memory. Look for an array or a string that grows without end.";
    case "recursion":
      return "It went too deep: there seems to be endless recursion. Look for a function that keeps calling itself.";
    case "flood":
      return "It printed far too much. Look for a print inside a loop that never ends.";
    case "size":
      return "It gave back more data than can be checked, and far more than the answer needs. Look for a list that is much too long.";
    case "exit":
      return `It called process.exit${where}, which ends the whole program. Use return to leave a function.`;
    case "input":
      return `It is waiting for input${where}, but nothing more will be typed. Look for one read too many.`;
  }
}
