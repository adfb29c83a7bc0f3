import type { CheckResult, Report } from "@gridbook/grader/report";

export type Remarks = Map<number, string[]>;

/** What these failures say of single lines: their clues, or else the error that is on one. */
export function remarksOf(checks: CheckResult[], namesCall = false): Remarks {
  const remarks: Remarks = new Map();
  for (const { clues, failure } of checks) {
    const error = failure?.excerpt ? [{ line: failure.excerpt.line, text: failure.message }] : [];
    const lead =
      namesCall && failure?.call && failure.kind !== "syntax" ? `\`${failure.call}\`: ` : "";
    for (const { line, text } of clues ?? error) add(remarks, line, lead + text);
  }
  return remarks;
}

function add(remarks: Remarks, line: number, text: string): void {
  const earlier = remarks.get(line) ?? [];
  if (!earlier.some((each) => each.includes(text))) remarks.set(line, [...earlier, text]);
}

/** From each function's first failure, since its later ones mostly say the same. */
export function remarksByLine({ functions, problem, syntaxErrors = [] }: Report): Remarks {
  const remarks = remarksOf(
    functions.flatMap(({ checks }) => checks.find(({ failure }) => failure) ?? []),
    true,
  );
  for (const { message, excerpt } of problem ? [problem] : syntaxErrors)
    add(remarks, excerpt.line, message);
  return remarks;
}
