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
import { chooseFile, type Submission } from "./download/choose";
import { readDownload, type Attempt, type Student } from "./download/students";
import { Gradebook } from "./gradebook/gradebook";
import { matchPeople } from "./gradebook/roster";
import { classPage } from "./pages/class-page";
import { feedbackPage } from "./pages/feedback-page";
import { hashOf, Output } from "./results/output";
import { gradesCsv, marksOf, type Row } from "./results/tally";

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

export async function gradeClass(
  slug: string,
  place: string,
  options: ClassOptions,
): Promise<Outcome> {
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
  if (out === userPath(place))
    throw new UserError("--out is the folder with the submissions. Give it a new folder.");
  const gradebook = openGradebook(assignment, out, options);
  const download = await readDownload(userPath(place), assignment.slug, out);
  const people = gradebook && matchPeople(gradebook, download);
  const output = new Output(out, assignment.slug);
  console.log(
    `\n${assignment.title}: ${plural(download.students.length, "student")}, from ${download.layout.name}.`,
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

  async function reportOn({ file, source }: Submission, grade: Grade): Promise<Report> {
    const key = hashOf(checks, source);
    const saved = output.saved(key);
    const report = saved ?? (await grade({ folder, source, file, seed }));
    if (!saved) output.save(key, report);
    else if (!output.isNew(key)) reused++;
    return { ...report, file: printable(file) };
  }

  await forEachInPool(
    "Grading",
    download.students,
    async (student, grade) => {
      const { id, name, attempts } = student;
      const row: Row = {
        id: printable(id),
        name: printable(name),
        page: pages.get(student)!,
        isUnmatched: people && !people.has(student),
      };
      let [report, attempt]: [Report | undefined, Attempt | undefined] = [undefined, attempts[0]];
      try {
        const latest = await latestFile(assignment, attempts);
        attempt = latest.attempt;
        report = await reportOn(latest.submission, grade);
        row.remark = remarkOn(report, attempts.indexOf(attempt), attempts.length);
        row.grade = marksOf(report, hints);
      } catch (error) {
        const { name, message, syscall } = error as NodeJS.ErrnoException;
        const reason =
          name === "UserError" || syscall ? message : `a fault in the grader: ${message}`;
        row.reason = clip(printable(reason).replaceAll("\n", " "), 400);
      }
      row.isLate = due !== undefined && attempt?.time ? attempt.time > due : attempt?.isLate;
      output.write(row.page, feedbackPage(assignment.title, row, report));
      rows.set(student, row);
    },
    jobs,
  );

  const sorted = [...rows.values()].sort(
    (a, b) => a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en"),
  );
  output.removeOldPages();
  output.writeSpreadsheet("grades.csv", gradesCsv(assignment, sorted));
  output.write("index.html", classPage(assignment, sorted, hints, download.strays.map(printable)));
  for (const [student, person] of people ?? []) {
    const { grade } = rows.get(student)!;
    if (grade) gradebook!.enter(person, grade.score);
  }
  if (gradebook) output.writeSpreadsheet("gradebook.csv", gradebook.toCsv());
  else output.setAside("gradebook.csv");

  if (due !== undefined && download.students.every(({ attempts }) => !attempts[0]?.time))
    console.log("This download has no times, so --due had no effect.");
  return { out, rows: sorted, reused, strays: download.strays, gradebook };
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

async function latestFile(
  assignment: Assignment,
  attempts: Attempt[],
): Promise<{ submission: Submission; attempt: Attempt }> {
  let reason: string | undefined;
  for (const attempt of attempts) {
    const submission = await chooseFile(assignment, attempt.entries);
    if (typeof submission !== "string") return { submission, attempt };
    reason ??= submission;
  }
  throw new UserError(reason ?? "in the gradebook, but not in the download");
}

function remarkOn(
  { score, file, problem }: Report,
  skipped: number,
  attempts: number,
): string | undefined {
  if (skipped > 0) return "The latest attempt had no file to grade, so an earlier one was graded.";
  if (score > 0) return undefined;
  const which = attempts > 1 ? `, in the latest of ${attempts} attempts,` : "";
  return `${file}${which} scored 0. ${problem?.message ?? ""}`.trim();
}
