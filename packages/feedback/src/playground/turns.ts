// Cuts what a program printed into the turns of a terminal.
import type { Message } from "@gridbook/common";
import { LIMITS, type Event } from "@gridbook/sandbox";

/** What a program does from one line of input to the next. */
export interface Turn {
  events: Event[];
  wantsInput?: boolean;
  /** Why the program stopped, if it did not come to its end. */
  problem?: string;
  /** The line that the problem is about, with the code around it. */
  source?: Pick<Message, "at" | "excerpt">;
}

const CUT = `\n[Your helpers' prints stop after ${LIMITS.outputCharacters.toLocaleString("en")} characters, until the next line of input.]\n`;

export function turnsOf(events: Event[]): Turn[] {
  const turns: Event[][] = [[]];
  for (const event of events) {
    const [kind] = event;
    if (kind === "typed" && event !== events[0]) turns.push([]);
    turns[turns.length - 1].push(event);
  }
  return turns.map((each) => ({ events: shown(each), wantsInput: true }));
}

/** Joins prints of one kind, which saves the page an element for each character of a board. */
function shown(events: Event[]): Event[] {
  const joined: Event[] = [];
  let debugLength = 0;
  for (const [kind, text] of events) {
    let piece = text;
    if (kind === "typed") piece += "\n";
    if (kind === "debug") {
      debugLength += text.length;
      if (debugLength > LIMITS.outputCharacters) piece += CUT;
    }
    const last = joined.at(-1);
    if (last?.[0] === kind) last[1] += piece;
    else joined.push([kind, piece]);
  }
  return joined;
}
