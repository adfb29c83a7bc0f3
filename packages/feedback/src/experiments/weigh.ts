// Where no cause is known, adds up each line's evidence into odds. The best line is named only if it
// stands out, since a wrong lead is worse than none. evidence.ts has the kinds and their weights.
import { groupBy } from "@gridbook/common";
import type { CheckResult } from "../report/report";
import { type Evidence, WEIGHTS } from "./evidence";

/** The share of all the odds that a line needs. A lower one names more lines, and more wrong ones. */
const MIN_SHARE = 0.45;
/** The odds that the mistake is on no line that ran, as when a line is missing. */
const ODDS_OF_NO_LINE = Math.exp(1.7);

/** A mutant that mends every case accounts for these, so beside one they are ignored. */
const SYMPTOMS: Evidence["kind"][] = ["fixedCondition", "stops"];

/** With one of these, the lead is shown even before the author's own hint. */
const CONCLUSIVE: Evidence["kind"][] = ["mendsAllInPlace", "mendsAll"];

const TELLING_ORDER = Object.keys(WEIGHTS);

export function likeliestLine(all: Evidence[]): CheckResult["suspect"] {
  const isMended = all.some(({ kind }) => kind === "mendsAll");
  const relevant = isMended ? all.filter(({ kind }) => !SYMPTOMS.includes(kind)) : all;
  const lines = [...groupBy(relevant, ({ at }) => `${at.file} ${at.line}`).values()]
    .map(strongestOfEachKind)
    .map((evidence) => ({ evidence, odds: oddsOf(evidence) }));

  const totalOdds = lines.reduce((sum, { odds }) => sum + odds, ODDS_OF_NO_LINE);
  const best = lines.sort((a, b) => b.odds - a.odds).at(0);
  const standsOut = best !== undefined && best.odds / totalOdds > MIN_SHARE;
  if (!standsOut) return undefined;

  const told = best.evidence.find(({ clue }) => clue);
  if (!told?.clue) return undefined;
  const isSure = CONCLUSIVE.includes(told.kind);
  return { ...told.clue, at: told.at, isSure };
}

/** Many mutants of one line say much the same, so each kind counts once. */
function strongestOfEachKind(evidence: Evidence[]): Evidence[] {
  return [...groupBy(evidence, ({ kind }) => kind).values()]
    .map((ofKind) => ofKind.reduce((best, each) => (each.strength > best.strength ? each : best)))
    .sort((a, b) => TELLING_ORDER.indexOf(a.kind) - TELLING_ORDER.indexOf(b.kind));
}

function oddsOf(evidence: Evidence[]): number {
  return Math.exp(evidence.reduce((sum, { kind, strength }) => sum + WEIGHTS[kind] * strength, 0));
}
