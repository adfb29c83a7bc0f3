// Turns what the checks gave into the scores that count.
import { clip, printable } from "@gridbook/common";
import { describeAdjustment } from "../adjustments/adjustment";
import { joined, remarkOn } from "../download/latest";
import type { Student } from "../download/students";
import { lateness } from "../late/lateness";
import { timingOf } from "../late/timing";
import { markedOf } from "../marks/marked";
import { runHashOf } from "../results/output";
import { byName, gradeOf, misfitsOf, type Row, who } from "../results/row";
import { scoreOf } from "../results/score";
import type { Graded } from "./grade";
import type { ClassInput } from "./read";

export function decideRow(
  { exam, decisions, marks, pages, ledger, output, options }: ClassInput,
  student: Student,
  { work, report, saved, reason }: Graded,
): Row {
  const { id, name, doubt, attempts } = student;
  const page = pages.get(student)!;
  const adjustments = ledger.withHandEdit(page, decisions.byStudent.get(student) ?? []);
  const attempt = work?.attempt ?? attempts.at(0);
  const timing = attempt && timingOf(attempt);
  const row: Row = {
    id: printable(id),
    name: printable(name),
    doubt: doubt && printable(doubt),
    page,
    adjustments,
    ...(report
      ? {
          saved,
          grade: gradeOf(report),
          misfits: misfitsOf(report),
          fileHash: runHashOf(joined(work.files)),
          remark: remarkOn(report, work, attempts),
        }
      : { reason: clip(printable(reason).replaceAll("\n", " "), 400) }),
    timing,
    ...lateness(timing, exam, adjustments),
  };
  if (work) {
    const { hash, hashes = { [Object.keys(work.files)[0]]: hash! } } = student.submission!;
    const [own, now] = [marks.get(student) ?? [], { fileHash: row.fileHash, hashes }];
    const last = ledger.noteVersion(page, now, own);
    const { files } = work;
    row.marked = markedOf(own, exam.assignment.rubric, {
      files,
      now,
      last,
      handedIn: output.handedIn,
    });
  }
  return { ...row, ...scoreOf(row, options.unfinished) };
}

/** Enters the rows in the ledger and the gradebook, in order of name, and returns them so. */
export function enterRows(
  { decisions, ledger, gradebook, people, options }: ClassInput,
  students: Map<Row, Student>,
): Row[] {
  const rows = [...students.keys()].sort(byName);
  const absent = rows.filter(({ page }) => ledger.wasMissing(page));
  gradebook?.learnMissing(absent.flatMap((row) => people!.get(students.get(row)!) ?? []));
  for (const row of rows) {
    const student = students.get(row)!;
    const past = ledger.record(row, decisions.byStudent.get(student) ?? []);
    const person = people?.get(student);
    if (!person || row.score === undefined) continue;
    if (
      student.mayBeGroup &&
      row.grade &&
      row.adjustments.some(({ points, score }) => points ?? score !== undefined)
    )
      gradebook!.notes.push(
        `${who(row)} has an adjustment, and a file that may be a group's. Unless its members are graded individually, ${gradebook!.book.lms.name} will give them all ${row.score}.`,
      );
    const isLate = student.attempts[0]?.isLate || row.isLate;
    gradebook!.enter(person, row.score, row.adjustments.map(describeAdjustment), {
      ...past,
      keepsOthers: past.keepsOthers && !options.overwrite,
      isLate,
    });
  }
  return rows;
}
