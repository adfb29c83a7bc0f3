// The facts of one traced call that bear on its failure, the most telling first.
import { isRunaway } from "@gridbook/sandbox";
import { lintFindingsIn, type Program } from "@gridbook/source";
import { missingAwait } from "./awaits";
import { errorClues, lostReturn, missingReturn, oddRead } from "./errors";
import {
  type TracedFailure,
  type TracedClue,
  type FoundClues,
  clueAt,
  isOn,
} from "./traced-failure";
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

type Finder = (traced: TracedFailure) => FoundClues;

export const MAX_CLUES = 2;

function findersFor({ failure, call }: TracedFailure): Finder[] {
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

function slipClues({ trace }: TracedFailure, { files }: Program): TracedClue[] {
  return files.flatMap(slipsIn).flatMap(({ at, words }) => {
    const step = trace.steps.find((each) => isOn(each, at));
    return step ? [clueAt("slip", words, step, at)] : [];
  });
}

export function cluesFrom(traced: TracedFailure, program: Program): TracedClue[] {
  const clues = [missingAwait, ...findersFor(traced)].flatMap((find) => find(traced) ?? []);
  return [...slipClues(traced, program), ...clues].slice(0, MAX_CLUES);
}
