import { DAY_MS, type LateRule } from "@gridbook/course/late";
import type { HandIn } from "../download/students";
import type { Row } from "../results/row";
import { type Adjustment, rounded } from "./adjustment";

/** An extension takes the place of the class's due date. */
export function lateness(
  attempt: HandIn | undefined,
  { due: classDue, lateRule }: { due?: number; lateRule?: LateRule },
  adjustments: Adjustment[],
): Pick<Row, "isLate" | "isTimeUnknown" | "late"> {
  const extension = adjustments.find(({ due }) => due)?.due!.ms;
  const due = extension ?? classDue;
  if (due !== undefined && attempt?.time)
    return { isLate: attempt.time > due, late: lateRule && costOf(attempt.time, due, lateRule) };
  // The LMS's own mark may be by a date that no longer holds for this student.
  return extension && attempt?.isLate ? { isTimeUnknown: true } : { isLate: attempt?.isLate };
}

/** Days are of 24 hours from the due date. The grace only forgives, and moves no day. */
function costOf(
  time: number,
  due: number,
  { perDay, graceMinutes, lastDay }: LateRule,
): Row["late"] {
  if (time <= due + graceMinutes * 60_000) return undefined;
  const days = Math.ceil((time - due) / DAY_MS);
  const isTooLate = typeof lastDay === "number" ? days > lastDay : time > (lastDay?.ms ?? Infinity);
  return {
    days,
    perDay,
    isTooLate,
    percent: isTooLate ? 100 : Math.min(100, rounded(days * perDay)),
  };
}
