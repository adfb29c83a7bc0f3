// Whether a student's work is late, and what that costs.
import { lateCost, type LateCost, type LateRule } from "@gridbook/course/late";
import { inZone } from "@gridbook/course/time";
import { requireTimeZone } from "@gridbook/course/time-zone";
import { DateTime } from "luxon";
import type { Adjustment } from "../adjustments/adjustment";
import type { Timing } from "./timing";

/** What course.yaml and --due say of the whole class. */
export interface Terms {
  due?: number;
  lateRule?: LateRule;
  timeZone?: string;
}

export interface Lateness {
  isLate?: boolean;
  late?: LateCost;
  /** Set if there is an extension, and no way to tell whether it was met. */
  isTimeUnknown?: boolean;
}

/** An extension in adjustments.csv takes the place of the LMS's, and of the class's due date. */
export function lateness(timing: Timing = {}, terms: Terms, adjustments: Adjustment[]): Lateness {
  const extension = adjustments.find(({ due }) => due)?.due?.ms;
  const due = extension ?? dueInLms(timing, terms);
  if (due === undefined || !timing.time) {
    // The LMS's own mark may be by a date that no longer holds for this student.
    return extension && timing.isLate ? { isTimeUnknown: true } : { isLate: timing.isLate };
  }
  const handedIn = countedTime(timing.time, timing, terms);
  const isLate = handedIn > due;
  if (!terms.lateRule) return { isLate };
  const timeZone = requireTimeZone(
    terms.timeZone,
    "The late rule counts days on the course's clock.",
  );
  return { isLate, late: lateCost({ due, handedIn, rule: terms.lateRule, timeZone }) };
}

export function canEarnPoints(timing: Timing, terms: Terms, adjustments: Adjustment[]): boolean {
  return lateness(timing, terms, adjustments).late?.percent !== 100;
}

function dueInLms({ extendedTo }: Timing, terms: Terms): number | undefined {
  if (extendedTo === undefined || terms.due === undefined) return terms.due;
  const extension = onCourseClock(extendedTo, terms).endOf("minute").toMillis();
  return Math.max(terms.due, extension);
}

/**
 * Work is never later than the LMS says it is. The LMS knows of a due date that it has given to one
 * student or group, and its count holds whatever zone its times are shown in.
 */
function countedTime(time: number, timing: Timing, terms: Terms): number {
  const instant = timing.isLocalTime ? onCourseClock(time, terms).toMillis() : time;
  if (timing.lateBy === undefined || terms.due === undefined) return instant;
  return Math.min(instant, terms.due + timing.lateBy);
}

export function onCourseClock(localTime: number, { timeZone }: Terms): DateTime {
  const need = "This download's times do not say which time zone they are in.";
  const wallClock = DateTime.fromMillis(localTime, { zone: "UTC" });
  return inZone(wallClock, requireTimeZone(timeZone, need), "start");
}
