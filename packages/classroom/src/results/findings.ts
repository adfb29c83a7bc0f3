// What the instructor should read before using a run's grades. The terminal and the page both list it.
import { listed, printable } from "@gridbook/common";
import { lateNotes } from "../late/notes";
import type { ClassInput } from "../phases/read";
import type { Row } from "./row";
import { openItemsOf } from "./score";

export interface Finding {
  heading: string;
  items: { row?: Row; text: string }[];
}

/** `unreturned` has what return.zip cannot carry, by page. */
export function findingsOf(
  { exam, download, gradebook, decisions, ledger, options }: ClassInput,
  rows: Row[],
  changes: string[],
  unreturned: Map<string, string>,
): Finding[] {
  const plain = (texts: string[] = []): Finding["items"] =>
    texts.map((text) => ({ text: printable(text) }));
  const about = (textOf: (row: Row) => string | false | undefined): Finding["items"] =>
    rows.flatMap((row) => {
      const text = textOf(row);
      return text ? { row, text } : [];
    });
  const doubts = gradebook ? "Not entered, so enter these by hand" : "Check whose these are";
  const unmarked = options.unfinished
    ? "Not fully marked, and scored with 0 for these"
    : "Not fully marked, so with no score yet";
  const lists = {
    "Changed since the last run": plain(changes),
    "Could not grade": about(({ reason, score }) => score === undefined && reason),
    [unmarked]: about((row) => listed(openItemsOf(row))),
    "Changed since it was marked, so look again": about(staleMarksNote),
    "Comments on a line that is not there": about(({ marked }) => listed(marked?.strays ?? [])),
    "About the late rule": lateNotes(exam, download.lms, rows),
    "Graded, but worth a look": about(({ remark }) => remark),
    "One mistake may have cost more than once": about(misfitsNote),
    "Files that belong to no student": plain(download.strays),
    [doubts]: about(({ doubt }) => doubt),
    "About the adjustments": [
      ...plain(decisions.notes),
      ...about((row) => adjustmentNotes(row, exam.total, exam.due)),
    ],
    "About the gradebook": plain(gradebook?.notes),
    "Grades that the import will keep": plain(gradebook?.kept),
    "Grades that the import will replace": plain(gradebook?.changes),
    "Not in return.zip, so send these their pages": about(({ page }) => unreturned.get(page)),
    "Changed by earlier runs": plain(ledger.earlierChanges()),
  };
  return Object.entries(lists).flatMap(([heading, items]) =>
    items.length > 0 ? { heading, items } : [],
  );
}

function staleMarksNote({ marked }: Row): string | undefined {
  if (!marked?.staleBy.length) return undefined;
  return `The marks of ${listed(marked.staleBy)} still count. Comments on a changed file are off their lines.`;
}

function misfitsNote({ misfits = [] }: Row): string | undefined {
  if (misfits.length === 0) return undefined;
  return `Several checks fail that use ${misfits.join(" or ")}. No stand-in fits this student's code so as to charge one unit alone.`;
}

function adjustmentNotes(row: Row, total: number, classDue = -Infinity): string {
  const { adjustments, score, isTimeUnknown } = row;
  const notes = [
    adjustments.some(({ isByHand }) => isByHand) &&
      "The score that was typed into grades.csv stays. To give a reason, move it to adjustments.csv. To undo it, empty that cell.",
    !row.grade &&
      score === undefined &&
      adjustments.some(({ points }) => points) &&
      "There is no grade to add the points to. Give a score instead.",
    score !== undefined &&
      score > total &&
      `${score} is above full marks. Adjustments are in the assignment's ${total} points, not the gradebook's.`,
    adjustments.some(({ due }) => due && due.ms < classDue) &&
      "Their own due date is earlier than the class's.",
    isTimeUnknown &&
      "The LMS marked this late, and its download has no times. Check there that the extension was met.",
  ];
  return notes.filter(Boolean).join(" ");
}

export function describeAlike(count: number): string {
  if (count === 0) return "No submissions are unusually alike.";
  if (count === 1) return "1 set of submissions is unusually alike.";
  return `${count} sets of submissions are unusually alike.`;
}
