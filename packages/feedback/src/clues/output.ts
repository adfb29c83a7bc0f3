// Where the first wrong character of the output was made, and what became of the input.
import { clip, code, say } from "@gridbook/common";
import { type Step, Thing, type Trace } from "@gridbook/sandbox";
import {
  circumstances,
  type TracedFailure,
  type TracedClue,
  clueAt,
  lineOf,
} from "./traced-failure";
import { OriginTracker, partsOf } from "./origin";
import { describeOrigin } from "./values";

/** One character, in the print that it was part of. */
type PrintedCharacter = Step["texts"][number] & { step: Step; offset: number };

interface Line {
  isTyped: boolean;
  /** With the line's end. */
  characters: PrintedCharacter[];
  text: string;
}

/** The lines that get compared, as `linesOf` makes them. */
function linesIn({ steps }: Trace): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  const said = steps.flatMap((step) => step.texts.map((each) => ({ ...each, step, offset: 0 })));
  for (const print of said.sort((a, b) => a.time - b.time)) {
    const { kind, text } = print;
    if (kind === "typed") open = void lines.push({ isTyped: true, characters: [print], text });
    for (const [offset, character] of (kind === "out" ? text.split("") : []).entries()) {
      if (!open) lines.push((open = { isTyped: false, characters: [], text: "" }));
      open.characters.push({ ...print, offset });
      if (character === "\n" || character === "\r") open = undefined;
      else open.text += character;
    }
  }
  return lines.filter(({ isTyped, text }) => isTyped || text.trim());
}

/** The first character that is not as it should be, or the read that comes in its place. */
export function firstWrongPrint({
  trace,
  failure: { kind, transcript },
}: TracedFailure): PrintedCharacter | undefined {
  if (kind !== "output" || !transcript) return undefined;
  const line = linesIn(trace)[transcript.at[0]] as Line | undefined;
  // The dialogue may have had earlier calls, whose lines are not in this trace.
  if (!line?.text.includes(transcript.yours?.text.replace(/^…|…$|\\.*/g, "") ?? "\n"))
    return undefined;
  return line.characters[Math.min(transcript.at[1], line.characters.length - 1)];
}

export function outputClue(traced: TracedFailure): TracedClue | undefined {
  const { trace, failure } = traced;
  const print = firstWrongPrint(traced);
  const call = print?.step.notes.find(({ time }) => time > print.time);
  const { yours, expected, column } = failure.transcript ?? {};
  // Another line altogether is a matter of which way the program went, and of no one value.
  const isAnother =
    !yours ||
    !expected ||
    expected.typed ||
    (column === 0 && /[a-z]{3}/i.test(yours.text + expected.text));
  if (print?.kind !== "out" || !call || isAnother) return undefined;

  const follower = new OriginTracker(trace);
  const character = print.text[print.offset];
  const origin = follower.fromPieces(call, print.text, print.offset);
  if (origin && !origin.isBulk) {
    const { at, words } = describeOrigin(origin);
    const shown =
      character === " " ? "a space" : /\s/.test(character) ? "a line's end" : code(character);
    return clueAt(
      "origin",
      say`The first wrong character, ${shown}, was made ${words}.`,
      origin.step,
      at,
    );
  }
  // A helper that passes has printed it, from what it was given.
  const given = partsOf(call).filter(
    ({ value }) => value instanceof Thing && value.kind === "array",
  );
  const change =
    given.length === 1 && !origin && follower.lastChange(given[0].value as Thing, print.time);
  if (!change) return undefined;
  const [name, { at }] = [code(given[0].expression.code), print.step.site];
  const earlier = trace.steps.find(
    ({ texts, notes, number }) =>
      number > change.step.number &&
      number < print.step.number &&
      texts.some(({ kind }) => kind === "out") &&
      notes.some(({ value }) => value === given[0].value),
  );
  if (earlier || change.isMaking) {
    const since = earlier
      ? say`line ${earlier.site.at} last printed it`
      : say`line ${change.step.site.at} made it`;
    return clueAt(
      "origin",
      say`Line ${at} prints ${name}, which has not changed since ${since}.`,
      print.step,
    );
  }
  const words = say`Line ${at} prints ${name}, which was last changed on line ${change.step.site.at}${circumstances(change.step)}.`;
  return clueAt("origin", words, change.step);
}

export function inputClue({ trace, call }: TracedFailure): TracedClue | undefined {
  const { last } = trace;
  if (call.outcome.fault?.kind !== "input" || !last) return undefined;
  const latest = linesIn(trace).findLast(({ isTyped }) => isTyped);
  const took =
    latest &&
    say`The last line of input, ${JSON.stringify(clip(latest.text, 30))}, was typed when line ${latest.characters[0].step.site.at} asked, and it is used up.`;
  return clueAt(
    "input",
    say`${lineOf(last)} asks for more input. ${took ?? "None was left when this call began."}`,
    last,
  );
}
