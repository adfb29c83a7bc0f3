// An author's own starter goes out unchanged, so it must not be someone's finished work.
import { listed, userError } from "@gridbook/common";
import { Grading } from "@gridbook/feedback";
import type { Report } from "@gridbook/feedback/report";
import { type Assignment, fileOfRow } from "@gridbook/grader/front-end";
import { engine } from "../../assignment/engine";
import type { AssignmentFolder } from "../../assignment/folder";
import { jobFor } from "../../assignment/job";
import type { FolderWithRoles } from "../../assignment/roles";
import { shownPath } from "../../disk/invocation";

/** As a student would see it, with no stand-in. */
export function gradeStarter(folder: AssignmentFolder, assignment: Assignment): Promise<Report> {
  const job = { ...jobFor(assignment, folder, folder.shippedStarter()), reference: undefined };
  return new Grading(engine, job).report("the starter");
}

/** The student's files that pass all of their tests as they are. */
export async function solvedFilesOf(
  folder: AssignmentFolder,
  assignment: Assignment,
): Promise<string[]> {
  const { functions } = await gradeStarter(folder, assignment);
  return assignment.files.filter((file) => {
    const rows = functions.filter(({ name }) => fileOfRow(assignment, name) === file);
    return rows.length > 0 && rows.every(({ status }) => status === "passed");
  });
}

export async function refuseSolvedStarter(folder: FolderWithRoles): Promise<void> {
  if (!folder.hasOwnStarter || !folder.model || folder.settings.starterPasses) return;
  const solved = await solvedFilesOf(folder, folder.assignment);
  if (solved.length === 0) return;
  throw userError`${folder.slug} cannot be handed out, since every test of ${listed(solved)} passes already, so that may be a solution. If it is, move it to staff/solution, and put a starter in its place. If students are to start from working code, say so in ${shownPath(folder.settingsFile)}:\n\n  starterPasses: true`;
}
