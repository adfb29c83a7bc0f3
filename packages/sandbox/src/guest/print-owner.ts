// Tells whose a print is, in a callback or after an `await`. No tracker is round such code, so only
// the lines in the stack show which function it is written in.
import type { FunctionSpan } from "@gridbook/source";
import { STUDENT } from "../protocol";

const FRAME = new RegExp(`at (?:(\\S+) \\()?${STUDENT}(.+?):(\\d+)`, "g");

/** By module. */
const spans = new Map<string, FunctionSpan[]>();

export function noteSpans(module: string, all: FunctionSpan[]): void {
  spans.set(module, all);
}

/** Of functions that share a line, the name tells. Failing that, output must not be lost. */
function spanAt(module: string, line: number, name?: string): FunctionSpan | undefined {
  const here = spans.get(module)?.filter(({ first, last }) => first <= line && line <= last) ?? [];
  return here.find((span) => span.name === name) ?? here.find(({ prints }) => prints) ?? here[0];
}

/** Whether the running code is part of a function whose job is not printing. */
export function isInQuietFunction(): boolean {
  if (spans.size === 0) return false;
  for (const [, name, module, line] of String(new Error().stack).matchAll(FRAME)) {
    const span = spanAt(module, Number(line), name);
    if (!span) continue;
    if (!span.prints) return true;
    // A printing function's own callback is output, whoever calls it back.
    if (name !== span.name) return false;
  }
  return false;
}
