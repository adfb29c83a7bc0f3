// A spreadsheet writes a date back in the style of its own country.
import { parseTime, type Moment } from "@gridbook/course/time";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WITH_CLOCK =
  /^(?<date>.+?)(?:[,\s]+(?<hour>\d\d?):(?<minute>\d\d)(?::\d\d)?\s*(?:(?<half>[ap])\.?m\.?)?)?$/i;

/** Every real time that the text could mean: none, one, or two for a date such as 3/4/2027. */
export function readingsOf(text: string, timeZone: string | undefined): Moment[] {
  const exact = parseTime(text, "end", timeZone);
  if (exact) return [exact];
  const { date = "", hour, minute, half } = WITH_CLOCK.exec(text)?.groups ?? {};
  const clock = hour ? ` ${twoDigits(hourOf24(hour, half))}:${minute}` : "";
  const days = new Set(isoDaysOf(date));
  return [...days].flatMap((day) => parseTime(day + clock, "end", timeZone) ?? []);
}

function hourOf24(hour: string, half?: string): number {
  if (!half) return Number(hour);
  return (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0);
}

function isoDaysOf(date: string): string[] {
  const parts = date.split(/[-/.,\s]+/).filter(Boolean);
  if (parts.length !== 3) return [];
  const [first, second, third] = parts;
  if (/^\d{4}$/.test(first)) return [isoDay(first, second, third)];
  const monthFirst = isoDay(third, first, second);
  const dayFirst = isoDay(third, second, first);
  if (monthNamed(first)) return [monthFirst];
  if (monthNamed(second) || date.includes(".")) return [dayFirst];
  return [monthFirst, dayFirst];
}

function isoDay(year: string, month: string, day: string): string {
  const fullYear = year.length === 2 ? `20${year}` : year;
  return `${fullYear}-${twoDigits(monthNamed(month) || month)}-${twoDigits(day)}`;
}

/** From 1 to 12, or 0 for a word that is no month. */
const monthNamed = (word: string): number => MONTHS.indexOf(word.slice(0, 3).toLowerCase()) + 1;

const twoDigits = (number: string | number): string => `${number}`.padStart(2, "0");
