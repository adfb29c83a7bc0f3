// A clue is a fact about one line, found in the trace of a failing call. This file lists the
// functions that find clues, and the order in which they are asked.
//
// To add a clue:
//   1. Write a `ClueFinder`. `lostValue` in oddities.ts is one to copy, and traced-failure.ts has
//      what it is given and what it returns.
//   2. List it in `findersFor`, under each kind of failure that it can explain. Only the first
//      `MAX_CLUES` that are found are shown, so its place in the list matters.
//   3. Give it one of the kinds of `Clue` in report/report.ts, whose comments say what each means.
import { isRunaway } from "@gridbook/sandbox";
import { lintFindingsIn, type Program } from "@gridbook/source";
import { missingAwait } from "./awaits";
import { errorClues, lostReturn, missingReturn, oddRead } from "./errors";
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
import { clueAt, isOn, type TracedClue, type TracedFailure } from "./traced-failure";
import { originClue } from "./values";

/** Gives undefined if the trace does not show what it looks for. */
type ClueFinder = (traced: TracedFailure) => TracedClue | TracedClue[] | undefined;

export const MAX_CLUES = 2;

/** The most telling come first. */
function findersFor({ failure, call }: TracedFailure): ClueFinder[] {
  if (isRunaway(failure.kind)) return [missingAwait, swallowedError, lostValue, loopClue];
  if (failure.kind === "output")
    return [missingAwait, sameArrays, lostValue, swallowedError, oddRead, outputClue];
  // The call did not come to its end.
  if (call.outcome.fault) return [missingAwait, unreadInput, inputClue, errorClues];
  // The call ended, and a value is wrong.
  return [
    missingAwait,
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

/** Mistakes that can be seen in the source alone. They are clues only if their line ran. */
function lintClues({ trace }: TracedFailure, { files }: Program): TracedClue[] {
  return files.flatMap(lintFindingsIn).flatMap(({ at, words }) => {
    const step = trace.steps.find((each) => isOn(each, at));
    return step ? [clueAt("slip", words, step, at)] : [];
  });
}

export function cluesFrom(traced: TracedFailure, program: Program): TracedClue[] {
  const clues = findersFor(traced).flatMap((find) => find(traced) ?? []);
  return [...lintClues(traced, program), ...clues].slice(0, MAX_CLUES);
}
