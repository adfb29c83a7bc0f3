// What late work costs. Class runs and the autograders both go by this.
import { plural } from "@gridbook/common";
import { DateTime } from "luxon";
import type { Moment } from "./time";

const MINUTE_MS = 60_000;

export interface LateRule {
  /** Percent of the whole score, for each day begun since the due date. */
  perDay: number;
  /** Work that is no later than this costs nothing. */
  graceMinutes: number;
  /** Work after it earns nothing. A number is of days after the student's own due date. */
  lastDay?: Moment | number;
}

export interface LateWork {
  /** The student's own due date, and when the work came, in milliseconds since 1970. */
  due: number;
  handedIn: number;
  rule: LateRule;
  timeZone: string;
}

export interface LateCost {
  /** The days begun since the due date. */
  days: number;
  perDay: number;
  /** Whether the work came after the rule's last day. */
  isTooLate: boolean;
  /** The share of the score to take off, from 0 to 100. */
  percent: number;
}

/** Undefined for work that is on time, or within the grace. The grace moves no day's start. */
export function lateCost({ due, handedIn, rule, timeZone }: LateWork): LateCost | undefined {
  const { perDay, graceMinutes, lastDay } = rule;
  if (handedIn <= due + graceMinutes * MINUTE_MS) return undefined;
  const days = daysBegun(due, handedIn, timeZone);
  const isTooLate =
    typeof lastDay === "number" ? days > lastDay : handedIn > (lastDay?.ms ?? Infinity);
  const percent = isTooLate ? 100 : Math.min(100, toHundredths(days * perDay));
  return { days, perDay, isTooLate, percent };
}

/** The points that a late cost takes off a score. */
export function lateDeduction(score: number, { percent }: Pick<LateCost, "percent">): number {
  return toHundredths((score * percent) / 100);
}

/** A day runs to the same time on the next date, so it has 23 or 25 hours when the clocks change. */
function daysBegun(due: number, handedIn: number, zone: string): number {
  const start = DateTime.fromMillis(due, { zone });
  const end = DateTime.fromMillis(handedIn, { zone });
  return Math.ceil(end.diff(start, "days").days);
}

const toHundredths = (number: number): number => Math.round(number * 100) / 100;

export function describeLateRule({ perDay, graceMinutes, lastDay }: LateRule): string {
  const sentences: string[] = [];
  if (perDay > 0) sentences.push(`Late work loses ${perDay}% of its score for each day begun.`);
  if (graceMinutes > 0)
    sentences.push(`Work that is at most ${describeMinutes(graceMinutes)} late loses nothing.`);
  if (typeof lastDay === "number")
    sentences.push(`Work that is over ${plural(lastDay, "day")} late earns no points.`);
  else if (lastDay) sentences.push(`Work that comes after ${lastDay.text} earns no points.`);
  return sentences.join(" ");
}

function describeMinutes(minutes: number): string {
  return minutes % 60 === 0 ? plural(minutes / 60, "hour") : plural(minutes, "minute");
}
