import type { Assignment } from "@gridbook/grader/front-end";
import { commandLine } from "../disk/invocation";

/** What full marks are. */
export const totalOf = ({ functions }: Assignment): number =>
  functions.flatMap(({ checks }) => checks).reduce((sum, { points }) => sum + points, 0);

/** Call this before anyone is graded or given the tests. */
export function warnOfUnmetChecks({ slug, functions }: Assignment): void {
  const unmet = functions.flatMap(({ checks }) => checks).filter(({ isUnmet }) => isUnmet);
  if (unmet.length === 0) return;
  const others = unmet.length > 1 ? `, and ${unmet.length - 1} more` : "";
  console.error(
    `\nWarning  The reference itself fails "${unmet[0].id}"${others}, so right answers will lose points. To see why, run:\n\n  ${commandLine("grade", slug, "--solution")}\n`,
  );
}
