// The words that clues share.
import { code, isSameLine, listOf, say, type Words } from "@gridbook/common";
import type { Call } from "@gridbook/grader/front-end";
import { type Site, type Step, textOfValue, Thing, type Trace } from "@gridbook/sandbox";
import type { Clue, Failure } from "../report/report";

export interface TracedFailure {
  trace: Trace;
  failure: Failure;
  /** The call that was traced. */
  call: Call;
}

/** A clue, with the step to jump to. */
export type TracedClue = Clue & { step: Step };

export type FoundClues = TracedClue | TracedClue[] | undefined;

/** ", when `r` was 1 and `c` was 2", for the plain values that the step mentions. */
export function circumstances({ site, values }: Step, lead = ", when", except?: string): Words {
  const facts = site.mentions
    .filter((name) => name !== except && values.has(name) && !(values.get(name) instanceof Thing))
    .map((name) => say`${code(name)} was ${textOfValue(values.get(name), 0, 24)}`);
  return facts.length > 0 ? say`${lead} ${listOf(facts.slice(0, 4))}` : [];
}

export const clueAt = (
  kind: Clue["kind"],
  words: Words,
  step: Step,
  at = step.site.at,
): TracedClue => ({ kind, step, at, words });

/** The step at which the traced call itself ended, if it did. */
export const exitOf = ({ steps }: Trace): Step | undefined =>
  steps.findLast(({ exit, caller }) => exit && !caller);

/** The `if`s and loops around a site, innermost first. A loop is around itself. */
export function surroundings({ map }: Trace, site: Site): Site[] {
  const around = site.kind === "loop" ? [site] : [];
  for (let at = site; at.parent !== undefined;) around.push((at = map.sites[at.parent]));
  return around;
}

export const isOn = ({ site }: Step, at: Site["at"]): boolean =>
  site.at.file === at.file && site.at.line <= at.line && at.line <= site.lastLine;

/** "Line 5", or "Line 5, called from line 9," */
export function lineOf({ site: { at }, caller }: Step): Words {
  const from = caller?.site.at ?? at;
  return say`Line ${at}${!isSameLine(from, at) && say`, called from line ${from},`}`;
}
