// Cuts what a call printed down to an excerpt for its failure.
import { clip, plural, printable } from "@gridbook/common";
import { linesOf } from "@gridbook/grader/front-end";
import { noteOnPrint } from "@gridbook/kit/arguments";
import { type Event, LIMITS } from "@gridbook/sandbox";
import type { TranscriptLine } from "../report/report";

const LINES = 12;
/** A print that starts within `LINES` is shown to its end, up to this many. */
const MOST_LINES = 60;
/** Room for a row of ten booleans. */
const WIDTH = 76;

/** Node breaks a list of more than six values into a block, in which no board can be seen. */
function joinRows(text: string): string {
  return text.replace(
    /( *)\[\n((?:\s+(?:true|false|-?\d+|'.'),?)+)\n *\]/g,
    (block, indent, cells) => {
      const row = `${indent}[ ${cells.trim().replace(/\s+/g, " ")} ]`;
      return row.length < WIDTH ? row : block;
    },
  );
}

/** The first lines of some prints, or the last. */
export function excerptOfPrints(prints: Event[], isTail = false): string | undefined {
  // A debugging print is one piece. Ordinary output arrives joined, so each line of it is a piece.
  const pieces = prints.flatMap(([kind, text]) =>
    kind === "out" ? joinRows(text).split(/(?<=\n)/) : joinRows(text),
  );
  const text = pieces.join("");
  // Count whole pieces, so that the excerpt does not end in the middle of a printed board.
  let room = isTail && !text.endsWith("\n") ? 1 : 0;
  for (const piece of isTail ? pieces.toReversed() : pieces)
    if (room < LINES) room += piece.split("\n").length - 1;
  room = Math.min(Math.max(room, LINES), MOST_LINES);

  const lines = text.trimEnd().split(/\r?\n/);
  const kept = isTail ? lines.slice(-room) : lines.slice(0, room);
  if (lines.length > room) {
    // The sandbox drops debugging prints past its limit, so those cannot be counted.
    const isCut =
      !isTail && prints.map(([, each]) => each).join("").length > LIMITS.debugCharacters;
    const more = plural(lines.length - room, "more line");
    kept.splice(isTail ? 0 : room, 0, `(${isCut ? "at least " : ""}${more})`);
  }
  return kept.map((line) => clip(printable(line), WIDTH)).join("\n") || undefined;
}

/** The kit prints a note when `print` or `println` is given several values. This maps it to the name. */
const PRINTERS = new Map(["print", "println"].map((name) => [noteOnPrint(name), name]));

/** The kit makes its note at every such print, and once is enough. */
export function withoutRepeats(events: Event[]): Event[] {
  const seen = new Set<string>();
  return events.filter(([, text]) => {
    if (!PRINTERS.has(text)) return true;
    const isFirst = !seen.has(text);
    seen.add(text);
    return isFirst;
  });
}

/** The cause of a wrong line, if one of its prints was given several values. */
export function droppedValues(events: Event[], wrong?: TranscriptLine): string | undefined {
  const lines = linesOf(events);
  const noteOnWrongLine = events.find(([kind, text], at) => {
    if (kind !== "debug" || !PRINTERS.has(text)) return false;
    // Some text in the note's place shows which line was being printed at the time.
    const soFar = linesOf([...events.slice(0, at), ["out", "…"]]);
    return lines[soFar.length - 1]?.text === wrong?.text;
  });
  if (!noteOnWrongLine) return undefined;
  const [, note] = noteOnWrongLine;
  return `A line of the output is not what it should be: ${PRINTERS.get(note)} was given several values, and prints only the first. Join them with + in place of the commas.`;
}
