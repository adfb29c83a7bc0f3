// Times as people write them, read on the course's clock.
import { DateTime } from "luxon";
import { requireTimeZone } from "./time-zone";

/** A time that someone wrote down. */
export interface Moment {
  ms: number;
  /** In words and with its zone, so that it reads the same wherever a page is built. */
  text: string;
}

export interface Dates {
  release?: Moment;
  due?: Moment;
}

/** A release is at the start of its day or minute, and a due date is at the end. */
export type Edge = "start" | "end";

export const TIME_EXAMPLE = "2027-02-28T23:59";

const WRITTEN_TIME =
  /^(?<day>\d{4}-\d\d-\d\d)(?:[ T](?<clock>\d\d:\d\d)(?::\d\d)? ?(?<offset>Z|[+-]\d\d:\d\d)?)?$/;

/** The order of a term: by due date, or by release where there is none. What has no date comes last. */
export function byDates(a: Dates = {}, b: Dates = {}): number {
  const dateOf = ({ due, release }: Dates): number =>
    (due ?? release)?.ms ?? Number.MAX_SAFE_INTEGER;
  const releaseOf = ({ release }: Dates): number => release?.ms ?? 0;
  return dateOf(a) - dateOf(b) || releaseOf(a) - releaseOf(b);
}

export const laterOf = (a?: Moment, b?: Moment): Moment | undefined =>
  a && b && b.ms > a.ms ? b : (a ?? b);

/**
 * Reads a day, or a day and a minute. It is undefined if that is not a real time. A time without
 * an offset is in `timeZone`, and throws if the course has none.
 */
export function parseTime(
  written: string,
  edge: Edge,
  timeZone: string | undefined,
): Moment | undefined {
  const parts = WRITTEN_TIME.exec(written.trim())?.groups;
  if (!parts) return undefined;
  const { day, offset = "" } = parts;
  const clock = parts.clock ?? (edge === "end" ? "23:59" : "00:00");
  const iso = `${day}T${clock}${offset}`;
  const asWritten = DateTime.fromISO(iso, { zone: "UTC", setZone: true });
  if (!asWritten.isValid) return undefined;

  const need = `The time ${written.trim()} does not say which time zone it is in.`;
  const time = offset ? asWritten : inZone(asWritten, requireTimeZone(timeZone, need), edge);
  const exact = edge === "end" ? time.endOf("minute") : time;
  return { ms: exact.toMillis(), text: describeTime(time) };
}

/**
 * The instant at which the clocks in `timeZone` show what `wallClock` shows. When they go back, an
 * hour comes twice, and `edge` chooses between the two. Luxon alone would choose by today's date.
 */
export function inZone(wallClock: DateTime, timeZone: string, edge: Edge): DateTime {
  const local = wallClock.setZone(timeZone, { keepLocalTime: true });
  const readings = local.getPossibleOffsets().toSorted((a, b) => a.toMillis() - b.toMillis());
  return edge === "start" ? readings[0] : readings[readings.length - 1];
}

/** An instant as the course's clock shows it. */
export function momentAt(ms: number, timeZone: string): Moment {
  return { ms, text: describeTime(DateTime.fromMillis(ms, { zone: timeZone })) };
}

function describeTime(time: DateTime): string {
  const dayAndClock = time.toFormat("cccc d LLLL yyyy, HH:mm", { locale: "en-US" });
  return `${dayAndClock} ${describeZone(time)}`;
}

/** "New York time", or "UTC-05:00" for a zone that is not a place. */
function describeZone(time: DateTime): string {
  const place = /^(?!Etc).+\/(.+)$/.exec(time.zone.name)?.[1];
  if (place) return `${place.replaceAll("_", " ")} time`;
  return time.offset === 0 ? "UTC" : `UTC${time.toFormat("ZZ")}`;
}
