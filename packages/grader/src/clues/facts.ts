// The words that clues share.
import { clip, code, isSameLine, listOf, say, type Words } from "@gridbook/common";
import type { Miss, Site, Step, Trace } from "@gridbook/sandbox";
import type { Call } from "../explain/call";
import type { Clue, Failure } from "../report";

export interface Evidence {
  trace: Trace;
  failure: Failure;
  /** The call that was traced. */
  call: Call;
}

/** A clue, with the step to jump to, and the read that it says is at fault. */
export type Finding = Clue & { step?: Step; miss?: Miss };

export type Findings = Finding | Finding[] | undefined;

/** ", when `r` was 1 and `c` was 2", for the plain values that the step mentions. */
export function circumstances(step: Step, lead = ", when", except?: string): Words {
  const facts = step.site.mentions.flatMap((name) => {
    const { text } = step.values.get(name) ?? {};
    return text === undefined || name === except ? [] : [say`${code(name)} was ${clip(text, 24)}`];
  });
  return facts.length > 0 ? say`${lead} ${listOf(facts.slice(0, 4))}` : [];
}

/** The step, in the same call, that last gave a variable its value. */
export function lastStore(from: Step, name: string): Step | undefined {
  for (let step = from.previous; step; step = step.previous) {
    const isDeclaration = step.site.kind === "statement" && !step.site.variables.includes(name);
    if (step.site.targets.includes(name) || isDeclaration) return step;
  }
  return undefined;
}

/** "`n` was last set on line 5, when `r` was 1". A bare `n++` borrows the values of its `if`. */
export function describeStore(step: Step, name: string): Words {
  const own = circumstances(step, ", when", name);
  const guard = step.previous?.site.kind === "if" && circumstances(step.previous, ", when", name);
  return say`${code(name)} was last set on line ${step.site.at}${own.length > 0 ? own : guard}.`;
}

export const found = (
  kind: Clue["kind"],
  words: Words,
  step: Step,
  at = step.site.at,
  miss?: Miss,
): Finding => ({ kind, step, at, miss, words });

/** The step at which the traced call itself ended, if it did. */
export const exitOf = ({ steps }: Trace): Step | undefined =>
  steps.findLast(({ exit, caller }) => exit && !caller);

/** The `if`s and loops around a site, innermost first. A loop is around itself. */
export function surroundings({ map }: Trace, site: Site): Site[] {
  const around = site.kind === "loop" ? [site] : [];
  for (let at = site; at.parent !== undefined;) around.push((at = map.sites[at.parent]));
  return around;
}

/** "Line 5", or "Line 5, called from line 9," */
export function lineOf({ site: { at }, caller }: Step): Words {
  const from = caller?.site.at ?? at;
  return say`Line ${at}${!isSameLine(from, at) && say`, called from line ${from},`}`;
}

export interface Range {
  loop: Site;
  step: Step;
  values: number[];
  words: Words;
}

/** The values that each counting loop's variable had in its body. */
export function loopRanges(trace: Trace): Range[] {
  const seen = new Map<Site, { step: Step; values: Set<number> }>();
  for (const step of trace.steps) {
    for (const loop of surroundings(trace, step.site)) {
      const value = Number(step.values.get(loop.counter ?? "")?.text);
      if (Number.isNaN(value)) continue;
      const known = seen.get(loop) ?? { step, values: new Set<number>() };
      if (step.site === loop || known.step.site !== loop) known.step = step;
      seen.set(loop, known.values.add(value) && known);
    }
  }
  return [...seen]
    .map(([loop, { step, values }]) => {
      const [least, most] = [Math.min(...values), Math.max(...values)];
      const span = least === most ? `was only ever ${least}` : `went from ${least} to ${most}`;
      return {
        loop,
        step,
        values: [...values],
        words: say`${code(loop.counter!)} ${span} in the loop on line ${loop.at}`,
      };
    })
    .sort((a, b) => a.loop.at.line - b.loop.at.line);
}

/** What the loops covered, and the one most likely to have left out `path`. */
export function coverage(
  trace: Trace,
  path: number[],
): { words: Words; suspect: Range } | undefined {
  const ranges = loopRanges(trace).slice(0, 2);
  if (ranges.length === 0) return undefined;
  const isOffset = ranges.some(({ values }) => values.some((value) => value < 0));
  const short = isOffset ? undefined : ranges.find(({ values }, at) => !values.includes(path[at]));
  const suspect = short ?? ranges.toSorted((a, b) => a.values.length - b.values.length)[0];
  return { suspect, words: say`${listOf(ranges.map(({ words }) => words))}.` };
}
