import type { HandIn } from "../download/students";
import type { Row } from "../results/row";
import type { Adjustment } from "./adjustment";

/** An extension takes the place of the class's due date. */
export function lateness(
  attempt: HandIn | undefined,
  classDue: number | undefined,
  adjustments: Adjustment[],
): Pick<Row, "isLate" | "isTimeUnknown"> {
  const extension = adjustments.find(({ due }) => due)?.due!.ms;
  const due = extension ?? classDue;
  if (due !== undefined && attempt?.time) return { isLate: attempt.time > due };
  // The LMS's own mark may be by a date that no longer holds for this student.
  return extension && attempt?.isLate ? { isTimeUnknown: true } : { isLate: attempt?.isLate };
}
