// Chooses the lead: the one line that a student is told to look at. The first of these that applies wins:
//
//   1. A known cause, which the failing run itself has shown.
//   2. A change that mends every case.
//   3. A list of parameters that fits none of the tests' calls.
//   4. No line, if the failure's own words name one, or if nothing in the code handles the case.
//   5. The line with by far the most evidence against it, if the trace has something to say of it.
import { isSameLine } from "@gridbook/common";
import { lintFindingsIn, locationOf } from "@gridbook/source";
import type { CheckResult, Clue, Failure } from "../report/report";
import type { ExperimentResult } from "./experiment";
import { gatherEvidence } from "./gather-evidence";
import { likeliestLine } from "./weigh";

/** The kinds of clue that name a mistake, and not just a place where one shows. An earlier one can cause a later. */
const KNOWN_CAUSES: Clue["kind"][] = [
  "spoilt", // An input is overwritten.
  "slip", // The code cannot mean what it says, such as `if (x = 1)`.
  "await", // A promise is used as its value.
  "unread", // The Scanner that was given is never read.
  "name", // A field does not exist.
  "argument", // An argument is left out, or passed over.
  "alias", // Two names are for one array.
  "copy", // A change or a value is lost.
  "return", // An answer is never given back, or in the wrong form.
  "repeat", // A call repeats itself.
  "compare", // A comparison can come out only one way.
  "nan", // This is where NaN was made.
];

export function knownCauseAmong(clues: Clue[]): CheckResult["suspect"] {
  const [cause] = KNOWN_CAUSES.flatMap((kind) => clues.filter((clue) => clue.kind === kind));
  return cause && { ...cause, isSure: true };
}

export function chooseLead(
  experiment: ExperimentResult,
  failure: Failure,
  clues: Clue[],
  { misfit, isUnhandled }: { misfit?: Clue; isUnhandled: boolean },
): CheckResult["suspect"] {
  const known = knownCauseAmong(lintFindingsThatRan(experiment));
  if (known) return known;
  const likeliest = likeliestLine(gatherEvidence(experiment, failure, clues));
  if (likeliest?.isSure) return likeliest;
  if (misfit) return { ...misfit, isSure: false };
  const namesItsCause = failure.cause === "ReferenceError" || failure.cause === "member";
  const lacksCode = isUnhandled || clues.some(({ kind }) => kind === "end");
  return namesItsCause || lacksCode ? undefined : likeliest;
}

/** The trace covers one call. The probes also see a lint finding whose line ran in an earlier call of the test. */
function lintFindingsThatRan({ cases }: ExperimentResult): Clue[] {
  const sites = [...(cases.find(({ failure }) => failure)?.ran ?? [])];
  return [...new Set(sites.map(({ file }) => file))]
    .flatMap(lintFindingsIn)
    .filter(({ at }) => sites.some(({ node }) => isSameLine(locationOf(node), at)))
    .map(({ at, words }) => ({ kind: "slip", at, words }));
}
