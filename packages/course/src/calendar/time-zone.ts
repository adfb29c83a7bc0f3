// The course's time zone. It is never taken from the computer, or a grade would depend on that.
import { userError } from "@gridbook/common";
import { IANAZone, SystemZone } from "luxon";

export const ZONE_EXAMPLE = "America/New_York";

/** Abbreviations are left out, since they mislead: "EST" has no summer time, and "BST" is Bangladesh. */
export function isTimeZone(name: string): boolean {
  return name === "UTC" || (name.includes("/") && IANAZone.isValidZone(name));
}

/** Only to suggest. A server is in UTC, which says nothing about where the course is. */
export function computerZone(): string | undefined {
  const name = SystemZone.instance.name ?? "";
  return /^(?!Etc).+\//.test(name) ? name : undefined;
}

/** `need` is a sentence that says what cannot be done without the zone. */
export function requireTimeZone(timeZone: string | undefined, need: string): string {
  if (timeZone !== undefined) return timeZone;
  const suggestion = computerZone() ?? ZONE_EXAMPLE;
  throw userError`${need} Add this line at the top of course.yaml, with the zone that your course is in:\n\n  timeZone: ${suggestion}`;
}
