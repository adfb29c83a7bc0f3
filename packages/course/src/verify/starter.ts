// What `verify` says of an author's own starter.
import { listed, plural } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import type { AssignmentFolder } from "../assignment/folder";
import { shownPath } from "../disk/invocation";
import { gradeStarter } from "../publish/answers/solved-starter";

const MAX_LISTED = 5;

/** One sentence or two for each finding. */
export async function describeStarter(
  folder: AssignmentFolder,
  assignment: Assignment,
): Promise<string[]> {
  if (assignment.functions.length === 0) {
    const advice = assignment.rubric ? "" : " Give it a rubric in course.yaml.";
    return [`It has no tests, so markers give all of its points.${advice}`];
  }
  const { score, maxScore, functions } = await gradeStarter(folder, assignment);
  const earning = functions.filter((row) => row.score > 0);
  const shares = earning.slice(0, MAX_LISTED).map((row) => `${row.score} in ${row.name}`);
  if (earning.length > MAX_LISTED) shares.push(`the rest in ${earning.length - MAX_LISTED} more`);
  const detail = shares.length > 0 ? `: ${listed(shares)}` : "";
  const lines = [`The starter scores ${score} of ${plural(maxScore, "point")}${detail}.`];
  if (!folder.reference)
    lines.push(
      `There is no reference, so nothing shows that full marks can be reached. To audit the tests, put a solution in ${shownPath(folder.path)}/staff/solution.`,
    );
  return lines;
}
