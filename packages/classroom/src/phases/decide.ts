// Turns what the checks gave into the scores that count.
import { clip, printable } from "@gridbook/common";
import type { Submission } from "@gridbook/source";
import { describeAdjustment } from "../adjustments/adjustment";
import { joined, remarkOn } from "../download/latest";
import type { Student } from "../download/students";
import { lateness } from "../late/lateness";
import { timingOf } from "../late/timing";
import { type Marked, markedOf } from "../marks/marked";
import { runHashOf } from "../results/output";
import { byName, gradeOf, misfitsOf, type Row, who } from "../results/row";
import { scoreOf } from "../results/score";
import type { Graded } from "./grade";
import type { ClassInput } from "./read";

const MAX_REASON = 400;

export function decideRow(input: ClassInput, student: Student, graded: Graded): Row {
  const { exam, decisions, ledger, options } = input;
  const { id, name, doubt, attempts } = student;
  const page = input.pageOf(student);
  const adjustments = ledger.withHandEdit(page, decisions.byStudent.get(student) ?? []);
  const attempt = graded.work?.attempt ?? attempts.at(0);
  const timing = attempt && timingOf(attempt);
  const row: Row = {
    id: printable(id),
    name: printable(name),
    doubt: doubt && printable(doubt),
    page,
    adjustments,
    timing,
    ...lateness(timing, exam, adjustments),
    ...outcomeOf(student, graded),
  };
  if (graded.work) row.marked = marksOn(input, student, row, graded.work.files);
  return { ...row, ...scoreOf(row, options.unfinished) };
}

function outcomeOf(student: Student, { work, report, saved, reason }: Graded): Partial<Row> {
  if (!report) return { reason: clip(printable(reason).replaceAll("\n", " "), MAX_REASON) };
  return {
    saved,
    grade: gradeOf(report),
    misfits: misfitsOf(report),
    fileHash: runHashOf(joined(work.files)),
    remark: remarkOn(report, work, student.attempts),
  };
}

function marksOn(input: ClassInput, student: Student, row: Row, files: Submission): Marked {
  const { exam, ledger, output } = input;
  const marks = input.marks.get(student) ?? [];
  const [firstFile] = Object.keys(files);
  const { hash = "", hashes = { [firstFile]: hash }, attached, unshown } = student.submission ?? {};
  const now = { fileHash: row.fileHash, hashes, attached, unshown };
  const last = ledger.noteVersion(row.page, now, marks);
  return markedOf(marks, exam.assignment.rubric, { files, now, last, handedIn: output.handedIn });
}

/** Enters the rows in the ledger and the gradebook, in order of name, and returns them so. */
export function enterRows(input: ClassInput, decided: Map<Row, Student>): Row[] {
  const { decisions, ledger, gradebook, people, options } = input;
  const sorted = [...decided].sort(([a], [b]) => byName(a, b));
  const absent = sorted.filter(([row]) => ledger.wasMissing(row.page));
  gradebook?.learnMissing(absent.flatMap(([, student]) => people?.get(student) ?? []));

  for (const [row, student] of sorted) {
    const past = ledger.record(row, decisions.byStudent.get(student) ?? []);
    const person = people?.get(student);
    if (!gradebook || !person || row.score === undefined) continue;
    if (student.mayBeGroup && hasAdjustedGrade(row))
      gradebook.notes.push(
        `${who(row)} has an adjustment, and a file that may be a group's. Unless its members are graded individually, ${gradebook.book.lms.name} will give them all ${row.score}.`,
      );
    gradebook.enter(person, row.score, row.adjustments.map(describeAdjustment), {
      ...past,
      keepsOthers: past.keepsOthers && !options.overwrite,
      isLate: student.attempts[0]?.isLate || row.isLate,
    });
  }
  return sorted.map(([row]) => row);
}

function hasAdjustedGrade({ grade, adjustments }: Row): boolean {
  return Boolean(grade) && adjustments.some(({ points, score }) => points ?? score !== undefined);
}
