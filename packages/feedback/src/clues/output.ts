// Clues about a dialogue: where the first wrong character was made, and what became of the input.
import { clip, code, isSameLine, type Phrase, say } from "@gridbook/common";
import type { Note, Step, Trace } from "@gridbook/sandbox";
import { partsOf } from "./expressions";
import { OriginTracker } from "./origin";
import { circumstances, describeOrigin } from "./phrases";
import { clueAt, isArray, type TracedClue, type TracedFailure } from "./traced-failure";

const MAX_INPUT_LENGTH = 30;

/** A print or a typed line, with the `offset` of one character in its text. */
type PrintedCharacter = Step["texts"][number] & { step: Step; offset: number };

interface DialogueLine {
  isTyped: boolean;
  /** With the line's end. A typed line has only its first character here. */
  characters: PrintedCharacter[];
  text: string;
}

/** The lines that a test compares. They must match those of the grader's `linesOf`, one for one. */
function dialogueOf({ steps }: Trace): DialogueLine[] {
  const prints = steps
    .flatMap((step) => step.texts.map((each) => ({ ...each, step, offset: 0 })))
    .sort((a, b) => a.time - b.time);
  const lines: DialogueLine[] = [];
  let unfinished: DialogueLine | undefined;
  for (const print of prints) {
    const { kind, text } = print;
    if (kind === "typed") {
      lines.push({ isTyped: true, characters: [print], text });
      unfinished = undefined;
    }
    if (kind !== "out") continue;
    for (const [offset, character] of text.split("").entries()) {
      if (!unfinished) {
        unfinished = { isTyped: false, characters: [], text: "" };
        lines.push(unfinished);
      }
      unfinished.characters.push({ ...print, offset });
      if (character === "\n" || character === "\r") unfinished = undefined;
      else unfinished.text += character;
    }
  }
  return lines.filter(({ isTyped, text }) => isTyped || text.trim());
}

/** The first character that is not as it should be, or the read that comes in its place. */
export function firstWrongPrint({ trace, failure }: TracedFailure): PrintedCharacter | undefined {
  const { kind, transcript } = failure;
  if (kind !== "output" || !transcript) return undefined;
  const [row, column] = transcript.at;
  const line: DialogueLine | undefined = dialogueOf(trace)[row];
  // The dialogue may have had earlier calls, whose lines are not in this trace. So check that this
  // is the line that the failure shows, leaving out its ellipses and all from its first escape.
  const shown = transcript.yours?.text.replace(/^…|…$|\\.*/g, "") ?? "\n";
  if (!line?.text.includes(shown)) return undefined;
  return line.characters[Math.min(column, line.characters.length - 1)];
}

export function outputClue(traced: TracedFailure): TracedClue | undefined {
  const print = firstWrongPrint(traced);
  const printCall = print?.step.notes.find(({ time }) => time > print.time);
  if (print?.kind !== "out" || !printCall || isAnotherLine(traced)) return undefined;
  // The print itself is right. What is missing is the end of the line before it.
  if (isLineUnended(traced.failure)) return undefined;

  const origin = new OriginTracker(traced.trace).fromPieces(printCall, print.text, print.offset);
  if (!origin) return printedArrayClue(traced.trace, print, printCall);
  if (origin.isBulk) return undefined;
  const { at, words } = describeOrigin(origin);
  const character = describeCharacter(print.text[print.offset]);
  const sentence = say`The first wrong character, ${character}, was made ${words}.`;
  return clueAt("origin", sentence, origin.step, at);
}

/** Whether the line has all that it should, and then the start of the next one. */
export function isLineUnended({ transcript }: TracedFailure["failure"]): boolean {
  const { yours, expected, after = [] } = transcript ?? {};
  const [next] = after;
  if (!yours || !expected || !next || expected.typed || next.typed) return false;
  const squeezed = (text: string): string => text.replace(/\s|…$/g, "");
  const shown = squeezed(yours.text);
  const joined = squeezed(expected.text + next.text);
  const isLonger = shown.length > squeezed(expected.text).length;
  const isClipped = yours.text.endsWith("…") && joined.startsWith(shown);
  return isLonger && (shown.startsWith(joined) || isClipped);
}

/** A wholly different line comes of the way that the program went, and of no one value. */
function isAnotherLine({ failure }: TracedFailure): boolean {
  const { yours, expected, column } = failure.transcript ?? {};
  if (!yours || !expected || expected.typed) return true;
  const hasWords = /[a-z]{3}/i.test(yours.text + expected.text);
  return column === 0 && hasWords;
}

function describeCharacter(character: string): Phrase {
  if (character === " ") return "a space";
  return /\s/.test(character) ? "a line's end" : code(character);
}

/** A helper that passes its own checks printed an array, so the array must have been wrong. */
function printedArrayClue(
  trace: Trace,
  print: PrintedCharacter,
  printCall: Note,
): TracedClue | undefined {
  const arrays = partsOf(printCall).filter(({ value }) => isArray(value));
  const array = arrays[0]?.value;
  if (arrays.length !== 1 || !isArray(array)) return undefined;
  const change = new OriginTracker(trace).lastChange(array, print.time);
  if (!change) return undefined;

  const name = code(arrays[0].expression.code);
  const { at } = print.step.site;
  const earlierPrint = trace.steps.find(
    ({ texts, notes, number }) =>
      number > change.step.number &&
      number < print.step.number &&
      texts.some(({ kind }) => kind === "out") &&
      notes.some(({ value }) => value === array),
  );
  if (earlierPrint || change.isMaking) {
    const since = earlierPrint
      ? say`line ${earlierPrint.site.at} last printed it`
      : say`line ${change.step.site.at} made it`;
    const words = say`Line ${at} prints ${name}, which has not changed since ${since}.`;
    return clueAt("origin", words, print.step);
  }
  const words = say`Line ${at} prints ${name}, which was last changed on line ${change.step.site.at}${circumstances(change.step)}.`;
  return clueAt("origin", words, change.step);
}

/** The call asked for more input than the test types. */
export function inputClue({ trace, call }: TracedFailure): TracedClue | undefined {
  const { last } = trace;
  if (call.outcome.fault?.kind !== "input" || !last) return undefined;
  const { at } = last.site;
  const from = last.caller?.site.at ?? at;
  const calledFrom = !isSameLine(from, at) && say`, called from line ${from},`;

  const latest = dialogueOf(trace).findLast(({ isTyped }) => isTyped);
  const why = latest
    ? say`The last line of input, ${JSON.stringify(clip(latest.text, MAX_INPUT_LENGTH))}, was typed when line ${latest.characters[0].step.site.at} asked, and it is used up.`
    : "None was left when this call began.";
  return clueAt("input", say`Line ${at}${calledFrom} asks for more input. ${why}`, last);
}
