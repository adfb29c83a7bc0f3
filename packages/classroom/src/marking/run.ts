// A class run, as a marker reads it. Nothing here grades, or writes.
import { type UserError, userError } from "@gridbook/common";
import { ASSIGNMENTS, commandLine, readJson, shownPath } from "@gridbook/course";
import { readRubrics } from "@gridbook/course/calendar";
import type { Submission } from "@gridbook/source";
import path from "node:path";
import type { Rubric } from "../marks/mark";
import { withMarkingOrder } from "../marks/shares";
import { handedIn, type Manifest, savedReport } from "../results/output";
import type { StudentRecord } from "../results/remembered";
import { byName } from "../results/row";
import type { GradedWork } from "./protocol";

export class Run {
  readonly rubric?: Rubric;
  readonly students: StudentRecord[];
  /** Those who have something to mark. */
  readonly withWork: StudentRecord[];
  private readonly byId: Map<string, StudentRecord>;

  constructor(readonly out: string) {
    const { assignment, last } = readJson<Manifest>(path.join(out, "run.json")) ?? {};
    const records = last?.students ?? {};
    const everyone = Object.values(withMarkingOrder(records, records));
    this.students = everyone.filter(({ isGone }) => !isGone).sort(byName);
    this.withWork = this.students.filter(({ saved }) => saved);
    this.byId = new Map(this.withWork.map((student) => [student.id, student]));
    if (!assignment || this.withWork.length === 0) throw notGradedYet(out, assignment);

    // An assistant may have only the folder, and an instructor may have changed the rubric since.
    this.rubric = readRubrics(ASSIGNMENTS).get(assignment) ?? last?.rubric;
  }

  /** Gives the text of a file that was handed in, by its hash. */
  readonly handedIn = (hash: string): string | undefined => handedIn(this.out, hash);

  student(id: string): StudentRecord {
    const student = this.byId.get(id);
    if (!student) throw userError`No student with work has that id. Reload the page.`;
    return student;
  }

  workOf({ id, saved, hashes = {} }: StudentRecord): GradedWork {
    const report = saved && savedReport(this.out, saved);
    if (!report) throw this.missingWork(id);
    // A file's path may have the student's name in it, which the page may be hiding.
    return { files: this.textsOf(id, hashes), report: { ...report, file: "" } };
  }

  attachmentsOf({ id, attached = {} }: StudentRecord): Submission {
    return this.textsOf(id, attached);
  }

  private textsOf(id: string, hashes: Record<string, string>): Submission {
    const texts = Object.entries(hashes).map(([name, hash]) => {
      const text = this.handedIn(hash);
      if (text === undefined) throw this.missingWork(id);
      return [name, text];
    });
    return Object.fromEntries(texts);
  }

  private missingWork(id: string): UserError {
    return userError`The work of ${id} is missing from ${shownPath(this.out)}. If that is a shared folder, let it finish copying. Otherwise grade the class again.`;
  }
}

function notGradedYet(out: string, assignment = "ASSIGNMENT"): UserError {
  const command = commandLine("grade-class", assignment, "DOWNLOAD", "--out", shownPath(out));
  return userError`${shownPath(out)} has no work that this Gridbook has graded. First run:\n\n  ${command}`;
}
