import { clip, printable } from "@gridbook/common";
import { END_OF_INPUT, type Event } from "@gridbook/sandbox";
import type { TranscriptLine, TranscriptView } from "../report";

/** One line of an expected transcript. */
export interface Expected extends TranscriptLine {
  /** Wordings that pass, apart from letter case and a final full stop. */
  wordings?: string[];
}

/** A line that must match in all but trailing spaces, such as a row of a board. */
export function exactly(text: string): Expected {
  return { text };
}

/** A sentence or a prompt. Feedback shows the first wording. */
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

const LINES_BEFORE = 7;
const LINES_AFTER = 3;
const MAX_LINE = 200;
const LEAD = 40;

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

export function firstDifference(
  yours: TranscriptLine[],
  expected: Expected[],
): TranscriptView | undefined {
  let at = 0;
  for (const [index, wanted] of expected.entries()) {
    if (wanted === ANYTHING) while (at < yours.length && !yours[at].typed) at++;
    else if (at < yours.length && matches(yours[at], wanted)) at++;
    else return view(yours, at, expected.slice(index));
  }
  return at < yours.length ? view(yours, at, []) : undefined;
}

/** Where two texts part, with every character counting. */
export function textDifference(yours: string, expected: string): TranscriptView {
  const [mine, wanted] = [yours, expected].map((all) => all.split("\n").map(exactly));
  const found = mine.findIndex(({ text }, index) => text !== wanted[index]?.text);
  const at = found < 0 ? mine.length : found;
  return view(mine, at, wanted.slice(at));
}

function view(yours: TranscriptLine[], at: number, [wanted, ...after]: Expected[]): TranscriptView {
  const fold = (text = ""): string => (wanted?.wordings ? text.toLowerCase() : text);
  const [a, b] = [fold(yours[at]?.text), fold(wanted?.text)];
  let column = 0;
  while (column < a.length && a[column] === b[column]) column++;
  // A long line loses its start, so that the difference is never what gets cut.
  const from = column < MAX_LINE - LEAD ? 0 : column - LEAD;
  const cut = (text: string): string => (from > 0 ? `…${text.slice(from)}` : text);
  const shown = ({ text, typed }: TranscriptLine): TranscriptLine => ({
    text: printable(clip(text, MAX_LINE)),
    typed,
  });
  const compared = (line?: TranscriptLine): TranscriptLine | undefined =>
    line && shown({ ...line, text: cut(line.text) });
  return {
    before: yours.slice(Math.max(0, at - LINES_BEFORE), at).map(shown),
    at: [at, column],
    yours: compared(yours[at]),
    expected: compared(wanted),
    column: printable(cut(a.slice(0, column))).length,
    after: after.slice(0, LINES_AFTER).map(shown),
  };
}

export function describeTranscript({ yours, expected }: TranscriptView): string {
  if (!yours)
    return expected?.typed
      ? "It finished without reading the next line of input."
      : "The output ends too early: a line is missing.";
  if (!expected) return "The output goes on after it should have ended.";
  if (yours.typed)
    return "It asks for input before it has printed everything that should come first.";
  return expected.typed
    ? "It prints more at a point where it should wait for input."
    : "A line of the output is not what it should be.";
}
