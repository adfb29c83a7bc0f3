// What run_autograder does inside Gradescope's container.
import { latestFile, listFolder } from "@gridbook/classroom";
import { printable } from "@gridbook/common";
import { loadAssignment, writeByRename } from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import path from "node:path";
import { renderGradescope } from "../render/gradescope";

/** A fault of the grader's own is thrown, and leaves run_autograder's fallback result in place. */
export async function autograde(
  root: string,
  slug: string,
  seed: number,
  showsHidden = false,
): Promise<void> {
  const folder = path.join(root, "source", "assignments", slug);
  const assignment = await loadAssignment(folder);
  const entries = listFolder(path.join(root, "submission"));
  const submission = await latestFile(assignment, [{ entries }]);
  const results =
    typeof submission === "string"
      ? JSON.stringify({
          score: 0,
          output_format: "text",
          output: `This could not be graded: ${printable(submission)}\n\nSubmit again, with ${assignment.files.length > 1 ? `the files ${assignment.files.join(", ")}` : `one file named ${assignment.files[0]}`}.`,
        })
      : renderGradescope(
          [
            await gradeDirectly({
              folder,
              seed,
              file: submission.file,
              source: submission.files,
              explains: "each",
            }),
          ],
          showsHidden,
        );
  writeByRename(path.join(root, "results", "results.json"), results);
}
