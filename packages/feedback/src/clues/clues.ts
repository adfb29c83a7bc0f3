// A clue is a fact about one line, found in the trace of a failing call. This file lists the
// functions that find clues, and the order in which they are asked.
//
// To add a clue:
//   1. Write a `ClueFinder`. `lostValue` in oddities.ts is one to copy, and traced-failure.ts has
//      what it is given and what it returns.
//   2. List it in `findersFor`, under each kind of failure that it can explain. Only the first
//      `MAX_CLUES` that are found are shown, so its place in the list matters.
//   3. Give it one of the kinds of `Clue` in report/report.ts. If that is among the known causes in
//      experiments/choose-lead.ts, the clue becomes the lead.
import { isSameLine } from "@gridbook/common";
import { isRunaway } from "@gridbook/sandbox";
import { lintFindingsIn, type Program } from "@gridbook/source";
import { ignoredArgument, missingArgument, missingCallback } from "./arguments";
import { missingAwait } from "./awaits";
import { madeNaN, missingName, unlikeComparison } from "./bad-values";
import { errorClues, oddRead } from "./errors";
import { loopClue } from "./loops";
import {
  lostValue,
  sameArrays,
  sameRows,
  strayWrite,
  swallowedError,
  unreadInput,
  writeToInput,
} from "./oddities";
import { inputClue, outputClue } from "./output";
import {
  emptyReturn,
  lostReturn,
  missingReturn,
  returnedArgument,
  returnedError,
  silentCallback,
  wrongKindOfNothing,
} from "./returns";
import { clueAt, isOn, type TracedClue, type TracedFailure } from "./traced-failure";
import { originClue } from "./values";

/** Gives undefined if the trace does not show what it looks for. */
type ClueFinder = (traced: TracedFailure) => TracedClue | TracedClue[] | undefined;

export const MAX_CLUES = 2;

/** With no result and only one thing to change, a function is meant to change that in other cases. */
const worksInPlace = ({ returned, args }: TracedFailure["call"]): boolean =>
  returned === undefined && args.filter((arg) => Object(arg) === arg).length === 1;

/** A value that never arrived may stop a call with an error, or may only spoil its result. */
const OF_MISSING_VALUES: ClueFinder[] = [
  missingAwait,
  unreadInput,
  missingName,
  missingArgument,
  missingCallback,
];

/** The most telling come first. */
function findersFor({ failure, call }: TracedFailure): ClueFinder[] {
  if (isRunaway(failure.kind)) return [missingAwait, swallowedError, lostValue, loopClue];
  if (failure.kind === "changed-input" && !worksInPlace(call)) return [writeToInput, originClue];
  if (failure.cause === "same") return [returnedArgument];
  if (failure.cause === "unthrown") return [missingAwait, swallowedError, returnedError];
  if (failure.kind === "output")
    return [
      missingAwait,
      missingName,
      sameArrays,
      sameRows,
      lostValue,
      madeNaN,
      unlikeComparison,
      swallowedError,
      oddRead,
      outputClue,
    ];
  // The call did not come to its end.
  if (call.outcome.fault) return [...OF_MISSING_VALUES, inputClue, errorClues];
  // The call ended, and a value is wrong.
  return [
    ...OF_MISSING_VALUES,
    ignoredArgument,
    sameArrays,
    sameRows,
    lostValue,
    swallowedError,
    wrongKindOfNothing,
    lostReturn,
    silentCallback,
    madeNaN,
    unlikeComparison,
    oddRead,
    strayWrite,
    missingReturn,
    emptyReturn,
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
  const all = [...lintClues(traced, program), ...clues];
  // A second clue about the same line would only say it again.
  const isNew = (clue: TracedClue, index: number): boolean =>
    !all.slice(0, index).some(({ kind, at }) => kind === "name" && isSameLine(at, clue.at));
  return all.filter(isNew).slice(0, MAX_CLUES);
}
