// Gathers all the evidence about one failure, for weigh.ts to add up. It comes from the clues
// of the trace, the scores of the mutants, and the probes.
import { code, isSameLine, listOf, type Part, say, type Words } from "@gridbook/common";
import { isOfAnotherType } from "../clues/wrong-part";
import type { Clue, Failure } from "../report/report";
import { type Evidence, experimentClue, quote } from "./evidence";
import type { ExperimentResult } from "./experiment";
import type { MutantScore } from "./mutant-score";
import {
  codeAt,
  type CodeRange,
  isStatement,
  locationOfMutant,
  type Mutant,
} from "./mutation-sites";
import { probeEvidence } from "./probe-evidence";

export function gatherEvidence(
  result: ExperimentResult,
  failure: Failure,
  clues: Clue[],
): Evidence[] {
  return [
    ...clues.flatMap((clue) => clueEvidence(clue, failure)),
    ...withoutBentCalls(result.scores).flatMap((score) => mutantEvidence(score, result)),
    ...probeEvidence(result),
  ].filter(({ strength }) => strength > 0);
}

function clueEvidence(clue: Clue, failure: Failure): Evidence[] {
  return kindsOfEvidenceIn(clue, failure).map((kind) => ({ kind, at: clue.at, strength: 1, clue }));
}

function kindsOfEvidenceIn({ kind }: Clue, failure: Failure): Evidence["kind"][] {
  // These are about a whole function, and no line within it.
  if (kind === "stand-in" || kind === "end") return [];
  if (kind !== "origin") return ["stops"];
  if (failure.excerpt) return ["badValue"];
  return isOfAnotherType(failure) ? ["made", "madeOdd"] : ["made"];
}

function mutantEvidence(score: MutantScore, { cases, isSample }: ExperimentResult): Evidence[] {
  const { mutant, mended, broken, nearer, altered, mendsAll, failing } = score;
  if (failing === 0) return [];

  const at = locationOfMutant(mutant);
  const part = quote(mutant.site, unambiguousPartOf(mutant));
  const mendsAllWords = describeMend(
    mutant,
    say`every case ${isSample && "that was tried "}pass`,
    part,
  );

  const isInPlace = !mutant.addsCode && !isStatement(mutant.site);
  // Anything less than a whole mend by several changes says too little about one line.
  if (mutant.partners && !mendsAll) return [];
  const moved = mended + altered;
  // Another name or method may suit one check by luck. A text or an operator seldom does.
  const isExact = /^(Literal|TemplateLiteral|BinaryExpression)$/.test(mutant.site.node.type);
  const mendsCheck = !mendsAll && isInPlace && isExact && score.mendsTest(cases[0].test);

  const evidence = (kind: Evidence["kind"], strength: number, words?: Words): Evidence => ({
    kind,
    at,
    strength,
    clue: words && experimentClue(words),
  });
  return [
    evidence("mendsAll", Number(mendsAll), mendsAllWords),
    evidence("mendsAllInPlace", Number(mendsAll && isInPlace), mendsAllWords),
    evidence("mendsCheck", Number(mendsCheck), describeMend(mutant, say`this check pass`, part)),
    evidence("mendsMore", broken === 0 ? mended / failing : 0),
    evidence("comesNearer", (nearer - broken) / failing),
    evidence("altersFailures", moved / Math.sqrt(failing * (moved + broken) || 1)),
  ];
}

/** A call can be bent round a wrong helper, as by swapping its arguments. The mistake is then the helper's. */
function withoutBentCalls(scores: MutantScore[]): MutantScore[] {
  const mended = scores.filter(({ mendsAll }) => mendsAll).map(({ mutant }) => mutant.site.routine);
  return scores.filter(({ mutant: { site } }) => {
    if (site.node.type !== "CallExpression") return true;
    const helper = site.file.scopes.usesIn(site.node.callee)[0]?.declarations[0]?.value;
    return !helper || helper === site.routine || !mended.includes(helper);
  });
}

function describeMend(mutant: Mutant, effect: Words, part?: Part): Words {
  const { link, partners = [] } = mutant;
  const at = locationOfMutant(mutant);
  const others = partners.map(locationOfMutant).filter((other) => !isSameLine(other, at));
  const look = part && say` Look at ${part}.`;
  if (link === "move")
    return say`Moving line ${at} into another block makes ${effect}. When should it run?`;
  if (link === "else")
    return say`Should the ${code("if")} on line ${at} be tried when the one before it was true? Leaving it out then makes ${effect}.`;
  if (others.length === 0) return say`Changing line ${at} alone makes ${effect}.${look}`;
  const lines = listOf([at, ...others].map((line) => say`line ${line}`));
  if (link === "twin") return say`Making the same change on ${lines} makes ${effect}.${look}`;
  return say`Two changes, on ${lines}, make ${effect}.${part && say` Start with ${part}.`}`;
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
