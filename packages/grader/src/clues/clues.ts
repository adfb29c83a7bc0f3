// Picks the facts that matter most for each kind of failure.
import { textOf } from "@gridbook/common";
import { isRunaway } from "@gridbook/sandbox";
import { slipsIn, type Program } from "@gridbook/source";
import { causeOf } from "./causes";
import { cellClues, outsideClues, storeClues } from "./cells";
import { errorClues, oddReadClues } from "./errors";
import { type Evidence, exitOf, type Finding, type Findings, found } from "./facts";
import { loopClues } from "./loops";
import { returnClues, unreadClues, unrunClues } from "./results";
import { inputClues, outputClues } from "./talk";

type Finder = (evidence: Evidence) => Findings;

export const MAX_CLUES = 2;

const listed = (findings: Findings): Finding[] => [findings ?? []].flat();

function findersFor({ failure, call, trace }: Evidence): Finder[] {
  const { fault } = call.outcome;
  if (isRunaway(failure.kind)) return [loopClues];
  if (failure.kind === "output")
    return [
      oddReadClues,
      (all): Finding[] => listed(outputClues(all)).toSpliced(1, 0, ...listed(unrunClues(all))),
    ];
  if (fault) return fault.kind === "input" ? [inputClues] : [errorClues, oddReadClues];
  const isAboutArgument = call.before.some(
    (_, index) => call.paramAt(index) === failure.place?.name,
  );
  const givesNothing = exitOf(trace)?.exit!.value.text === "undefined";
  if (isAboutArgument)
    return [
      oddReadClues,
      outsideClues,
      failure.place!.path.length > 0 ? cellClues : storeClues,
      unreadClues,
      unrunClues,
    ];
  if (givesNothing && !failure.values) return [oddReadClues, outsideClues, storeClues, unrunClues];
  return givesNothing
    ? [oddReadClues, returnClues, unrunClues]
    : [oddReadClues, cellClues, unreadClues, returnClues, unrunClues];
}

function slipClues({ trace }: Evidence, { files }: Program): Finding[] {
  return files.flatMap(slipsIn).flatMap(({ at, words }) => {
    const step = trace.steps.find(
      ({ site }) => site.at.file === at.file && site.at.line <= at.line && at.line <= site.lastLine,
    );
    return step ? [found("slip", words, step, at)] : [];
  });
}

export function cluesFrom(evidence: Evidence, program: Program): Finding[] {
  const all = [
    ...slipClues(evidence, program),
    ...findersFor(evidence).flatMap((find) => listed(find(evidence))),
  ];
  const cause = all.length > 0 && causeOf(evidence.trace, all[0]);
  if (cause) all.splice(1, 0, cause);
  const texts = all.map((clue) => textOf(clue));
  return all.filter((_, index) => texts.indexOf(texts[index]) === index).slice(0, MAX_CLUES);
}
