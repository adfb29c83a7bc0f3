// A class run, as a marker reads it. Nothing here grades, or writes.
import { userError } from "@gridbook/common";
import { ASSIGNMENTS, commandLine, readJson, shownPath } from "@gridbook/course";
import { readRubrics } from "@gridbook/course/calendar";
import path from "node:path";
import type { Rubric } from "../marks/mark";
import { handedIn, type Manifest, savedReport } from "../results/output";
import type { StudentRecord } from "../results/remembered";
import { byName } from "../results/row";
import type { Work } from "./protocol";

export class Run {
  readonly slug: string;
  readonly rubric?: Rubric;
  readonly students: StudentRecord[];
  /** Those who have something to mark. */
  readonly withWork: StudentRecord[];

  constructor(readonly out: string) {
    const { assignment, last } = readJson<Manifest>(path.join(out, "run.json")) ?? {};
    const grading = commandLine(
      "grade-class",
      assignment ?? "ASSIGNMENT",
      "DOWNLOAD",
      "--out",
      shownPath(out),
    );
    this.students = Object.values(last?.students ?? {})
      .filter(({ isGone }) => !isGone)
      .sort(byName);
    this.withWork = this.students.filter(({ saved }) => saved);
    if (!assignment || this.withWork.length === 0)
      throw userError`${shownPath(out)} has no work that this Gridbook has graded. First run:\n\n  ${grading}`;
    this.slug = assignment;
    // An assistant may have only the folder, and an instructor may have changed the rubric since.
    this.rubric = readRubrics(ASSIGNMENTS).get(assignment) ?? last!.rubric;
  }

  readonly handedIn = (hash: string): string | undefined => handedIn(this.out, hash);

  workOf({ id, saved, hashes }: StudentRecord): Work {
    const report = savedReport(this.out, saved!);
    const files = Object.entries(hashes!).map(([name, hash]) => [name, this.handedIn(hash)]);
    if (!report || files.some(([, text]) => text === undefined))
      throw userError`The work of ${id} is missing from ${shownPath(this.out)}. If that is a shared folder, let it finish copying. Otherwise grade the class again.`;
    // A file's path may have the student's name in it.
    return { files: Object.fromEntries(files), report: { ...report, file: "" } };
  }
}
