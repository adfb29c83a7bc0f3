// Gathers all the evidence about one failure, for choose-lead.ts to weigh. It comes from the clues
// of the trace, the scores of the mutants, the probes, and the lint findings in the source.
import { isSameLine, plural, say, type Words } from "@gridbook/common";
import { locationOf, lintFindingsIn } from "@gridbook/source";
import { isOfAnotherType } from "../clues/wrong-part";
import type { Clue, Failure } from "../report/report";
import { askIfRight, type Evidence, experimentClue, quote } from "./evidence";
import type { ExperimentResult } from "./experiment";
import type { MutantScore } from "./mutant-score";
import {
  codeAt,
  type CodeRange,
  isCondition,
  isStatement,
  locationOfMutant,
  type Mutant,
} from "./mutation-sites";
import { probeEvidence } from "./probe-evidence";

/** The kinds of clue that name a mistake, and not just a place where one shows. */
const CERTAIN_CLUES: Clue["kind"][] = ["slip", "copy", "alias", "unread", "await"];

export function gatherEvidence(
  result: ExperimentResult,
  failure: Failure,
  clues: Clue[],
): Evidence[] {
  return [
    ...clues.flatMap((clue) => clueEvidence(clue, failure)),
    ...result.scores.flatMap((score) => mutantEvidence(score, result.isSample)),
    ...probeEvidence(result),
    ...lintEvidence(result),
  ].filter(({ strength }) => strength > 0);
}

function clueEvidence(clue: Clue, failure: Failure): Evidence[] {
  return kindsOfEvidenceIn(clue, failure).map((kind) => ({ kind, at: clue.at, strength: 1, clue }));
}

function kindsOfEvidenceIn({ kind }: Clue, failure: Failure): Evidence["kind"][] {
  if (CERTAIN_CLUES.includes(kind)) return ["certain"];
  // This clue names a whole function, and no line within it.
  if (kind === "stand-in") return [];
  if (kind !== "origin") return ["stops"];
  if (failure.excerpt) return ["badValue"];
  return isOfAnotherType(failure) ? ["made", "madeOdd"] : ["made"];
}

function mutantEvidence(score: MutantScore, isSample?: boolean): Evidence[] {
  const { mutant, mended, broken, nearer, altered, mendsAll, failing, passing } = score;
  if (failing === 0) return [];

  const at = locationOfMutant(mutant);
  const part = quote(mutant.site, unambiguousPartOf(mutant));
  const mendsAllWords = say`Changing line ${at} alone makes every case ${isSample && "that was tried "}pass.${part && say` Look at ${part}.`}`;
  const harm = broken > 0 ? "though it breaks others" : "and breaks none";
  const mendsSomeWords = say`${askIfRight(at, part)} A small change there mends ${mendedCases(score)}, ${harm}.`;
  const nearerWords = say`${askIfRight(at, part)} A small change there brings ${plural(nearer, "failing case")} nearer to what is expected.`;

  const isInPlace = !mutant.addsCode && !isStatement(mutant.site);
  // Where few cases pass, a mutant that always gives one answer mends more than it breaks. So the
  // share of the passing cases that it keeps counts too, and not only their number.
  const mendedShare = mended / failing;
  const keptShare = 1 - broken / (passing || 1);
  const netGain = Math.min((mended - broken) / failing, mendedShare + keptShare - 1);
  const control = isCondition(mutant.site) ? mendedShare * Math.sqrt(Math.max(keptShare, 0)) : 0;
  const moved = mended + altered;

  const evidence = (kind: Evidence["kind"], strength: number, words?: Words): Evidence => ({
    kind,
    at,
    strength,
    clue: words && experimentClue(words),
  });
  return [
    evidence("mendsAll", Number(mendsAll), mendsAllWords),
    evidence("mendsAllInPlace", Number(mendsAll && isInPlace), mendsAllWords),
    evidence("mendsMore", netGain, mendsSomeWords),
    evidence("decides", control, mendsSomeWords),
    evidence("comesNearer", (nearer - broken) / failing, nearerWords),
    evidence("sways", moved / Math.sqrt(failing * (moved + broken) || 1)),
  ];
}

function mendedCases({ mended, failing }: MutantScore): string {
  if (failing === 1) return "the failing case";
  const howMany = mended < failing ? `${mended} of the` : "the";
  return `${howMany} ${failing} failing cases that it was tried on`;
}

/** If the line has the altered part twice, the expression round it shows which one is meant. */
function unambiguousPartOf({ site, part }: Mutant): CodeRange {
  const { file, parent } = site;
  const lineStart = file.code.slice(0, part.start).lastIndexOf("\n") + 1;
  const before = file.code.slice(lineStart, part.start);
  const [after] = file.code.slice(part.end).split("\n", 1);
  const isTwice = `${before}\n${after}`.includes(codeAt(site, part));
  return isTwice && parent.type.endsWith("Expression") ? parent : part;
}

/** The trace covers one call. The probes also see a lint finding whose line ran in an earlier call of the test. */
function lintEvidence({ cases }: ExperimentResult): Evidence[] {
  const firstFailing = cases.find(({ failure }) => failure);
  if (!firstFailing) return [];
  const sites = [...firstFailing.sites];
  return [...new Set(sites.map(({ file }) => file))]
    .flatMap(lintFindingsIn)
    .filter(({ at }) => sites.some(({ node }) => isSameLine(locationOf(node), at)))
    .map(({ at, words }) => ({ kind: "certain", at, strength: 1, clue: { kind: "slip", words } }));
}
