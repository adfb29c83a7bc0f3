// How the checks, the marks, the adjustments and the late rule add up.
import { plural } from "@gridbook/common";
import { lateDeduction } from "@gridbook/course/late";
import { adjusted, rounded, scoreIn } from "../adjustments/adjustment";
import type { Marked } from "../marks/marked";
import type { Row } from "./row";

type Parts = Pick<Row, "grade" | "marked" | "adjustments" | "late">;

/** A score that the instructor sets is final. With `isUnfinished`, a missing mark counts as 0. */
export function scoreOf(row: Parts, isUnfinished = false): Pick<Row, "score" | "deduction"> {
  const { grade, marked, adjustments, late } = row;
  if (scoreIn(adjustments) !== undefined) return { score: adjusted(undefined, adjustments) };
  if (!grade || (marked?.open.length && !isUnfinished)) return {};
  const whole = adjusted(grade.score + (marked?.points ?? 0), adjustments) ?? 0;
  const deduction = late && lateDeduction(whole, late);
  return { score: rounded(whole - (deduction ?? 0)), deduction };
}

/** The items that a score still waits for. */
export const openItemsOf = ({ marked, adjustments }: Parts): string[] =>
  scoreIn(adjustments) === undefined ? (marked?.open ?? []) : [];

/** The sum that a student is shown. */
export function describeDeduction({ late, deduction, score }: Row): string | undefined {
  if (!late || deduction === undefined || score === undefined) return undefined;
  const whole = rounded(score + deduction);
  const rule = late.isTooLate
    ? "which is after the last day"
    : `at ${late.perDay}% a day, so ${late.percent}% of ${whole} is taken off`;
  return `${plural(late.days, "day")} late, ${rule}: ${whole} − ${deduction} = ${score}.`;
}

export const describeItem = ({ name, most, points }: Marked["items"][number]): string =>
  `${name}: ${points === undefined ? `not marked yet, and worth ${most}` : `${points} of ${most}`}`;

export const describeOpen = (row: Row): string | false =>
  openItemsOf(row).length > 0 && "Marking is not finished, so this is not your final score.";
