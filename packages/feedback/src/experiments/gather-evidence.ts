// The signs in the trace's clues and in the trials of changes.
import { isSameLine, plural, say, type Words } from "@gridbook/common";
import { locationOf, lintFindingsIn } from "@gridbook/source";
import { isOfAnotherType } from "../clues/values";
import type { Clue, Failure } from "../report/report";
import { isTest } from "./mutator";
import type { ExperimentResult } from "./experiment";
import { sightingsIn } from "./probe-evidence";
import { doubt, experiment, partOf, type Evidence } from "./evidence";
import { type Mutant, isStatement, locationOfChange } from "./mutation-sites";
import type { MutantScore } from "./mutant-score";

const CERTAIN: Clue["kind"][] = ["slip", "copy", "alias", "unread", "await"];

/** A part that its line has twice comes with what is round it. */
function clearPartOf({ spot: { file, parent }, part }: Mutant): Mutant["part"] {
  const [before, after] = [file.code.slice(0, part.start), file.code.slice(part.end)];
  const rest = `${before.slice(before.lastIndexOf("\n") + 1)}\n${after.split("\n", 1)}`;
  const isTwice = rest.includes(file.code.slice(part.start, part.end));
  return isTwice && parent.type.endsWith("Expression") ? parent : part;
}

function trialSigns(
  { change, mended, broken, nearer, altered, mendsAll, failing, passing }: MutantScore,
  isSample?: boolean,
): Evidence[] {
  if (failing === 0) return [];
  const [at, part] = [locationOfChange(change), partOf(change.spot, clearPartOf(change))];
  const sign = (
    kind: Evidence["kind"],
    strength: number | boolean | undefined,
    words?: Words,
  ): Evidence => ({
    ...{ kind, at, strength: Number(strength ?? 0) },
    clue: words && experiment(words),
  });
  const whole = say`Changing line ${at} alone makes every case ${isSample && "that was tried "}pass.${part && say` Look at ${part}.`}`;
  const share =
    failing === 1
      ? "the failing case"
      : `${mended < failing ? `${mended} of the` : "the"} ${failing} failing cases that it was tried on`;
  const harm = broken > 0 ? "though it breaks others" : "and breaks none";
  const partly = say`${doubt(at, part)} A small change there mends ${share}, ${harm}.`;
  // Always answering one way mends many cases where few pass.
  const kept = 1 - broken / (passing || 1);
  const moved = mended + altered;
  return [
    sign("mendsAll", mendsAll, whole),
    sign("mendsAllInPlace", mendsAll && !change.isAdded && !isStatement(change.spot), whole),
    sign("mendsMore", Math.min((mended - broken) / failing, mended / failing + kept - 1), partly),
    sign(
      "decides",
      isTest(change.spot) ? (mended / failing) * Math.sqrt(Math.max(kept, 0)) : 0,
      partly,
    ),
    sign(
      "comesNearer",
      (nearer - broken) / failing,
      say`${doubt(at, part)} A small change there brings ${plural(nearer, "failing case")} nearer to what is expected.`,
    ),
    sign("sways", moved / Math.sqrt(failing * (moved + broken) || 1)),
  ];
}

function clueSigns(clue: Clue, failure: Failure): Evidence[] {
  const sign = (kind: Evidence["kind"]): Evidence => ({ kind, at: clue.at, strength: 1, clue });
  if (CERTAIN.includes(clue.kind)) return [sign("certain")];
  if (clue.kind !== "origin") return clue.kind === "stand-in" ? [] : [sign("stops")];
  if (failure.excerpt) return [sign("badValue")];
  return [sign("made"), ...(isOfAnotherType(failure) ? [sign("madeOdd")] : [])];
}

/** A slip in an earlier call of the test is in no trace, but the probes have seen its line run. */
function slipSigns({ cases }: ExperimentResult): Evidence[] {
  const spots = [...(cases.find(({ failure }) => failure)?.spots ?? [])];
  return [...new Set(spots.map(({ file }) => file))]
    .flatMap(lintFindingsIn)
    .filter(({ at }) => spots.some(({ node }) => isSameLine(locationOf(node), at)))
    .map(({ at, words }) => ({ kind: "certain", at, strength: 1, clue: { kind: "slip", words } }));
}

export function gatherEvidence(
  findings: ExperimentResult,
  failure: Failure,
  clues: Clue[],
): Evidence[] {
  return [
    ...clues.flatMap((clue) => clueSigns(clue, failure)),
    ...findings.trials.flatMap((trial) => trialSigns(trial, findings.isSample)),
    ...sightingsIn(findings),
    ...slipSigns(findings),
  ].filter(({ strength }) => strength > 0);
}
