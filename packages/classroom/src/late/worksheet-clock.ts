// A Moodle worksheet's times are in the zone of whoever downloaded it, which it does not state.
import { userError } from "@gridbook/common";
import type { Student } from "../download/students";
import { onCourseClock, type Terms } from "./lateness";

const MINUTE_MS = 60_000;
/** Zones are less than a day apart, and a status of over a day is good only to half an hour. */
const LEAST_GAP = 31 * MINUTE_MS;
const GREATEST_GAP = 24 * 60 * MINUTE_MS - LEAST_GAP;

/**
 * Throws if the times and the statuses are some hours apart, and the late rule would depend on
 * why: the worksheet may be in another zone, or Moodle may have another due date, or none.
 */
export function refuseUnclearClock(students: Student[], terms: Terms): void {
  const { due, lateRule, timeZone } = terms;
  if (due === undefined || !lateRule) return;
  const advice = `If the time zone in your Moodle profile is not ${timeZone}, change it and download the worksheet again. Otherwise give Moodle the same due date as course.yaml and do that, or confirm the due date with --due.`;
  const overruns: number[] = [];
  for (const { name, attempts } of students) {
    const { time, isLate, lateBy, extendedTo } = attempts.at(0) ?? {};
    if (!time || isLate === undefined || extendedTo !== undefined) continue;
    const overrun = onCourseClock(time, terms).toMillis() - due;
    if (lateBy === undefined && overrun > 0) overruns.push(overrun);
    const gap = lateBy ? lateBy - overrun : 0;
    if (gap > LEAST_GAP && gap < GREATEST_GAP)
      throw userError`Moodle has ${name} as later than the worksheet's time and the course's due date make them, by some hours. No result was changed. ${advice}`;
  }
  if (overruns.length > 0 && overruns.every((overrun) => overrun < GREATEST_GAP))
    throw userError`Moodle marks nobody as late, but some of the worksheet's times are hours after the course's due date. No result was changed. ${advice}`;
}
