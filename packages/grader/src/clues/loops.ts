// Which loop never ends, and what does or does not change in it.
import { clip, code, listOf, say, type Words } from "@gridbook/common";
import type { Site, Step, Trace } from "@gridbook/sandbox";
import { describeMiss } from "./errors";
import { circumstances, type Evidence, type Findings, found, surroundings } from "./facts";

/** Fewer turns than this, or fewer calls, are no sign of a runaway. */
const MANY = 30;

/** The turns of a loop since the run last came into it. */
function turnsOf(trace: Trace, loop: Site, last: Step): Step[] {
  const turns: Step[] = [];
  for (
    let step: Step | undefined = last;
    step && surroundings(trace, step.site).includes(loop);
    step = step.previous
  )
    if (step.site === loop) turns.push(step);
  return turns.reverse();
}

const grows = (name: string, turns: Step[]): boolean =>
  turns[0].values.get(name)?.text === undefined &&
  Number(turns.at(-1)!.values.get(name)?.length) > Number(turns[0].values.get(name)?.length);

function course(name: string, turns: Step[]): Words[] {
  const values = turns.map((step) => step.values.get(name));
  const [first, last] = [values[0], values.at(-1)];
  if (!first || !last) return [];
  if (first.text === undefined)
    return grows(name, turns)
      ? [say`${code(name)} keeps growing, from ${first.length} to ${last.length} items`]
      : [];
  return values.every((value) => value?.text === first.text)
    ? [say`${code(name)} never changes: it is ${clip(first.text, 24)} on every turn`]
    : [say`${code(name)} has gone from ${clip(first.text, 24)} to ${clip(last.text ?? "", 24)}`];
}

export function loopClues({ trace }: Evidence): Findings {
  const stack: Step[] = [];
  for (let step = trace.last; step; step = step.caller) stack.push(step);
  const repeats = stack
    .slice(1)
    .filter(({ site }) => site === stack[1].site)
    .reverse();
  if (repeats.length >= MANY) {
    const [first, last] = [repeats[0], repeats.at(-1)!];
    const [before, after] = [
      circumstances(first, " At first"),
      circumstances(last, ", and by then"),
    ];
    const words = say`Line ${last.site.at} was still calling, ${repeats.length} calls deep.${before.length > 0 && say`${before}${after}.`}`;
    return found("loop", words, repeats[1]);
  }

  const [{ loop, turns } = { loop: undefined, turns: [] }] = stack
    .flatMap((step) =>
      surroundings(trace, step.site)
        .filter(({ kind }) => kind === "loop")
        .map((loop) => ({ loop, turns: turnsOf(trace, loop, step) })),
    )
    .sort((a, b) => b.turns.length - a.turns.length);
  if (loop && turns.length >= MANY) {
    const facts = loop.mentions.flatMap((name) => course(name, turns));
    const added = trace.steps
      .slice(turns[0].number)
      .flatMap(({ touches }) => touches)
      .filter(({ isWrite, isOutside }) => isWrite && isOutside);
    const grower =
      added.length >= MANY && !loop.mentions.some((name) => grows(name, turns))
        ? added.at(-1)!.step
        : undefined;
    const growth =
      grower &&
      say` Line ${grower.site.at} writes past the end of an array on each turn, so that keeps growing.`;
    const isBare = !loop.isEach && ["", "true"].includes(loop.code);
    const still = isBare
      ? " Only a break or a return can end it, and none has."
      : facts.length === 0 && !loop.isEach
        ? say` ${code(loop.code)} was true every time.`
        : "";
    const words = say`The loop on line ${loop.at} was still going after ${turns.length} turns.${facts.length > 0 ? say` ${listOf(facts)}.` : ""}${growth}${still}`;
    return found("loop", words, turns[1]);
  }
  const [last] = stack;
  if (!last) return undefined;
  const inside = trace.within && say`, inside ${code(trace.within.routine.name)}`;
  const miss = last.misses.find(({ via }) => !via);
  const words = say`It was stopped on line ${last.site.at}${inside}${circumstances(last)}.${miss ? say` ${describeMiss(miss)}.` : ""}`;
  return found("loop", words, last);
}
