// The lines of a dialogue, and whether a program's output matches them.
import { END_OF_INPUT, type Event } from "@gridbook/sandbox";
import type { TranscriptLine } from "../suite/failure";

/** One line of an expected transcript. */
export interface Expected extends TranscriptLine {
  /** Wordings that pass, apart from letter case and a final full stop. */
  wordings?: string[];
}

/** A line that must match in all but trailing spaces, such as a row of a board. */
export function exactly(text: string): Expected {
  return { text };
}

/**
 * A sentence or a prompt. Capitals and a final full stop do not count. Any of the wordings passes,
 * and feedback shows the first.
 */
export function says(text: string, ...alsoAccepted: string[]): Expected {
  return { text, wordings: [text, ...alsoAccepted] };
}

/** A line that the check types, at the moment when the program must ask for it. */
export function typed(text: string): Expected {
  return { text, typed: true };
}

/** The end of the input, as when Ctrl-D is pressed. */
export const END = typed(END_OF_INPUT);

/** Any output, or none, up to the next line of input. */
export const ANYTHING: Expected = { text: "…" };

/** The index of the first line that differs, in each transcript. One of them may have ended there. */
export interface Mismatch {
  actual: number;
  expected: number;
}

/** The lines that get compared: no debugging prints, blank lines or trailing spaces. */
export function linesOf(events: Event[]): TranscriptLine[] {
  const lines: TranscriptLine[] = [];
  let pending = "";
  const flush = (): void => {
    for (const line of pending.split(/\r\n?|\n/))
      if (line.trim()) lines.push({ text: line.trimEnd() });
    pending = "";
  };
  for (const [kind, text] of events) {
    if (kind === "out") pending += text;
    if (kind !== "typed") continue;
    flush();
    lines.push({ text, typed: true });
  }
  flush();
  return lines;
}

function matches(line: TranscriptLine, expected: Expected): boolean {
  const loose = (text: string): string => text.toLowerCase().replace(/\.$/, "");
  if (Boolean(line.typed) !== Boolean(expected.typed)) return false;
  return (
    expected.wordings?.some((text) => loose(text) === loose(line.text)) ??
    line.text === expected.text
  );
}

export function findMismatch(lines: TranscriptLine[], expected: Expected[]): Mismatch | undefined {
  let at = 0;
  for (const [index, wanted] of expected.entries()) {
    if (wanted === ANYTHING) while (at < lines.length && !lines[at].typed) at++;
    else if (at < lines.length && matches(lines[at], wanted)) at++;
    else return { actual: at, expected: index };
  }
  return at < lines.length ? { actual: at, expected: expected.length } : undefined;
}
