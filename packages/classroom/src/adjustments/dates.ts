// A spreadsheet writes a date back in the style of its own country.
import { parseTime, type Moment } from "@gridbook/course/time";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WITH_CLOCK = /^(.+?)(?:[,\s]+(\d\d?):(\d\d)(?::\d\d)?\s*(?:([ap])\.?m\.?)?)?$/i;

/** Every real time that the text could mean: none, one, or two for a date such as 3/4/2027. */
export function readingsOf(text: string, timeZone: string | undefined): Moment[] {
  const exact = parseTime(text, "end", timeZone);
  if (exact) return [exact];
  const [, date = "", hours, minutes, half] = WITH_CLOCK.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const clock = hours ? ` ${twoDigits(hour)}:${minutes}` : "";
  const days = new Set(
    ordersOf(date).map(
      ([year, month, day]) =>
        `${year.length === 2 ? "20" : ""}${year}-${twoDigits(month)}-${twoDigits(day)}`,
    ),
  );
  return [...days].flatMap((day) => parseTime(day + clock, "end", timeZone) ?? []);
}

const twoDigits = (number: string | number): string => `${number}`.padStart(2, "0");

function ordersOf(date: string): [year: string, month: string | number, day: string][] {
  const parts = date.split(/[-/.,\s]+/).filter(Boolean);
  if (parts.length !== 3) return [];
  const [a, b, c] = parts;
  const monthOf = (word: string): number => MONTHS.indexOf(word.slice(0, 3).toLowerCase()) + 1;
  if (/^\d{4}$/.test(a)) return [[a, monthOf(b) || b, c]];
  if (monthOf(a)) return [[c, monthOf(a), b]];
  if (monthOf(b) || date.includes(".")) return [[c, monthOf(b) || b, a]];
  return [
    [c, a, b],
    [c, b, a],
  ];
}
