// Which of a student's attempts are graded.
import { listed, printable, textOf, UserError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import type { HandIn } from "./students";
import { assembleWork, type WorkFile } from "./work";

export interface Latest extends Omit<WorkFile, "attemptIndex" | "fromEarlier"> {
  /** The latest one that gave a file. The work counts as handed in then. */
  attempt: HandIn;
  /** What to tell the instructor, if this is not simply the latest attempt. */
  history?: string;
}

/** All the files as one text. One file is its own text, so that its hash is the same in every run. */
export function joined(files: Submission): string {
  const all = Object.entries(files);
  return all.length === 1
    ? all[0][1]
    : all.map(([name, text]) => `// ==== ${name} ====\n${text.trimEnd()}\n`).join("\n");
}

/**
 * `attempts` has the latest first. One that is too late to earn points is graded only if no other
 * has work. Gives the reason if nothing can be graded.
 */
export async function latestFile(
  assignment: Assignment,
  attempts: HandIn[],
  canEarnPoints: (attempt: HandIn) => boolean = () => true,
): Promise<Latest | string> {
  if (attempts.length === 0) return "in the gradebook, but not in the download";
  const inTime = attempts.filter(canEarnPoints);
  try {
    if (inTime.length > 0 && inTime.length < attempts.length) {
      const skipped = "A later attempt came too late to earn points, so it was not graded.";
      const work = await workIn(assignment, inTime, skipped);
      if (typeof work !== "string") return work;
    }
    return await workIn(assignment, attempts);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

async function workIn(
  assignment: Assignment,
  attempts: HandIn[],
  skipped?: string,
): Promise<Latest | string> {
  const entries = attempts.map((attempt) => attempt.entries);
  const found = await assembleWork(assignment, entries);
  if (typeof found === "string") return found;
  const { attemptIndex, fromEarlier, ...work } = found;
  const notes = [
    skipped,
    attemptIndex > 0 && "The latest attempt had no file to grade, so an earlier one was graded.",
    fromEarlier.length > 0 &&
      `${printable(listed(fromEarlier))} came from an earlier attempt than the rest.`,
  ];
  const history = notes.filter(Boolean).join(" ") || undefined;
  return { ...work, attempt: attempts[attemptIndex], history };
}

/** Why a person should look at the grade, if they should. */
export function remarkOn(report: Report, work: Latest, attempts: HandIn[]): string | undefined {
  const remarks = [
    work.history,
    remarkOnCrash(report),
    remarkOnScore(report, work, attempts.length),
  ];
  return remarks.filter(Boolean).join(" ") || undefined;
}

/** A clue that breaks costs nothing, but a check that breaks may have cost points. */
function remarkOnCrash({ crashes }: Report): string | undefined {
  const crash = crashes.find((text) => /^(A|The) check\b/.test(text));
  return (
    crash && `The grader could not finish on this code, so check its score. ${printable(crash)}`
  );
}

function remarkOnScore(report: Report, work: Latest, attemptCount: number): string | undefined {
  const { score, maxScore, file, problem = report.syntaxErrors?.[0] } = report;
  if (work.passedOver && score < maxScore)
    return `${file} ${file?.includes(", ") ? "were" : "was"} graded${score === 0 ? ", and scored 0" : ""}. ${printable(work.passedOver)}`;
  if (report.functions.length === 0) return work.passedOver && printable(work.passedOver);
  if (score !== 0) return undefined;
  const isLatestOfMany = attemptCount > 1 && !work.history;
  const which = isLatestOfMany ? `, in the latest of ${attemptCount} attempts,` : "";
  const blank = blankness(report, work.files);
  return `${file}${which} ${blank ? `is ${blank}, and ` : ""}scored 0. ${textOf(problem)}`.trim();
}

export const describeBlank = (blank: string): string =>
  `The file is ${blank}. Was it the one that you meant to hand in?`;

/** What a file is, if there is no work in it. */
export function blankness(
  { functions, hasOwnStarter }: Report,
  files: Submission,
): string | undefined {
  if (!Object.values(files).join("").trim()) return functions.length > 0 ? "empty" : undefined;
  // There, a function that is not started may only have another name, and some files have no checks.
  if (hasOwnStarter) return undefined;
  const isUnwritten = functions.every(({ checks }) =>
    checks.every(({ status }) => status === "not-started"),
  );
  return isUnwritten ? "the starter, with nothing written" : undefined;
}
