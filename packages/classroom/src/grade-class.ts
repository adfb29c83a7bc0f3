import {
  filesOf,
  folderOf,
  loadAssignment,
  referenceFileOf,
  referenceOf,
  shownPath,
  totalOf,
  userPath,
  warnOfUnmetChecks,
} from "@gridbook/course";
import { forEachInPool, WORKER, type Grade } from "@gridbook/course/pool";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import { UserError } from "@gridbook/sandbox";
import { clip, plural, printable } from "@gridbook/sandbox/text";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Submission } from "./download/choose";
import { latestFile, remarkOn } from "./download/latest";
import { readDownload, type Student } from "./download/students";
import { Gradebook } from "./gradebook/gradebook";
import { matchPeople } from "./gradebook/roster";
import { classPage } from "./pages/class-page";
import { feedbackPage } from "./pages/feedback-page";
import { hashOf, Output, placeWithin } from "./results/output";
import { gradesCsv, marksOf, who, type Row } from "./results/tally";

export interface ClassOptions {
  out: string;
  gradebook?: string;
  column?: string;
  due?: number;
  seed: number;
  jobs?: number;
}

export interface Outcome {
  /** The folder that was written. */
  out: string;
  rows: Row[];
  /** How many results came from an earlier run. */
  reused: number;
  strays: string[];
  gradebook?: Gradebook;
}

/**
 * Nothing but saved results is written until `review` has seen the outcome, so a run that fails
 * leaves the last one's files. Returns the outcome, and notes on any files that were set aside.
 */
export async function gradeClass(
  slug: string,
  place: string,
  options: ClassOptions,
  review: (outcome: Outcome) => Promise<void>,
): Promise<[Outcome, string[]]> {
  const { seed, due, jobs } = options;
  const folder = folderOf(slug);
  const assignment = await loadAssignment(folder);
  const reference = referenceOf(folder);
  if (reference === undefined)
    throw new UserError(
      `Official grades need ${shownPath(referenceFileOf(folder))}, or one mistake would cost many times. Run this in the instructors' repository.`,
    );
  warnOfUnmetChecks(assignment);
  const out = userPath(options.out);
  const skipped = placeWithin(userPath(place), out);
  const gradebook = openGradebook(assignment, out, options);
  const download = await readDownload(userPath(place), assignment, skipped, gradebook?.book);
  const people = gradebook && matchPeople(gradebook.book, download);
  const output = new Output(out, assignment.slug);
  process.once("exit", () => output.close());
  console.log(
    `\n${assignment.title}: ${plural(download.students.length, "student")}, from ${download.lms.name}.`,
  );

  // Whatever can change a grade is in the key of its saved result.
  const checks = hashOf(
    `${seed}`,
    reference,
    ...[WORKER, ...filesOf(folder, assignment)].map((file) => readFileSync(file)),
  );
  const hints = new Map<string, string>();
  const rows = new Map<Student, Row>();
  const pages = new Map(download.students.map((student) => [student, output.pageFor(student.id)]));
  let reused = 0;
  let hasFailed = false;

  async function reportOn({ file, source }: Submission, row: Row, grade: Grade): Promise<Report> {
    const key = hashOf(checks, source);
    const saved = output.saved(key);
    const report =
      saved ??
      (await grade({ folder, source, file, seed }).catch((error: Error) => {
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
    const row: Row = {
      id: printable(id),
      name: printable(name),
      doubt: doubt && printable(doubt),
      page: pages.get(student)!,
    };
    const latest = await latestFile(assignment, attempts);
    if (hasFailed) return;
    const attempt = typeof latest === "string" ? attempts[0] : latest.attempt;
    let report: Report | undefined;
    if (typeof latest === "string") row.reason = clip(printable(latest).replaceAll("\n", " "), 400);
    else {
      report = await reportOn(latest, row, grade);
      row.remark = remarkOn(report, latest, attempts);
      row.grade = marksOf(report, hints);
    }
    row.isLate = due !== undefined && attempt?.time ? attempt.time > due : attempt?.isLate;
    output.stage(row.page, feedbackPage(assignment.title, row, report));
    rows.set(student, row);
  }

  const stop = (error: unknown): never => {
    // A lane that is still reading a file would start a new worker, and keep the process alive.
    hasFailed = true;
    throw error;
  };
  await forEachInPool(
    "Grading",
    download.students,
    (student, grade) => gradeStudent(student, grade).catch(stop),
    jobs,
  );

  const sorted = [...rows.values()].sort(
    (a, b) => a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en"),
  );
  output.stage("grades.csv", gradesCsv(assignment, sorted));
  output.stage("index.html", classPage(assignment, sorted, hints, download.strays.map(printable)));
  for (const [student, person] of people ?? []) {
    const { grade } = rows.get(student)!;
    if (grade) gradebook!.enter(person, grade.score);
  }
  if (gradebook) output.stage("gradebook.csv", gradebook.toCsv());

  if (due !== undefined && download.students.every(({ attempts }) => !attempts[0]?.time))
    console.log("This download has no times, so --due had no effect.");
  const outcome = { out, rows: sorted, reused, strays: download.strays, gradebook };
  await review(outcome);
  return [outcome, output.publish()];
}

function openGradebook(
  assignment: Assignment,
  out: string,
  { gradebook, column }: ClassOptions,
): Gradebook | undefined {
  if (gradebook === undefined) return undefined;
  if (userPath(gradebook) === path.join(out, "gradebook.csv"))
    throw new UserError(
      `The filled-in gradebook would overwrite ${gradebook}. Move that file out of ${shownPath(out)}.`,
    );
  return new Gradebook(userPath(gradebook), {
    title: assignment.title,
    total: totalOf(assignment),
    named: column,
  });
}
