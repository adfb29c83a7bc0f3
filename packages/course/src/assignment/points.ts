import { checksOf, type Assignment, type Check } from "@gridbook/grader/front-end";
import { commandLine } from "../disk/invocation";

const sum = (checks: Check[]): number => checks.reduce((total, { points }) => total + points, 0);

/** What full marks are, with the hidden checks. */
export const totalOf = (assignment: Assignment): number =>
  sum(checksOf(assignment)) + (assignment.heldBack ?? 0);

export const hiddenPointsOf = (hidden?: Assignment): number =>
  sum(checksOf(hidden).filter(({ isHidden }) => isHidden));

/** Call this before anyone is graded or given the tests. */
export function warnOfUnmetChecks(assignment: Assignment): void {
  const unmet = checksOf(assignment).filter(({ isUnmet }) => isUnmet);
  if (unmet.length === 0) return;
  const others = unmet.length > 1 ? `, and ${unmet.length - 1} more` : "";
  console.error(
    `\nWarning  The reference itself fails "${unmet[0].id}"${others}, so right answers will lose points. To see why, run:\n\n  ${commandLine("grade", assignment.slug, "--solution")}\n`,
  );
}
