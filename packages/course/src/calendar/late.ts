// What late work costs.
import { plural } from "@gridbook/common";
import type { Moment } from "./time";

export const DAY_MS = 86_400_000;

export interface LateRule {
  /** Percent of the whole score, for each day begun since the due date. */
  perDay: number;
  /** Work that is no later than this costs nothing. */
  graceMinutes: number;
  /** Work after it earns nothing. A number is of days after the student's own due date. */
  lastDay?: Moment | number;
}

const UNITS: Record<string, number> = { m: 1, h: 60, d: 1440 };

export function minutesIn(text: string): number | undefined {
  const [, count, unit] =
    /^(\d+(?:\.\d+)?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)$/i.exec(text) ?? [];
  return count ? Number(count) * UNITS[unit[0].toLowerCase()] : undefined;
}

export function describeLateRule({ perDay, graceMinutes, lastDay }: LateRule): string {
  const grace =
    graceMinutes % 60 ? plural(graceMinutes, "minute") : plural(graceMinutes / 60, "hour");
  const end =
    typeof lastDay === "number"
      ? `is over ${plural(lastDay, "day")} late`
      : `comes after ${lastDay?.text}`;
  return [
    perDay > 0 && `Late work loses ${perDay}% of its score for each day begun.`,
    graceMinutes > 0 && `Work that is at most ${grace} late loses nothing.`,
    lastDay !== undefined && `Work that ${end} earns no points.`,
  ]
    .filter(Boolean)
    .join(" ");
}
