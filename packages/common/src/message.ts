// All that is said about a student's code is data. It becomes text, or markup, only when it is shown.
import { clip, printable } from "./text";

/** Lines count from 1. `file` is the assignment's name for it, whatever the student called it. */
export interface Location {
  file: string;
  line: number;
  /** Set if the submission has several files, so that a line's number alone would not say where. */
  isNamed?: boolean;
}

/** Plain text, a quotation of code, or a location, which reads as its line's number. */
export type Part = string | { code: string } | Location;

export type Words = Part[];

/** The lines round a location. The first `above` of them come before it. */
export interface Excerpt {
  lines: string[];
  above: number;
  /** From 1. */
  column?: number;
}

/** A problem, a failure, a note, a lint finding, a clue or a hint. */
export interface Message<Kind extends string = string> {
  kind: Kind;
  words: Words;
  at?: Location;
  excerpt?: Excerpt;
}

/** A message about one place, with the code there. */
export type Problem = Required<Message>;

/** What may stand in a `say`. Whatever is false or undefined is left out. */
export type Phrase = Part | Words | number | false | undefined;

function wordsOf(phrase: Phrase): Words {
  if (typeof phrase === "number") return [`${phrase}`];
  return phrase ? [phrase].flat() : [];
}

/** Builds words: say`Line ${at} wrote ${code(name)}.` */
export const say = (texts: TemplateStringsArray, ...phrases: Phrase[]): Words =>
  texts.flatMap((text, index) => [...wordsOf(text), ...wordsOf(phrases[index])]);

/** A backtick would end the quotation in plain text, so a sign that looks like one takes its place. */
export const code = (text: string, length = 120): Part => ({
  code: clip(text.replaceAll("`", "\u02cb"), length),
});

/** "a, b and c" */
export const listOf = (items: Phrase[]): Words =>
  items.flatMap(
    (item, index) => say`${index > 0 && (index < items.length - 1 ? ", " : " and ")}${item}`,
  );

export const isLocation = (value: unknown): value is Location =>
  typeof (value as Location)?.file === "string" && typeof (value as Location).line === "number";

export const isSameLine = (a?: Location, b?: Location): boolean =>
  a !== undefined && a.line === b?.line && a.file === b.file;

function spelled(part: Part): string {
  if (typeof part === "string") return part;
  if (!isLocation(part)) return `\`${part.code}\``;
  return part.isNamed ? `${part.line} of ${part.file}` : `${part.line}`;
}

/** As plain text that is safe to print, with code between backticks. */
export function textOf(said: Words | Message = []): string {
  return printable(("words" in said ? said.words : said).map(spelled).join(""));
}

/** The most characters that one message may take. */
const MAX_LENGTH = 400;

/** At most `length` characters, once they are text. */
export function clipped(words: Words, length = MAX_LENGTH): Words {
  if (words.map(spelled).join("").length <= length) return words;
  let room = length - 1;
  const kept = words.flatMap((part) => {
    const before = room;
    room -= spelled(part).length;
    if (room >= 0) return part;
    // Plain text can be cut anywhere, but a quotation or a location goes whole.
    return before > 0 && typeof part === "string" ? part.slice(0, before) : [];
  });
  return [...kept, "…"];
}

/** A copy of plain data, with each location in it moved. */
export const relocated = <T>(data: T, move: (at: Location) => Location): T =>
  JSON.parse(JSON.stringify(data), (_, value) => (isLocation(value) ? move(value) : value));
