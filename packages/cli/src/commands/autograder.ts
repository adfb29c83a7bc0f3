// What run_autograder does inside Gradescope's container.
import { chooseFile, listFolder } from "@gridbook/classroom";
import { printable, UserError } from "@gridbook/common";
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
  const submission = await chooseFile(
    await loadAssignment(folder),
    listFolder(path.join(root, "submission")),
  ).catch((error) => {
    if (error instanceof UserError) return error.message;
    throw error;
  });
  const results =
    typeof submission === "string"
      ? JSON.stringify({
          score: 0,
          output_format: "text",
          output: `This could not be graded: ${printable(submission)}\n\nSubmit again, with one file named ${slug}.ts.`,
        })
      : renderGradescope([await gradeDirectly({ folder, seed, ...submission })], showsHidden);
  writeByRename(path.join(root, "results", "results.json"), results);
}
