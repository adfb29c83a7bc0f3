// Guesses what a string or a number in the student's code should have been, from how the failing
// cases differ from what was expected.
import { nearest } from "@gridbook/common";
import type { Case } from "@gridbook/grader/front-end";
import type { Failure, Trail } from "../report/report";

const MAX_DIFFERENCES = 3;
const MAX_GUESSES = 8;
const MAX_GUESS_LENGTH = 200;
const MAX_WORDS = 3;
const MAX_WORD_LENGTH = 30;

export class LiteralGuesser {
  /** The first wrong value of each failing case, with what was expected there. */
  private readonly differences: Trail[];
  /** Strings that the failing call was given and the code lacks. It may have misspelt one. */
  private readonly missingWords: string[];
  /** What the first failing case expects, as code, if that is one of the usual ways to say "nothing". */
  readonly answers: string[];
  /** The line that its output should have had next. */
  readonly missingLine?: string;

  constructor(failing: Case[], studentCode: string | undefined) {
    this.differences = failing.flatMap(({ failure }) => (failure ? differenceIn(failure) : []));
    const expected = failing[0].failure?.values?.expected ?? "";
    this.answers = /^(null|undefined|false|0|""|\[\])$/.test(expected) ? [expected] : [];
    this.missingLine = failing[0].failure?.transcript?.expected?.text;
    this.missingWords = [...new Set(failing[0].call?.before.flat())]
      .filter((word) => typeof word === "string")
      .filter((word) => word.length < MAX_WORD_LENGTH && !studentCode?.includes(word))
      .slice(0, MAX_WORDS);
  }

  /** The number that a case expected, where it got this one. */
  numberFor(value: number): number | undefined {
    for (const { yours, expected } of this.differences)
      if (yours === value && typeof expected === "number") return expected;
    return undefined;
  }

  /** Strings to try in the place of this one. */
  textsFor(text: string): string[] {
    const repairs = this.differences
      .slice(0, MAX_DIFFERENCES)
      .flatMap((difference) => repairsOf(text, difference))
      .filter((repair) => repair.length < MAX_GUESS_LENGTH);
    const blank = text === "" ? " " : "";
    const guesses = [...new Set([...repairs, blank])].slice(-MAX_GUESSES);
    const words = this.missingWords.filter((word) => text === "" || nearest(word, [text]));
    return [...new Set([...guesses, ...words])].filter((guess) => guess !== text);
  }
}

function differenceIn({ trail, transcript }: Failure): Trail[] {
  if (trail) return [trail];
  if (!transcript?.expected || transcript.isCode) return [];
  return [{ keys: [], yours: transcript.yours?.text ?? "", expected: transcript.expected.text }];
}

/** `text`, edited in the way that would turn the wrong string into the expected one. */
function repairsOf(text: string, { yours, expected }: Trail): string[] {
  if (typeof yours !== "string" || typeof expected !== "string") return [];
  const { start, got, wanted } = differingMiddle(yours, expected);
  if (text === "") return [wanted, wanted.slice(0, 1), wanted.slice(0, 2)];

  // The text can be the cause only if the difference begins inside a copy of it.
  const textStart = yours.lastIndexOf(text, start);
  const offset = start - textStart;
  if (textStart < 0 || offset > text.length) return [];
  const kept = text.slice(0, offset);
  const wholeRepair = kept + wanted + text.slice(offset + got.length);
  const oneCharacterRepair = kept + wanted.slice(0, 1) + text.slice(offset + 1);
  return [wholeRepair, oneCharacterRepair];
}

/** What is left of two strings without the beginning and the end that they share. */
function differingMiddle(
  yours: string,
  expected: string,
): { start: number; got: string; wanted: string } {
  let start = 0;
  while (start < yours.length && yours[start] === expected[start]) start++;
  const longestEnd = Math.min(yours.length, expected.length) - start;
  let sharedEnd = 0;
  while (sharedEnd < longestEnd && yours.at(-1 - sharedEnd) === expected.at(-1 - sharedEnd))
    sharedEnd++;
  return {
    start,
    got: yours.slice(start, yours.length - sharedEnd),
    wanted: expected.slice(start, expected.length - sharedEnd),
  };
}
