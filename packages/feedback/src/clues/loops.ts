// Which loop never ends, and what does or does not change in it.
import { code, listOf, say, textOf, type Words } from "@gridbook/common";
import { isSame, type Site, type Step, textOfValue, Thing, type Trace } from "@gridbook/sandbox";
import { describeMiss } from "./errors";
import {
  circumstances,
  type TracedFailure,
  type TracedClue,
  clueAt,
  surroundings,
} from "./traced-failure";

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

/** Its sizes on the first turn and on the last, if it is a thing that has grown. */
function growthOf(name: string, turns: Step[]): number[] | undefined {
  const sizes = [turns[0], turns.at(-1)!].map(({ values, time }) => {
    const value = values.get(name);
    return value instanceof Thing ? value.at(time).size : NaN;
  });
  return sizes[1] > sizes[0] ? sizes : undefined;
}

function course(name: string, turns: Step[]): Words[] {
  const values = turns.map((step) => step.values.get(name));
  const [first, last] = [values[0], values.at(-1)].map((value) => textOfValue(value, 0, 24));
  const growth = growthOf(name, turns);
  if (growth) return [say`${code(name)} keeps growing, from ${growth[0]} to ${growth[1]} items`];
  if (!turns[0].values.has(name) || values[0] instanceof Thing) return [];
  return values.every((value) => isSame(value, values[0]))
    ? [say`${code(name)} is ${first} on every turn`]
    : [say`${code(name)} has gone from ${first} to ${last}`];
}

export function loopClue({ trace }: TracedFailure): TracedClue | undefined {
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
    const isAgain = textOf(before) === textOf(circumstances(last, " At first"));
    const course = isAgain
      ? say`${before}, and the latest call is just the same. What should have stopped it from being made again?`
      : say`${before}${after}.`;
    const words = say`Line ${last.site.at} was still calling, ${repeats.length} calls deep.${before.length > 0 && course}`;
    return clueAt("loop", words, repeats[1]);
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
    const adding = trace.steps
      .slice(turns[0].number)
      .filter(({ touches }) => touches.some(({ isWrite, isOutside }) => isWrite && isOutside));
    const grower =
      adding.length >= MANY &&
      !loop.mentions.some((name) => growthOf(name, turns)) &&
      adding.at(-1)!;
    const growth =
      grower && say` Line ${grower.site.at} keeps writing to places that its array did not have.`;
    const isBare = !loop.isEach && ["", "true"].includes(loop.code);
    const still = isBare
      ? " Only a break or a return can end it, and none has."
      : facts.length === 0 && !loop.isEach
        ? say` ${code(loop.code)} was true every time.`
        : "";
    const words = say`The loop on line ${loop.at} was still going after ${turns.length} turns.${facts.length > 0 ? say` ${listOf(facts)}.` : ""}${growth}${still}`;
    return clueAt("loop", words, turns[1]);
  }
  const [last] = stack;
  if (!last) return undefined;
  const inside = trace.within && say`, inside ${code(trace.within.routine.name)}`;
  const miss = last.misses.find(({ via }) => !via);
  const words = say`It was stopped on line ${last.site.at}${inside}${circumstances(last)}.${miss ? say` ${describeMiss(miss)}.` : ""}`;
  return clueAt("loop", words, last);
}
