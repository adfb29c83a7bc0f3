// Shows where a program's output parts from what it should be.
import { clip, printable } from "@gridbook/common";
import { exactly, type Expected } from "@gridbook/grader/front-end";
import type { TranscriptLine, TranscriptView } from "../report/report";
import { sharedPrefixLength } from "./brief";

const LINES_BEFORE = 7;
const LINES_AFTER = 3;
const MAX_LINE = 200;
/** How many characters are kept before the difference, where the start of a line is cut. */
const LEAD_IN = 40;

/** Where two texts part, with every character counting. */
export function textDifference(yours: string, expected: string): TranscriptView {
  const mine = yours.split("\n").map(exactly);
  const wanted = expected.split("\n").map(exactly);
  const found = mine.findIndex(({ text }, index) => text !== wanted[index]?.text);
  const at = found < 0 ? mine.length : found;
  return transcriptView(mine, at, wanted.slice(at));
}

/** `at` is the first of `yours` that is wrong, and the last argument is what should stand from there on. */
export function transcriptView(
  yours: TranscriptLine[],
  at: number,
  [wanted, ...after]: Expected[],
): TranscriptView {
  // Where a test accepts several wordings, it also ignores capitals.
  const fold = (text = ""): string => (wanted?.wordings ? text.toLowerCase() : text);
  const mine = fold(yours[at]?.text);
  const column = sharedPrefixLength(mine, fold(wanted?.text));
  // A long line loses its start, so that the difference is never what gets cut.
  const from = column < MAX_LINE - LEAD_IN ? 0 : column - LEAD_IN;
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
    column: printable(cut(mine.slice(0, column))).length,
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
