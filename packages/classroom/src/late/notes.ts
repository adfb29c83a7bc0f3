// What the instructor should know of how the late rule went.
import { listed } from "@gridbook/common";
import type { Lms } from "../lms/lms";
import { type Row, who } from "../results/row";
import { describeDeduction } from "../results/score";
import { lateness, type Terms } from "./lateness";

interface Note {
  row?: Row;
  text: string;
}

export function lateNotes(terms: Terms, lms: Lms, rows: Row[]): Note[] {
  if (!terms.lateRule) return [];
  const graded = rows.filter(({ grade }) => grade);
  const untimed = graded.filter(({ timing }) => !timing?.time);
  if (untimed.length === graded.length) {
    const remedy = lms.hasTimesInBook
      ? "Give its grading worksheet with --gradebook, which has them."
      : "Use the LMS's own late policy, or adjustments.csv.";
    return [{ text: `This download has no times, so nothing was deducted. ${remedy}` }];
  }

  const texts: string[] = [];
  if (terms.due === undefined)
    texts.push("The class has no due date. Give one in course.yaml, or with --due.");
  else if (!lms.hasTimesInBook)
    texts.push(
      "If the LMS has a late policy of its own, turn that off for this assignment, or it will deduct again.",
    );
  if (untimed.length > 0)
    texts.push(`Nothing was deducted where the download has no time: ${listed(untimed.map(who))}.`);
  const spared = graded.filter((row) => isSparedByLms(row, terms));
  if (spared.length > 0)
    texts.push(
      `${lms.name} has these as less late than their times suggest, as it does after an extension or an override, so its word was taken: ${listed(spared.map(who))}.`,
    );
  return [...texts.map((text) => ({ text })), ...rows.flatMap(costNote)];
}

function isSparedByLms({ timing, adjustments, late }: Row, terms: Terms): boolean {
  const byTimeAlone = { ...timing, lateBy: undefined, extendedTo: undefined };
  return lateness(byTimeAlone, terms, adjustments).late?.percent !== late?.percent;
}

function costNote(row: Row): Note[] {
  const deduction = describeDeduction(row);
  if (deduction) return [{ row, text: deduction }];
  const isSet = row.late && row.grade && row.score !== undefined;
  return isSet ? [{ row, text: "This is late, and the score that you set stands whole." }] : [];
}
