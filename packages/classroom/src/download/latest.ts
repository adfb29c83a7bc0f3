// Which of a student's attempts is graded.
import { printable, textOf, UserError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import type { Submission } from "@gridbook/source";
import { chooseFile, type WorkFile } from "./choose";
import type { HandIn } from "./students";

export type Latest = WorkFile & { attempt: HandIn };

/** All the files as one text. One file is its own text, so that its hash is the same in every run. */
export function joined(files: Submission): string {
  const all = Object.entries(files);
  return all.length === 1
    ? all[0][1]
    : all.map(([name, text]) => `// ==== ${name} ====\n${text.trimEnd()}\n`).join("\n");
}

/** Gives the reason if nothing can be graded. */
export async function latestFile(
  assignment: Assignment,
  attempts: HandIn[],
): Promise<Latest | string> {
  let reason: string | undefined;
  try {
    for (const attempt of attempts) {
      const submission = await chooseFile(assignment, attempt.entries);
      if (typeof submission !== "string") return { ...submission, attempt };
      reason ??= submission;
    }
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
  return reason ?? "in the gradebook, but not in the download";
}

/** Why a person should look at the grade, if they should. */
export function remarkOn(
  report: Report,
  { attempt, passedOver, files }: Latest,
  attempts: HandIn[],
): string | undefined {
  const { score, maxScore, file, problem } = report;
  if (attempt !== attempts[0])
    return "The latest attempt had no file to grade, so an earlier one was graded.";
  if (passedOver && score < maxScore)
    return `${file} ${file?.includes(", ") ? "were" : "was"} graded. ${printable(passedOver)}`;
  if (score > 0) return undefined;
  const which = attempts.length > 1 ? `, in the latest of ${attempts.length} attempts,` : "";
  const blank = blankness(report, files);
  return `${file}${which} ${blank ? `is ${blank}, and ` : ""}scored 0. ${textOf(problem)}`.trim();
}

export const describeBlank = (blank: string): string =>
  `The file is ${blank}. Was it the one that you meant to hand in?`;

/** What a file is, if there is no work in it. */
export function blankness({ functions }: Report, files: Submission): string | undefined {
  if (!Object.values(files).join("").trim()) return "empty";
  const isUnwritten = functions.every(({ checks }) =>
    checks.every(({ status }) => status === "not-started"),
  );
  return isUnwritten ? "the starter, with nothing written" : undefined;
}
