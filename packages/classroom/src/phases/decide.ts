// Turns what the checks gave into the scores that count.
import { clip, printable } from "@gridbook/common";
import { adjusted, describeAdjustment } from "../adjustments/adjustment";
import { lateness } from "../adjustments/lateness";
import { joined, remarkOn } from "../download/latest";
import type { Student } from "../download/students";
import { runHashOf } from "../results/output";
import { byName, marksOf, misfitsOf, type Row, who } from "../results/row";
import type { Graded } from "./grade";
import type { ClassInput } from "./read";

export function decideRow(
  { exam, decisions, pages, ledger }: ClassInput,
  student: Student,
  { work, report, reason }: Graded,
): Row {
  const { id, name, doubt, attempts } = student;
  const page = pages.get(student)!;
  const adjustments = ledger.withHandEdit(page, decisions.byStudent.get(student) ?? []);
  return {
    id: printable(id),
    name: printable(name),
    doubt: doubt && printable(doubt),
    page,
    adjustments,
    ...(report
      ? {
          grade: marksOf(report),
          misfits: misfitsOf(report),
          fileHash: runHashOf(joined(work.files)),
          remark: remarkOn(report, work, attempts),
        }
      : { reason: clip(printable(reason).replaceAll("\n", " "), 400) }),
    score: adjusted(report?.score, adjustments),
    ...lateness(work?.attempt ?? attempts[0], exam.due, adjustments),
  };
}

/** Enters the rows in the ledger and the gradebook, in order of name, and returns them so. */
export function enterRows(
  { decisions, ledger, gradebook, people }: ClassInput,
  students: Map<Row, Student>,
): Row[] {
  const rows = [...students.keys()].sort(byName);
  const unscored = rows.filter(({ page }) => !ledger.wasScored(page));
  gradebook?.learnMissing(unscored.flatMap((row) => people!.get(students.get(row)!) ?? []));
  for (const row of rows) {
    const student = students.get(row)!;
    const past = ledger.record(row, decisions.byStudent.get(student) ?? []);
    const person = people?.get(student);
    if (!person || row.score === undefined) continue;
    if (student.mayBeGroup && row.grade && row.score !== row.grade.score)
      gradebook!.notes.push(
        `${who(row)} has an adjustment, and a file that may be a group's. Unless its members are graded individually, ${gradebook!.book.lms.name} will give them all ${row.score}.`,
      );
    const isLate = student.attempts[0]?.isLate || row.isLate;
    gradebook!.enter(person, row.score, row.adjustments.map(describeAdjustment), {
      ...past,
      isLate,
    });
  }
  return rows;
}
