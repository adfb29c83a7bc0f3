import { printable } from "@gridbook/common";
import { checksOf, type Assignment, type Check } from "@gridbook/grader/front-end";
import { pointsByHand } from "@gridbook/feedback/report";
import { commandLine } from "../disk/invocation";

const sum = (checks: Check[]): number => checks.reduce((total, { points }) => total + points, 0);

/** What full marks are, with the hidden checks and the rubric. */
export const totalOf = (assignment: Assignment): number =>
  sum(checksOf(assignment)) + (assignment.heldBack ?? 0) + pointsByHand(assignment.rubric);

export const hiddenPointsOf = (hidden?: Assignment): number =>
  sum(checksOf(hidden).filter(({ isHidden }) => isHidden));

/** Points as people also write them. Only "(5 points)", at the end of a test's title, counts. */
const LIKE_POINTS =
  /[([]\s*(worth\s+)?\d+([.,]\d+)?\s*-?(p|pts?|points?|marks?)\.?\s*[)\]]|\d\s*pts?\b/i;

function warnOfUnreadPoints(assignment: Assignment): void {
  const unread = checksOf(assignment).filter(({ title }) => LIKE_POINTS.test(title));
  if (unread.length === 0) return;
  const [{ id, points }] = unread;
  const others = unread.length > 1 ? ` So it is with ${unread.length - 1} more.` : "";
  console.error(
    `\nWarning  The points in the title "${printable(id)}" are not read, and it is worth ${points}.${others} End a test's title with "(5 points)".\n`,
  );
}

function warnOfUnawaited(assignment: Assignment): void {
  const unawaited = checksOf(assignment).filter(({ isUnawaited }) => isUnawaited);
  if (unawaited.length === 0) return;
  const others = unawaited.length > 1 ? ` So it is with ${unawaited.length - 1} more.` : "";
  console.error(
    `\nWarning  "${printable(unawaited[0].id)}" does not await its expect(...).resolves or .rejects. Jest would pass it for any answer, and Gridbook waits for the result.${others} Put await before expect.\n`,
  );
}

function warnOfRounding(assignment: Assignment): void {
  const exact = checksOf(assignment).filter(({ dependsOnRounding }) => dependsOnRounding);
  if (exact.length === 0) return;
  const others = exact.length > 1 ? ` So it is with ${exact.length - 1} more.` : "";
  console.error(
    `\nWarning  "${printable(exact[0].id)}" wants an exact number, which the reference works out with fractions. A right answer may differ in its last digits, and fail.${others} Use toBeCloseTo.\n`,
  );
}

/** Tells an author of tests that may not mean what they seem to. */
export function warnOfDoubtfulTests(assignment: Assignment): void {
  warnOfUnreadPoints(assignment);
  warnOfUnawaited(assignment);
  warnOfRounding(assignment);
}

/** Call this before anyone is graded or given the tests. */
export function warnOfUnmetChecks(assignment: Assignment): void {
  warnOfDoubtfulTests(assignment);
  const unmet = checksOf(assignment).filter(({ isUnmet }) => isUnmet);
  if (unmet.length === 0) return;
  const others = unmet.length > 1 ? `, and ${unmet.length - 1} more` : "";
  console.error(
    `\nWarning  The reference itself fails "${unmet[0].id}"${others}, so right answers will lose points. To see why, run:\n\n  ${commandLine("grade", assignment.slug, "--solution")}\n`,
  );
}
