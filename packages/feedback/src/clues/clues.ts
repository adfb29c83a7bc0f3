// The facts of one traced call that bear on its failure, the most telling first.
import { isRunaway } from "@gridbook/sandbox";
import { lintFindingsIn, type Program } from "@gridbook/source";
import { missingAwait } from "./awaits";
import { errorClues, lostReturn, missingReturn, oddRead } from "./errors";
import { type Evidence, type Finding, type Findings, found, isOn } from "./facts";
import { loopClue } from "./loops";
import {
  lostValue,
  sameArrays,
  sameRows,
  strayWrite,
  swallowedError,
  unreadInput,
} from "./oddities";
import { inputClue, outputClue } from "./output";
import { originClue } from "./values";

type Finder = (evidence: Evidence) => Findings;

export const MAX_CLUES = 2;

function findersFor({ failure, call }: Evidence): Finder[] {
  if (isRunaway(failure.kind)) return [swallowedError, lostValue, loopClue];
  if (failure.kind === "output")
    return [sameArrays, lostValue, swallowedError, oddRead, outputClue];
  if (call.outcome.fault) return [unreadInput, inputClue, errorClues];
  return [
    unreadInput,
    sameArrays,
    sameRows,
    lostValue,
    swallowedError,
    lostReturn,
    oddRead,
    strayWrite,
    missingReturn,
    originClue,
  ];
}

function slipClues({ trace }: Evidence, { files }: Program): Finding[] {
  return files.flatMap(lintFindingsIn).flatMap(({ at, words }) => {
    const step = trace.steps.find((each) => isOn(each, at));
    return step ? [found("slip", words, step, at)] : [];
  });
}

export function cluesFrom(evidence: Evidence, program: Program): Finding[] {
  const traced = [missingAwait, ...findersFor(evidence)].flatMap((find) => find(evidence) ?? []);
  return [...slipClues(evidence, program), ...traced].slice(0, MAX_CLUES);
}
