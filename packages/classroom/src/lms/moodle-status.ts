// The Status cell of a Moodle worksheet, such as "Submitted for grading - 2 hours late - Graded".
// Its words are known in English, German, French and Spanish.
import type { Timing } from "../late/timing";
import { localTimeIn } from "./times";

const SUBMITTED = /^(submitted|zur bewertung abgegeben|remis pour|enviado para)/i;
const DRAFT = /^(draft|entwurf|brouillon|borrador)/i;
const LATE = /^\d.* (late|zu spät|después)$|^en retard de \d/i;
const AMOUNT = /(\d+) (\p{L}+)/gu;

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Moodle writes only the largest unit and the next, so `precision` is what it may have cut off. */
const UNITS = [
  { word: /^(year|jahr|an|año)/i, ms: 365 * DAY, precision: DAY },
  { word: /^(day|tag|jour|día)/i, ms: DAY, precision: HOUR },
  { word: /^(h|stunde)/i, ms: HOUR, precision: MINUTE },
  { word: /^min/i, ms: MINUTE, precision: 0 },
  { word: /^s/i, ms: SECOND, precision: 0 },
];

export interface Status {
  isSubmitted: boolean;
  isDraft: boolean;
  /** In milliseconds, if Moodle marks the work as late. */
  lateBy?: number;
  extendedTo?: number;
  /** Whether it counts from a due date, as "Assignment is overdue by: 2 days" does too. */
  showsDueDate: boolean;
}

export function readStatus(cell = ""): Status {
  const parts = cell.split(/\s-\s/).map((part) => part.replace(/\s+/g, " ").trim());
  const [state, ...details] = parts;
  const late = details.find((part) => LATE.test(part));
  return {
    isSubmitted: SUBMITTED.test(state),
    isDraft: DRAFT.test(state),
    lateBy: late === undefined ? undefined : durationIn(late),
    // The only date in a status is that of an extension.
    extendedTo: details.map(localTimeIn).find((time) => time !== undefined),
    showsDueDate: details.some((part) => /\d/.test(part)),
  };
}

/** The middle of the range that the words can mean. */
function durationIn(text: string): number {
  let duration = 0;
  let precision = 0;
  for (const [, count, word] of text.matchAll(AMOUNT)) {
    const unit = UNITS.find((each) => each.word.test(word));
    duration += Number(count) * (unit?.ms ?? 0);
    precision = Math.max(precision, unit?.precision ?? 0);
  }
  return duration + precision / 2;
}

/** What all of a worksheet's statuses show together. */
export interface Statuses {
  isKnownLanguage: boolean;
  hasDueDate: boolean;
}

/** `modified` is the cell "Last modified (submission)". */
export function timingFrom(status: Status, modified: string, all: Statuses): Timing {
  const { isSubmitted, isDraft, extendedTo } = status;
  const time = localTimeIn(modified);
  if (!all.isKnownLanguage) return { time, isLocalTime: true, extendedTo };
  // The time and the lateness of a reopened attempt are those of the new one, which is empty.
  if (!isSubmitted && !isDraft) return { extendedTo };
  // Moodle counts from the start of the due minute, and Gridbook from its end.
  const lateBy = Math.max(0, (status.lateBy ?? 0) - (MINUTE - 1));
  return {
    time,
    isLocalTime: true,
    isLate: status.lateBy !== undefined,
    lateBy: all.hasDueDate && extendedTo === undefined ? lateBy : undefined,
    extendedTo,
  };
}
