// Which of a student's attempts is graded.
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import { UserError } from "@gridbook/sandbox";
import { printable } from "@gridbook/sandbox/text";
import { chooseFile, type Submission } from "./choose";
import type { Attempt } from "./students";

export type Latest = Submission & { attempt: Attempt };

/** Gives the reason if nothing can be graded. */
export async function latestFile(
  assignment: Assignment,
  attempts: Attempt[],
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
  { score, maxScore, file, problem }: Report,
  { attempt, passedOver }: Latest,
  attempts: Attempt[],
): string | undefined {
  if (attempt !== attempts[0])
    return "The latest attempt had no file to grade, so an earlier one was graded.";
  if (passedOver && score < maxScore) return `${file} was graded. ${printable(passedOver)}`;
  if (score > 0) return undefined;
  const which = attempts.length > 1 ? `, in the latest of ${attempts.length} attempts,` : "";
  return `${file}${which} scored 0. ${problem?.message ?? ""}`.trim();
}
