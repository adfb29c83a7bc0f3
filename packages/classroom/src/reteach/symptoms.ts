// Reduces a report to its distinct symptoms, each with a key that is the same for the same behaviour.
import { isSameLine, textOf, type Location } from "@gridbook/common";
import type { CheckResult, Failure, Report } from "@gridbook/feedback/report";
import { runHashOf } from "../results/output";

export interface Symptom {
  key: string;
  /** The functions that it costs points in. None if nothing in the file could run. */
  names: string[];
  check: CheckResult;
  /** Where to look in the student's file. */
  at?: Location;
}

const withoutNumbers = (text: string): string => text.replace(/\d+(\.\d+)?/g, "#");

/** What the code did, without what differs between two ways of writing it: lines and names. */
function behaviourOf(failure: Failure): unknown {
  const { kind, cause, call, typed, grids, tables, values, transcript } = failure;
  if (kind === "error") return [kind, call, cause];
  // With the same seed, two programs still make different draws, and so other counts.
  if (kind === "other") return [kind, withoutNumbers(textOf(failure))];
  if (transcript) return [kind, transcript.yours, transcript.expected];
  return [kind, call, typed, grids, tables, values?.yours];
}

function keyOf({ id, hint, failure }: CheckResult): string {
  // By its text, since an author may give one hint a different id under each function.
  if (hint) return runHashOf(textOf(hint));
  const { kind, cause = "" } = failure!;
  if (kind === "syntax" || kind === "missing") return runHashOf(kind, cause);
  return runHashOf(id, JSON.stringify(behaviourOf(failure!)));
}

export function symptomsOf({ functions, problem }: Report): Symptom[] {
  if (problem) {
    const failure = { kind: "syntax" as const, words: problem.words };
    const check = { ...functions[0].checks[0], failure };
    return [{ key: runHashOf(problem.kind), names: [], check, at: problem.at }];
  }
  const symptoms: (Symptom & { pointsAt?: Location })[] = [];
  for (const { name, checks, at } of functions) {
    const failed = checks.filter(({ failure }) => failure);
    const diagnosed = failed.filter(({ hint }) => hint);
    for (const check of diagnosed.length > 0 ? diagnosed : failed.slice(0, 1)) {
      const key = keyOf(check);
      const pointsAt = check.clues?.[0].at ?? check.failure!.at;
      // Failures of two functions that lead to one line are one mistake, in a helper of both.
      const same = symptoms.find(
        (each) =>
          each.key === key || (isSameLine(each.pointsAt, pointsAt) && !each.names.includes(name)),
      );
      const place = pointsAt ?? check.methods?.[0].at ?? at;
      if (!same) symptoms.push({ key, names: [name], check, at: place, pointsAt });
      else if (!same.names.includes(name)) same.names.push(name);
    }
  }
  return symptoms;
}
