import type { Moment } from "@gridbook/course/time";

/** One decision of the instructor's about one student. */
export interface Adjustment {
  /** Added to the score. */
  points?: number;
  /** Takes the place of the checks' score. */
  score?: number;
  due?: Moment;
  comment?: string;
  /** Set if it was typed into grades.csv, not adjustments.csv. */
  isByHand?: boolean;
}

export const rounded = (points: number): number => Math.round(points * 100) / 100;

export const scoreIn = (all: Adjustment[]): number | undefined =>
  all.find(({ score }) => score !== undefined)?.score;

/** Points alone cannot make a score of work that could not be graded. */
export function adjusted(earned: number | undefined, all: Adjustment[]): number | undefined {
  const base = scoreIn(all) ?? earned;
  if (base === undefined) return undefined;
  const score = all.reduce((sum, { points = 0 }) => sum + points, base);
  return rounded(Math.max(0, score));
}

export function describeAdjustment({ points, score, due, comment }: Adjustment): string {
  const effects = [
    score !== undefined && `score set to ${score}`,
    points && `${points > 0 ? "+" : ""}${points} ${Math.abs(points) === 1 ? "point" : "points"}`,
    due && `due date moved to ${due.text}`,
  ];
  const text = effects.filter(Boolean).join(", ");
  return [text.replace(/^./, (first) => first.toUpperCase()), comment].filter(Boolean).join(": ");
}
