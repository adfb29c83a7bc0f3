import { clip, plural, printable, UserError } from "@gridbook/common";
import { shownPath, userPath } from "@gridbook/course";
import { forEachInPool, type Grade } from "@gridbook/course/pool";
import { forStudent } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import path from "node:path";
import { adjusted, describeAdjustment } from "./adjustments/adjustment";
import { lateness } from "./adjustments/lateness";
import { readAdjustments } from "./adjustments/read";
import { alikePage } from "./alike/alike-page";
import { Likeness } from "./alike/likeness";
import type { WorkFile } from "./download/choose";
import { blankness, latestFile, remarkOn } from "./download/latest";
import { readDownload, type Student } from "./download/students";
import { examOf, type Exam } from "./exam";
import { Gradebook } from "./gradebook/gradebook";
import { matchPeople } from "./gradebook/roster";
import { classPage } from "./pages/class-page";
import { feedbackPage } from "./pages/feedback-page";
import { findingsOf, type Finding } from "./results/findings";
import { gradesCsv } from "./results/grades-csv";
import { Ledger } from "./results/ledger";
import { runHashOf, Output, placeWithin } from "./results/output";
import { byName, marksOf, who, type Row } from "./results/row";
import { Groups } from "./reteach/groups";
import type { Describer } from "./returning/commented";
import { Parcels, teamOf } from "./returning/parcels";

export interface ClassOptions {
  out: string;
  gradebook?: string;
  column?: string;
  due?: number;
  showHidden?: boolean;
  seed: number;
  jobs?: number;
  describe: Describer;
}

export interface ClassRun {
  /** The folder that was written. */
  out: string;
  rows: Row[];
  /** How many results came from an earlier run. */
  reused: number;
  /** Whether there was an earlier run, and this one has changed none of its grades. */
  isUnchanged: boolean;
  findings: Finding[];
  gradebook?: Gradebook;
  /** How many pairs and clusters alike.html lists. */
  alike: number;
  /** Where return.zip is to be uploaded, if there is one. */
  upload?: string;
}

/**
 * Nothing but saved results is written until `review` has seen the outcome, so a run that fails
 * leaves the last one's files. Returns the outcome, and notes on any files that were set aside.
 */
export async function gradeClass(
  slug: string,
  place: string,
  options: ClassOptions,
  review: (outcome: ClassRun) => Promise<void>,
): Promise<[ClassRun, string[]]> {
  const exam = await examOf(slug, options.seed);
  const { assignment, folder, basis } = exam;
  const due = options.due ?? exam.due;
  const out = userPath(options.out);
  const skipped = placeWithin(userPath(place), out);
  const gradebook = openGradebook(exam, out, options);
  const download = await readDownload(userPath(place), assignment, skipped, gradebook?.book);
  const people = gradebook && matchPeople(gradebook.book, download);
  const { students } = download;
  const output = new Output(out, assignment.slug);
  process.once("exit", () => output.close());
  const decisions = readAdjustments(out, students);
  console.log(
    `\n${assignment.title}: ${plural(students.length, "student")}, from ${download.lms.name}.`,
  );

  const pages = new Map(students.map((student) => [student, output.pageFor(student.id)]));
  const ids = students.map((each): [string, string] => [printable(each.id), pages.get(each)!]);
  const ledger = new Ledger(out, output.remembered, ids, basis);
  const groups = new Groups(exam.functions.map(({ name }) => name));
  const parcels = new Parcels(download, output, options.describe);
  const likeness = new Likeness(exam.starter);
  const rows = new Map<Row, Student>();
  let reused = 0;
  let hasFailed = false;

  async function reportOn({ file, source }: WorkFile, row: Row, grade: Grade): Promise<Report> {
    const key = runHashOf(basis.checks, basis.grader, source);
    const saved = output.saved(key);
    const report =
      saved ??
      (await grade({ folder, source, file, seed: options.seed }).catch((error: Error) => {
        throw new UserError(
          `Grading stopped at ${who(row)}: ${printable(error.message).split("\n")[0]} No grades were changed. Run the command again, with --jobs 1 if memory is short. If it stops at the same student, take that submission out.`,
        );
      }));
    if (!saved) output.save(key, report);
    else if (!output.isNew(key)) reused++;
    return { ...report, file: printable(file) };
  }

  async function gradeStudent(student: Student, grade: Grade): Promise<void> {
    const { id, name, doubt, attempts } = student;
    const page = pages.get(student)!;
    const adjustments = ledger.withHandEdit(page, decisions.byStudent.get(student) ?? []);
    const row: Row = {
      id: printable(id),
      name: printable(name),
      doubt: doubt && printable(doubt),
      page,
      adjustments,
    };
    const latest = await latestFile(assignment, attempts);
    if (hasFailed) return;
    const submission = typeof latest === "string" ? undefined : latest;
    const report = submission && (await reportOn(submission, row, grade));
    if (report) {
      row.remark = remarkOn(report, submission, attempts);
      likeness.add({ id: row.id, name: row.name, page, team: teamOf(student) }, submission.source);
      row.grade = marksOf(report);
      row.fileHash = runHashOf(submission.source);
      if (!blankness(report, submission.source)) groups.add(row, report, submission.source);
    } else {
      row.reason = clip(printable(latest as string).replaceAll("\n", " "), 400);
    }
    row.score = adjusted(report?.score, adjustments);
    Object.assign(row, lateness(submission?.attempt ?? attempts[0], due, adjustments));
    rows.set(row, student);

    const shown = report && forStudent(report, options.showHidden);
    const feedback = {
      title: assignment.title,
      total: exam.total,
      row,
      report: shown,
      source: submission?.source,
    };
    output.stage(page, feedbackPage(feedback));
    parcels.add(student, feedback, submission);
  }

  const stop = (error: unknown): never => {
    // A lane that is still reading a file would start a new worker, and keep the process alive.
    hasFailed = true;
    throw error;
  };
  await forEachInPool(
    "Grading",
    students,
    (student, grade) => gradeStudent(student, grade).catch(stop),
    options.jobs,
  );

  const sorted = [...rows.keys()].sort(byName);
  for (const row of sorted) {
    const student = rows.get(row)!;
    const past = ledger.record(row, decisions.byStudent.get(student) ?? []);
    const person = people?.get(student);
    if (person && row.score !== undefined)
      gradebook!.enter(person, row.score, row.adjustments.map(describeAdjustment), past);
  }
  const changes = ledger.changes();
  const findings = findingsOf({
    rows: sorted,
    total: exam.total,
    due,
    changes,
    strays: download.strays,
    gradebook,
    notes: decisions.notes,
    unreturned: parcels.leftOut,
  });
  const alike = alikePage(assignment.title, likeness);
  const zip = parcels.zip();
  output.stage("grades.csv", gradesCsv(exam.functions, exam.total, sorted));
  output.stage("index.html", classPage(exam, sorted, groups.largestFirst(), findings, alike.count));
  output.stage("alike.html", alike.html);
  if (gradebook) output.stage("gradebook.csv", gradebook.toCsv());
  if (zip) output.stage("return.zip", zip);

  const hasMarks = options.due === undefined && sorted.some(({ isLate }) => isLate !== undefined);
  if (due !== undefined && !hasMarks && students.every(({ attempts }) => !attempts[0]?.time))
    console.log("This download has no times, so the due date had no effect.");
  const isUnchanged = ledger.isRerun && changes.length === 0;
  const upload = zip && download.lms.upload?.place;
  const outcome = {
    out,
    rows: sorted,
    reused,
    isUnchanged,
    findings,
    gradebook,
    upload,
    alike: alike.count,
  };
  await review(outcome);
  return [outcome, output.publish(ledger.remembered())];
}

function openGradebook(
  { assignment, total }: Exam,
  out: string,
  { gradebook, column }: ClassOptions,
): Gradebook | undefined {
  if (gradebook === undefined) return undefined;
  if (userPath(gradebook) === path.join(out, "gradebook.csv"))
    throw new UserError(
      `The filled-in gradebook would overwrite ${gradebook}. Move that file out of ${shownPath(out)}.`,
    );
  return new Gradebook(userPath(gradebook), { title: assignment.title, total, named: column });
}
