import { isSameLine, say, textOf, type Message, type Phrase, type Words } from "@gridbook/common";
import type { CheckResult, Report } from "@gridbook/feedback/report";

/** By line. */
export type Remarks = Map<number, Words[]>;

/** What these failures say of single lines: the first clue, or else the error that is on one. */
export function remarksOf(
  checks: CheckResult[],
  namesCall = false,
  errors: Message[] = [],
  file?: string,
): Remarks {
  const remarks: Remarks = new Map();
  const add = ({ at, words }: Message, lead?: Phrase): void => {
    if (!at || (file !== undefined && file !== at.file)) return;
    const earlier = remarks.get(at.line) ?? [];
    const remark = say`${lead}${words}`;
    if (!earlier.some((each) => textOf(each) === textOf(remark)))
      remarks.set(at.line, [...earlier, remark]);
  };
  for (const { clues, failure } of checks) {
    const call = namesCall && failure?.kind !== "syntax" && failure?.call;
    for (const each of clues?.slice(0, 1) ?? (failure?.excerpt ? [failure] : []))
      add(each, call && say`${{ code: call }}: `);
  }
  const isSaid = ({ at }: Message): boolean =>
    checks.some(({ failure }) => failure?.kind === "syntax" && isSameLine(failure.at, at));
  for (const error of errors) if (!isSaid(error)) add(error);
  return remarks;
}

/** From each function's first failure, since its later ones mostly say the same. */
export function remarksByLine({ functions, problem, syntaxErrors }: Report, file: string): Remarks {
  const firsts = functions.flatMap(({ checks }) => checks.find(({ failure }) => failure) ?? []);
  return remarksOf(firsts, true, problem ? [problem] : syntaxErrors, file);
}

/** A syntax error or a missing function fails every check in one way. Only the first then says how. */
export function toldOnce(checks: CheckResult[]): CheckResult[] {
  const told = new Set<string>();
  return checks.map((check) => {
    const { failure, message, clues, hint } = check;
    if (!failure) return check;
    const telling = JSON.stringify([failure, message, clues, hint]);
    const isNew = !told.has(telling);
    told.add(telling);
    const { id, title, status, score, maxScore, isHidden } = check;
    return isNew ? check : { id, title, status, score, maxScore, isHidden };
  });
}
