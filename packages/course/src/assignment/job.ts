// Puts together what the grader needs to grade one submission.
import { submissionOf, type Assignment, type Job } from "@gridbook/grader/front-end";
import { DEFAULT_SEED } from "@gridbook/sandbox";
import type { Submission } from "@gridbook/source";
import type { AssignmentFolder } from "./folder";

/** The job has only the public checks. `officialJob` adds the hidden ones. */
export function jobFor(
  assignment: Assignment,
  { reference }: AssignmentFolder,
  work: string | Submission,
  seed = DEFAULT_SEED,
): Job {
  return { assignment, seed, submission: submissionOf(assignment, work), reference };
}
