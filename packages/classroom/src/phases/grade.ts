// Runs the checks on each student's file. It knows nothing of adjustments or of pages.
import { printable, userError } from "@gridbook/common";
import type { Task } from "@gridbook/course/direct";
import { forEachInPool, type Grade } from "@gridbook/course/pool";
import type { Report } from "@gridbook/feedback/report";
import { keepAttachments } from "../download/attachments";
import { joined, latestFile, type Latest } from "../download/latest";
import type { Student } from "../download/students";
import { canEarnPoints } from "../late/lateness";
import { runHashOf } from "../results/output";
import { who } from "../results/row";
import type { ClassInput } from "./read";

/** A file and what the checks made of it, or the reason that there is none to grade. */
export type Graded =
  | { work: Latest; report: Report; saved: string; reason?: undefined }
  | { work?: undefined; report?: undefined; saved?: undefined; reason: string };

/**
 * Hands each result to `take` and keeps none, so that memory does not grow with the reports.
 * Returns how many came from an earlier run.
 */
export async function gradeStudents(
  { exam, download, decisions, output, options, archive }: ClassInput,
  take: (student: Student, graded: Graded) => void,
): Promise<number> {
  const { assignment, folder, basis } = exam;
  const { seed, jobs } = options;
  const explains = options.explain ? "each" : undefined;
  /** What this run has graded, which another student with the very same file may then use. */
  const newKeys = new Set<string>();
  let reused = 0;
  let hasFailed = false;

  async function resultFor(student: Student, work: Latest, grade: Grade): Promise<Graded> {
    const { file, files } = work;
    const key = runHashOf(
      basis.checks,
      basis.grader,
      joined(files),
      ...(explains ? [explains] : []),
    );
    const saved = output.saved(key);
    const task: Task = { folder, source: files, file, seed, explains, showsPages: true };
    const report = saved ?? (await gradeOrGiveReason(student, task, grade));
    if (typeof report === "string") return { reason: report };
    if (!saved) {
      output.save(key, report);
      newKeys.add(key);
    } else if (!newKeys.has(key)) reused++;
    return { work, report: { ...report, file: printable(file) }, saved: key };
  }

  async function findWork(student: Student): Promise<Latest | string> {
    if (student.isKept) return archive.keptWork(student);
    const adjustments = decisions.byStudent.get(student) ?? [];
    return latestFile(assignment, archive.attemptsOf(student), (attempt) =>
      canEarnPoints(attempt, exam, adjustments),
    );
  }

  /** A student who is kept from an earlier download keeps that one's attachments. */
  async function attach({ submission }: Student, { others, files }: Latest): Promise<void> {
    if (!submission || !others) return;
    const keep = (text: string): string => output.keepHandedIn(text);
    const keeper = { handedOut: exam.handedOut, taken: Object.keys(files), keep };
    Object.assign(submission, await keepAttachments(others, keeper));
  }

  async function gradeStudent(student: Student, grade: Grade): Promise<void> {
    try {
      const found = await findWork(student);
      if (hasFailed) return;
      const work = archive.record(student, found);
      if (typeof work === "string") return take(student, { reason: work });
      await attach(student, work);
      take(student, await resultFor(student, work, grade));
    } catch (error) {
      // A lane that is still reading a file would start a new worker, and keep the process alive.
      hasFailed = true;
      throw error;
    }
  }

  await forEachInPool("Grading", download.students, gradeStudent, jobs);
  return reused;
}

/**
 * A worker may die of the machine or of one submission. If the reference can still be graded, and the
 * submission still cannot, that is this student's result and the run goes on.
 */
async function gradeOrGiveReason(
  student: Student,
  task: Task,
  grade: Grade,
): Promise<Report | string> {
  const firstLineOf = (error: Error): string => error.message.split("\n")[0];
  try {
    return await grade(task);
  } catch {
    const source = task.folder.model ?? "";
    await grade({ ...task, source, explains: undefined }).catch((error: Error) => {
      throw userError`Grading stopped at ${who(student)}: ${firstLineOf(error)} No grades were changed. Run the command again, with --jobs 1 if memory is short.`;
    });
    return grade(task).catch(
      (error: Error) => `The grader stopped twice on this submission: ${firstLineOf(error)}`,
    );
  }
}
