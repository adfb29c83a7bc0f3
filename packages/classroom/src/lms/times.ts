// Times as an LMS writes them. Nothing here depends on this computer's zone or language.
import { DateTime, Info } from "luxon";
import type { Timing } from "../late/timing";

/** No two of these have one word for different months. */
const LANGUAGES = "en de fr es it pt nl sv da nb fi pl ru tr".split(" ");
const ISO_DAY = /(\d{4})-(\d\d)-(\d\d)/;
const CLOCK = /(?<hour>\d\d?)[:.h](?<minute>\d\d)(?:\s?(?<half>[ap])\.?\s?m\.?)?\s*$/i;
const OFFSET = /(Z|UTC|[+-]\d\d:?\d\d)$/;

let monthsByName: Map<string, number> | undefined;

function monthNamed(word: string): number | undefined {
  monthsByName ??= listMonths();
  return monthsByName.get(word.toLowerCase());
}

function listMonths(): Map<string, number> {
  const lists = LANGUAGES.flatMap((locale) => [
    Info.months("long", { locale }),
    Info.monthsFormat("long", { locale }),
  ]);
  lists.push(Info.months("short", { locale: "en-US" }));
  const months = new Map([["sept", 9]]);
  for (const names of lists)
    for (const [index, name] of names.entries()) months.set(name.toLowerCase(), index + 1);
  return months;
}

/**
 * Reads "Sunday, 20 December 2026, 10:59 PM" in several languages, as a local time. The month must
 * be named, or the year come first: 04.09.2026 could be two days.
 */
export function localTimeIn(text: string): number | undefined {
  const clock = CLOCK.exec(text);
  if (!clock?.groups) return undefined;
  const date = dateIn(text.slice(0, clock.index));
  const { half } = clock.groups;
  const written = Number(clock.groups.hour);
  const hour = half ? (written % 12) + (half.toLowerCase() === "p" ? 12 : 0) : written;
  const minute = Number(clock.groups.minute);
  const time = date && DateTime.fromObject({ ...date, hour, minute }, { zone: "UTC" });
  return time?.isValid ? time.toMillis() : undefined;
}

function dateIn(text: string): { year: number; month: number; day: number } | undefined {
  const iso = ISO_DAY.exec(text);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };
  const year = /\b\d{4}\b/.exec(text);
  const day = /\b\d\d?\b/.exec(text);
  const words = text.match(/\p{L}+/gu) ?? [];
  const month = words.map(monthNamed).findLast((each) => each !== undefined);
  return year && day && month ? { year: Number(year[0]), month, day: Number(day[0]) } : undefined;
}

/** Reads a time that a program wrote, such as "2026-09-04 21:03:57 Z". */
export function timestampIn(text: string): Timing {
  const hasOffset = OFFSET.test(text.trim());
  const iso = text.trim().replace(" ", "T").replace(" ", "").replace("UTC", "Z");
  const time = DateTime.fromISO(iso, { zone: "UTC" });
  return time.isValid ? { time: time.toMillis(), isLocalTime: !hasOffset || undefined } : {};
}
