// Weighs the signs against each line, and names one only if it stands out.
import { groupBy } from "@gridbook/common";
import type { CheckResult, Failure } from "../report/report";
import { type Evidence, WEIGHTS } from "./evidence";

/** The share of the whole likelihood that a line needs. A lower one names more lines, and more wrong ones. */
const LIKELY = 0.45;
/** Stands for the mistakes that no line which ran is the place of. */
const ELSEWHERE = Math.exp(1.7);

/** A change that mends every case explains these, so then they say nothing of their own. */
const SYMPTOMS: Evidence["kind"][] = [
  "fixedTest",
  "constantTest",
  "constantPart",
  "stops",
  "idle",
  "decides",
];

const ORDER = Object.keys(WEIGHTS);

/** The strongest of each kind, in the order in which they are told. */
const strongestOf = (signs: Evidence[]): Evidence[] =>
  [...groupBy(signs, ({ kind }) => kind).values()]
    .map((some) => some.reduce((best, sign) => (sign.strength > best.strength ? sign : best)))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

export function chooseLead(signs: Evidence[], { cause }: Failure): CheckResult["suspect"] {
  const isMended = signs.some(({ kind }) => kind === "mendsAll");
  const telling = signs.filter(({ kind }) => !isMended || !SYMPTOMS.includes(kind));
  const lines = [...groupBy(telling, ({ at }) => `${at.file} ${at.line}`).values()]
    .map(strongestOf)
    .map((own) => ({
      own,
      odds: Math.exp(own.reduce((sum, { kind, strength }) => sum + WEIGHTS[kind] * strength, 0)),
    }));
  const total = lines.reduce((sum, { odds }) => sum + odds, ELSEWHERE);
  const [best] = lines.sort((a, b) => b.odds - a.odds);
  const told = best?.odds / total > LIKELY ? best.own.find(({ clue }) => clue) : undefined;
  if (!told) return undefined;
  const isSure = told.kind === "certain" || told.kind.startsWith("mendsAll");
  // An unknown name stops every case that reaches it, so a weaker sign is only of the way there.
  if (cause === "ReferenceError" && !isSure) return undefined;
  return { ...told.clue!, at: told.at, isSure };
}
