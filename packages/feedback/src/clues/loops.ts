// The clue for a call that never ends: which loop or recursion it is, and what changes in it.
import { code, listOf, type Phrase, say, textOf, type Words } from "@gridbook/common";
import { isSame, type Site, type Step, Thing, type Trace, textOfValue } from "@gridbook/sandbox";
import { circumstances, describeMiss, shortText } from "./phrases";
import { callStackOf, clueAt, type TracedClue, type TracedFailure } from "./traced-failure";

/** Fewer turns, calls or writes than this are no sign that something goes on for ever. */
const MANY = 30;
/** A trace may have cut a text that is longer than this. */
const LONG_TEXT = 500;

export function loopClue({ trace }: Pick<TracedFailure, "trace">): TracedClue | undefined {
  if (!trace.last) return undefined;
  const stack = callStackOf(trace.last);
  return (
    repeatedCallClue(trace, stack) ??
    recursionClue(stack) ??
    endlessLoopClue(trace, stack) ??
    stoppedClue(trace, trace.last)
  );
}

/** A call is made again, with the same arguments, while it is still under way. */
function repeatedCallClue({ map }: Trace, stack: Step[]): TracedClue | undefined {
  if (stack.length < MANY) return undefined;
  const underWay = new Set<string>();
  for (const { site, first, caller } of stack.toReversed()) {
    const { name, params } = map.routines[site.owner];
    const values = params.map((param) => first?.values.get(param));
    // A trace keeps only the start of a long text, so two of those cannot be compared.
    if (values.some((value) => typeof value === "string" && value.length > LONG_TEXT)) continue;
    const identities = values.map((value) =>
      value instanceof Thing ? value.id : textOfValue(value, 0, Infinity),
    );
    const key = JSON.stringify([site.owner, identities]);
    // A callback's arguments are only part of what it depends on.
    if (name && caller && underWay.has(key)) {
      const args = values.map((value, at) =>
        value instanceof Thing ? params[at] : shortText(value),
      );
      const words = say`Line ${caller.site.at} calls ${code(`${name}(${args.join(", ")})`)} while that very call is still under way, and so the calls go round for ever. What should have stopped it from being made again?`;
      return clueAt("repeat", words, caller);
    }
    underWay.add(key);
  }
  return undefined;
}

function recursionClue([, ...callers]: Step[]): TracedClue | undefined {
  const repeats = callers.filter(({ site }) => site === callers[0].site).reverse();
  if (repeats.length < MANY) return undefined;
  const latest = repeats[repeats.length - 1];
  const atFirst = circumstances(repeats[0], " At first");
  const isUnchanged = textOf(atFirst) === textOf(circumstances(latest, " At first"));
  const progress = isUnchanged
    ? say`${atFirst}, and the latest call is just the same. What should have stopped it from being made again?`
    : say`${atFirst}${circumstances(latest, ", and by then")}.`;
  const words = say`Line ${latest.site.at} was still calling, ${repeats.length} calls deep.${atFirst.length > 0 && progress}`;
  return clueAt("loop", words, repeats[1]);
}

/** Of all the loops that were under way, the one that has taken the most turns. */
function endlessLoopClue(trace: Trace, stack: Step[]): TracedClue | undefined {
  const longest = stack
    .flatMap((step) =>
      loopsAround(trace, step.site).map((loop) => ({ loop, turns: turnsOf(trace, loop, step) })),
    )
    .sort((a, b) => b.turns.length - a.turns.length)
    .at(0);
  if (!longest || longest.turns.length < MANY) return undefined;

  const { loop, turns } = longest;
  const facts = loop.mentions.flatMap((name) => describeVariable(name, turns));
  const variables = facts.length > 0 && say` ${listOf(facts)}.`;
  const writes = describeStrayWrites(trace, loop, turns);
  const condition = describeCondition(loop, facts.length > 0);
  const words = say`The loop on line ${loop.at} was still going after ${turns.length} turns.${variables}${writes}${condition}`;
  return clueAt("loop", words, turns[1]);
}

/** With no loop or recursion to blame, all that can be said is where it was. */
function stoppedClue({ within }: Trace, last: Step): TracedClue {
  const inside = within && say`, inside ${code(within.routine.name)}`;
  const miss = last.misses.find(({ via }) => !via);
  const words = say`It was stopped on line ${last.site.at}${inside}${circumstances(last)}.${miss && say` ${describeMiss(miss)}.`}`;
  return clueAt("loop", words, last);
}

/** Innermost first. A loop counts as being around itself. */
function loopsAround({ map }: Trace, site: Site): Site[] {
  const around = [site];
  let { parent } = site;
  while (parent !== undefined) {
    around.push(map.sites[parent]);
    parent = map.sites[parent].parent;
  }
  return around.filter(({ kind }) => kind === "loop");
}

/** The first step of each turn of a loop, since the run last came into it. */
function turnsOf(trace: Trace, loop: Site, last: Step): Step[] {
  const turns: Step[] = [];
  let step: Step | undefined = last;
  while (step && loopsAround(trace, step.site).includes(loop)) {
    if (step.site === loop) turns.push(step);
    step = step.previous;
  }
  return turns.reverse();
}

/** A variable's sizes on the first turn and on the last, if it is a collection that has grown. */
function growthOf(name: string, turns: Step[]): { from: number; to: number } | undefined {
  const sizeAt = ({ values, time }: Step): number => {
    const value = values.get(name);
    return value instanceof Thing ? value.at(time).size : NaN;
  };
  const from = sizeAt(turns[0]);
  const to = sizeAt(turns[turns.length - 1]);
  return to > from ? { from, to } : undefined;
}

function describeVariable(name: string, turns: Step[]): Words[] {
  const growth = growthOf(name, turns);
  if (growth) return [say`${code(name)} keeps growing, from ${growth.from} to ${growth.to} items`];
  const values = turns.map((step) => step.values.get(name));
  const [first] = values;
  if (!turns[0].values.has(name) || first instanceof Thing) return [];
  if (values.every((value) => isSame(value, first)))
    return [say`${code(name)} is ${shortText(first)} on every turn`];
  return [say`${code(name)} has gone from ${shortText(first)} to ${shortText(values.at(-1))}`];
}

/** Writes past the end make an array grow. This is not said if the growth has been told already. */
function describeStrayWrites({ steps }: Trace, loop: Site, turns: Step[]): Phrase {
  const writes = steps
    .slice(turns[0].number)
    .filter(({ touches }) => touches.some(({ isWrite, isOutside }) => isWrite && isOutside));
  if (writes.length < MANY || loop.mentions.some((name) => growthOf(name, turns))) return undefined;
  const { at } = writes[writes.length - 1].site;
  return say` Line ${at} keeps writing to places that its array did not have.`;
}

function describeCondition(loop: Site, areVariablesTold: boolean): Phrase {
  if (loop.isEach) return undefined;
  if (loop.code === "" || loop.code === "true")
    return " Only a break or a return can end it, and none has.";
  return areVariablesTold ? undefined : say` ${code(loop.code)} was true every time.`;
}
