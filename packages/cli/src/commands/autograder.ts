// What the autograders' scripts call, on Gradescope's and Classroom 50's machines. A fault of the
// grader's own is thrown, so that the script can report it as that and not as the student's score.
import { latestFile, listFolder } from "@gridbook/classroom";
import { printable } from "@gridbook/common";
import {
  readAssignmentFolder,
  loadAssignment,
  readJson,
  totalOf,
  writeByRename,
} from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import type { GradescopeLateRule } from "@gridbook/course/gradescope";
import type { Assignment } from "@gridbook/grader/front-end";
import path from "node:path";
import { gradescopeResults, type GradescopeResults, plainResults } from "../render/gradescope";
import { type SubmissionMetadata, withLateRule } from "./gradescope-late";

/** `root` is Gradescope's /autograder. */
export async function autograde(
  root: string,
  slug: string,
  seed: number,
  showsHidden = false,
): Promise<void> {
  const folder = readAssignmentFolder(path.join(root, "source", "assignments", slug));
  const assignment = await loadAssignment(folder);
  const work = await findWork(assignment, path.join(root, "submission"));

  let results: GradescopeResults;
  if (typeof work === "string") {
    results = plainResults(0, describeRefusal(work, assignment));
  } else {
    const { file, files: source } = work;
    const report = await gradeDirectly({ folder, seed, file, source, explains: "each" });
    results = gradescopeResults([report], showsHidden);
  }

  const lateRule = readJson<GradescopeLateRule>(path.join(root, "source", "late-rule.json"));
  if (lateRule) {
    const metadata = readJson<SubmissionMetadata>(path.join(root, "submission_metadata.json"));
    results = withLateRule(results, lateRule, metadata, assignment);
  }
  writeByRename(path.join(root, "results", "results.json"), JSON.stringify(results, null, 2));
}

/** For Classroom 50, which must tell work that cannot be graded from a grader that has failed. */
export async function inspectWork(
  folderPath: string,
  place: string,
): Promise<{ maxScore: number; refusal?: string }> {
  const assignment = await loadAssignment(readAssignmentFolder(folderPath));
  const work = await findWork(assignment, place);
  const maxScore = totalOf({ ...assignment, heldBack: 0, rubric: undefined });
  return typeof work === "string"
    ? { maxScore, refusal: describeRefusal(work, assignment) }
    : { maxScore };
}

/** Gives the student's files, or the reason that there are none to grade. */
function findWork(assignment: Assignment, place: string): ReturnType<typeof latestFile> {
  return latestFile(assignment, [{ entries: listFolder(place) }]);
}

function describeRefusal(reason: string, { files }: Assignment): string {
  const wanted = files.length > 1 ? `the files ${files.join(", ")}` : `one file named ${files[0]}`;
  return `This could not be graded: ${printable(reason)}\n\nSubmit again, with ${wanted}.`;
}
