// Says whose grade is not what the last run gave, and why.
import type { Remembered, StudentRecord } from "./remembered";
import { who } from "./row";

const shown = (score?: number): string => `${score ?? "no grade"}`;

export function changesBetween(last: Remembered, now: Remembered): string[] {
  const changes = Object.entries(now.students).flatMap(([page, entry]) => {
    const change = changeOf(last.students[page], entry, last, now);
    return change ? `${who(entry)}: ${change}.` : [];
  });
  const isRescaled = last.total !== undefined && last.total !== now.total;
  return isRescaled
    ? [`Everyone: full marks went from ${last.total} to ${now.total}.`, ...changes]
    : changes;
}

function changeOf(
  before: StudentRecord | undefined,
  after: StudentRecord,
  last: Remembered,
  now: Remembered,
): string | undefined {
  if (after.isGone)
    return before!.isGone
      ? undefined
      : `${shown(before!.score)} → no row, because they are no longer in the download`;
  if (!before || before.isGone)
    return `no row → ${shown(after.score)}, because they are new in the download`;

  const isNewFile = after.fileHash !== before.fileHash;
  const isReadjusted = after.adjusted !== before.adjusted;
  if (after.score === before.score) {
    if (!last.checks || Boolean(after.isLate) === Boolean(before.isLate)) return undefined;
    const other = isNewFile ? "their file" : "the due date or the download";
    const cause = isReadjusted ? "their adjustment" : other;
    return `${after.isLate ? "not late → late" : "late → not marked late"}, because ${cause} changed`;
  }

  const causes: string[] = [];
  if (!last.checks && after.earned !== before.score)
    causes.push("their file, the checks or the grader changed (the last run did not record which)");
  if (last.checks && after.earned !== before.earned) {
    if (isNewFile) causes.push("their file changed");
    if (after.fileHash && before.fileHash && last.checks !== now.checks)
      causes.push("the checks changed");
    else if (!isNewFile && last.grader !== now.grader) causes.push("the grader changed");
  }
  if (isReadjusted)
    causes.push(
      after.adjusted ? `of an adjustment (${after.adjusted})` : "their adjustment was taken away",
    );
  if (after.markedTo !== before.markedTo) causes.push("their marks changed");
  else if (causes.length === 0 && (after.score === undefined || before.score === undefined))
    causes.push(
      `they are not fully marked, and this run has ${after.score === undefined ? "no " : ""}--unfinished`,
    );
  if ((after.deduction ?? 0) !== (before.deduction ?? 0) && after.score !== undefined)
    causes.push(`the late rule takes off ${after.deduction ?? 0}`);
  return `${shown(before.score)} → ${shown(after.score)}, because ${causes.join(", and ")}`;
}
