// In the worker: one turn of the terminal. The sandbox cannot pause for a line of input, so `main`
// runs again from the start, with the same seed.
import type { Grading } from "@gridbook/grader/front-end";
import { LIMITS, type Event } from "@gridbook/sandbox";
import { MAIN } from "@gridbook/source";
import { explain, refusal, stepsFor } from "./calls";
import type { Turn } from "./protocol";

/** A long game is mostly one line again and again, so a run tries up to this many more of it. */
const MAX_AHEAD = 50;
const CUT = `\n[Your helpers' prints stop after ${LIMITS.outputCharacters.toLocaleString("en")} characters, until the next line of input.]\n`;

/** The turns that were run ahead, by the lines that lead to each. */
const foreseen = new WeakMap<Grading, Map<string, Turn>>();

export async function play(grading: Grading, typed: string[]): Promise<Turn> {
  const refused = await refusal(grading, MAIN);
  if (refused) return { events: [], problem: refused.problem };

  const key = JSON.stringify(typed);
  const repeats = typed.length - 2 - typed.findLastIndex((line) => line !== typed.at(-1));
  if (repeats > 0 && !foreseen.get(grading)?.has(key)) {
    const lines = [
      ...typed,
      ...Array<string>(Math.min(2 * repeats, MAX_AHEAD)).fill(typed.at(-1)!),
    ];
    // The last is left out: a fault that loses the output cannot be put down to one line.
    const turns = (await run(grading, lines, typed.length)).slice(0, -1);
    const keyAt = (at: number): string => JSON.stringify(lines.slice(0, typed.length + at));
    foreseen.set(grading, new Map(turns.map((turn, at) => [keyAt(at), turn])));
  }
  return foreseen.get(grading)?.get(key) ?? (await run(grading, typed, typed.length))[0];
}

/** The turn that follows the first `playFrom` lines, and each one after it. */
function run(grading: Grading, lines: string[], playFrom: number): Promise<Turn[]> {
  const steps = stepsFor(grading, MAIN);
  return grading.runner!.run(JSON.stringify(lines), { steps }, (session) => {
    session.restart({ playFrom });
    session.type(lines);
    const { events, fault } = session.call(MAIN, [[]]);
    const turns = byTurn([...session.loadEvents, ...events]).map((each): Turn => ({
      events: shown(each),
      wantsInput: true,
    }));
    const last = turns.at(-1)!;
    last.wantsInput = fault?.kind === "input";
    if (fault && !last.wantsInput && fault.kind !== "exit")
      last.problem = explain(grading, fault, session.mark.called).problem;
    return turns;
  });
}

function byTurn(events: Event[]): Event[][] {
  const turns: Event[][] = [[]];
  for (const event of events) {
    if (event[0] === "typed" && event !== events[0]) turns.push([]);
    turns.at(-1)!.push(event);
  }
  return turns;
}

/** Joins prints of one kind, which saves the page an element for each character of a board. */
function shown(events: Event[]): Event[] {
  const joined: Event[] = [];
  let debugLength = 0;
  for (const [kind, text] of events) {
    if (joined.at(-1)?.[0] !== kind) joined.push([kind, ""]);
    const isCut = kind === "debug" && (debugLength += text.length) > LIMITS.outputCharacters;
    joined.at(-1)![1] += text + (kind === "typed" ? "\n" : isCut ? CUT : "");
  }
  return joined;
}
