import { lateCost, type LateRule } from "@gridbook/course/late";
import { requireTimeZone } from "@gridbook/course/time-zone";
import type { HandIn } from "../download/students";
import type { Row } from "../results/row";
import type { Adjustment } from "./adjustment";

/** An extension takes the place of the class's due date. */
export function lateness(
  attempt: HandIn | undefined,
  { due: classDue, lateRule, timeZone }: { due?: number; lateRule?: LateRule; timeZone?: string },
  adjustments: Adjustment[],
): Pick<Row, "isLate" | "isTimeUnknown" | "late"> {
  const extension = adjustments.find(({ due }) => due)?.due!.ms;
  const due = extension ?? classDue;
  if (due !== undefined && attempt?.time)
    return {
      isLate: attempt.time > due,
      late:
        lateRule &&
        lateCost({
          due,
          handedIn: attempt.time,
          rule: lateRule,
          timeZone: requireTimeZone(timeZone, "The late rule counts days on the course's clock."),
        }),
    };
  // The LMS's own mark may be by a date that no longer holds for this student.
  return extension && attempt?.isLate ? { isTimeUnknown: true } : { isLate: attempt?.isLate };
}
