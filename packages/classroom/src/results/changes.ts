// Says whose grade is not what the last run gave, and why.
import type { Remembered, StudentRecord } from "./remembered";
import { who } from "./row";

/** One student in two runs. */
interface Comparison {
  before: StudentRecord;
  after: StudentRecord;
  lastRun: Remembered;
  thisRun: Remembered;
}

const shown = (score?: number): string => `${score ?? "no grade"}`;

export function changesBetween(lastRun: Remembered, thisRun: Remembered): string[] {
  const changes: string[] = [];
  if (lastRun.total !== undefined && lastRun.total !== thisRun.total)
    changes.push(`Everyone: full marks went from ${lastRun.total} to ${thisRun.total}.`);
  for (const [page, after] of Object.entries(thisRun.students)) {
    const before = lastRun.students[page] as StudentRecord | undefined;
    const change =
      before && !before.isGone ? changeOf({ before, after, lastRun, thisRun }) : arrivalOf(after);
    if (change) changes.push(`${who(after)}: ${change}.`);
  }
  return changes;
}

function arrivalOf({ isGone, score }: StudentRecord): string | undefined {
  return isGone ? undefined : `no row → ${shown(score)}, because they are new in the download`;
}

function changeOf(comparison: Comparison): string | undefined {
  const { before, after } = comparison;
  if (after.isGone)
    return `${shown(before.score)} → no row, because they are no longer in the download`;
  if (after.score === before.score) return changeOfLateness(comparison);
  const causes = causesOf(comparison).join(", and ");
  return `${shown(before.score)} → ${shown(after.score)}, because ${causes}`;
}

function changeOfLateness({ before, after, lastRun }: Comparison): string | undefined {
  if (!lastRun.checks || Boolean(after.isLate) === Boolean(before.isLate)) return undefined;
  let cause = "the due date or the download";
  if (after.adjusted !== before.adjusted) cause = "their adjustment";
  else if (after.fileHash !== before.fileHash) cause = "their file";
  return `${after.isLate ? "not late → late" : "late → not marked late"}, because ${cause} changed`;
}

function causesOf(comparison: Comparison): string[] {
  const { before, after } = comparison;
  const causes = causesInChecks(comparison);
  if (after.adjusted !== before.adjusted)
    causes.push(
      after.adjusted ? `of an adjustment (${after.adjusted})` : "their adjustment was taken away",
    );
  if (after.markedTo !== before.markedTo) causes.push("their marks changed");
  const hasOneScore = after.score === undefined || before.score === undefined;
  const isMarkedAlike = after.markedTo === before.markedTo && after.adjusted === before.adjusted;
  const wasGradedTwice = after.earned !== undefined && before.earned !== undefined;
  if (hasOneScore && (causes.length === 0 || (isMarkedAlike && wasGradedTwice)))
    causes.push(
      `they are not fully marked, and this run has ${after.score === undefined ? "no " : ""}--unfinished`,
    );
  const deduction = after.deduction ?? 0;
  if (deduction !== (before.deduction ?? 0) && after.score !== undefined)
    causes.push(`the late rule takes off ${deduction}`);
  return causes;
}

/** Why the checks gave another score, if they did. */
function causesInChecks({ before, after, lastRun, thisRun }: Comparison): string[] {
  if (!lastRun.checks) {
    const unknown =
      "their file, the checks or the grader changed (the last run did not record which)";
    return after.earned === before.score ? [] : [unknown];
  }
  if (after.earned === before.earned) return [];
  const isNewFile = after.fileHash !== before.fileHash;
  const causes = isNewFile ? ["their file changed"] : [];
  if (after.fileHash && before.fileHash && lastRun.checks !== thisRun.checks)
    causes.push("the checks changed");
  else if (!isNewFile && lastRun.grader !== thisRun.grader) causes.push("the grader changed");
  return causes;
}
