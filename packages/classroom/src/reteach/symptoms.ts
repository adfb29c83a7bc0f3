// Reduces a report to its distinct symptoms, each with a key that is the same for the same behaviour.
import type { CheckResult, Failure, Report } from "@gridbook/grader/report";
import { runHashOf } from "../results/output";

export interface Symptom {
  key: string;
  /** The functions that it costs points in. None if nothing in the file could run. */
  names: string[];
  check: CheckResult;
  /** Where to look in the student's file. */
  line?: number;
}

const withoutNumbers = (text: string): string => text.replace(/\d+(\.\d+)?/g, "#");

/** What the code did, without what differs between two ways of writing it: lines and names. */
function behaviourOf({
  kind,
  message,
  call,
  typed,
  grids,
  tables,
  values,
  transcript,
}: Failure): unknown {
  if (kind === "error") return [kind, call, /\b\w*(?:Error|Exception)\b/.exec(message)?.[0]];
  // With the same seed, two programs still make different draws, and so other counts.
  if (kind === "other") return [kind, withoutNumbers(message)];
  if (transcript) return [kind, transcript.yours, transcript.expected];
  return [kind, call, typed, grids, tables, values?.yours];
}

function keyOf(name: string, { id, hint, failure }: CheckResult): string {
  // By its text, since an author may give one hint a different id under each function.
  if (hint) return runHashOf(hint);
  const { kind, message } = failure!;
  if (kind === "syntax" || kind === "missing")
    return runHashOf(withoutNumbers(message).replaceAll(name, ""));
  return runHashOf(id, JSON.stringify(behaviourOf(failure!)));
}

export function symptomsOf({ functions, problem }: Report): Symptom[] {
  if (problem) {
    const { message, excerpt } = problem;
    const check = { ...functions[0].checks[0], failure: { kind: "syntax" as const, message } };
    return [{ key: runHashOf(withoutNumbers(message)), names: [], check, line: excerpt.line }];
  }
  const symptoms: (Symptom & { pointsAt?: number })[] = [];
  for (const { name, checks, line } of functions) {
    const failed = checks.filter(({ failure }) => failure);
    const diagnosed = failed.filter(({ mistake }) => mistake);
    for (const check of diagnosed.length > 0 ? diagnosed : failed.slice(0, 1)) {
      const key = keyOf(name, check);
      const pointsAt = check.clues?.[0].line ?? check.failure!.excerpt?.line;
      // Failures of two functions that lead to one line are one mistake, in a helper of both.
      const same = symptoms.find(
        (each) =>
          each.key === key ||
          (pointsAt && each.pointsAt === pointsAt && !each.names.includes(name)),
      );
      if (!same)
        symptoms.push({
          key,
          names: [name],
          check,
          line: pointsAt ?? check.methods?.[0].line ?? line,
          pointsAt,
        });
      else if (!same.names.includes(name)) same.names.push(name);
    }
  }
  return symptoms;
}
