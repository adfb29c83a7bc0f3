// Stages a run's files: each student's as they are graded, and the class's at the end.
import { forStudent } from "@gridbook/feedback";
import type { Submission } from "@gridbook/source";
import { alikePage } from "../alike/alike-page";
import { Likeness } from "../alike/likeness";
import { blankness, joined } from "../download/latest";
import type { Student } from "../download/students";
import type { Upload } from "../lms/lms";
import { classPage } from "../pages/class-page";
import { feedbackPage } from "../pages/feedback-page";
import type { Finding } from "../results/findings";
import { gradesCsv } from "../results/grades-csv";
import type { Row } from "../results/row";
import { Groups } from "../reteach/groups";
import { Parcels } from "../returning/parcels";
import type { Graded } from "./grade";
import type { ClassInput } from "./read";

/** With more than this, the gradebook is of far more than the class, and their pages say nothing. */
const MAX_ABSENT = 1000;

export interface Rendered {
  /** How many pairs and clusters alike.html lists. */
  alike: number;
  /** Where return.zip is to be uploaded, if there is one. */
  upload?: Upload;
}

export class Renderer {
  readonly parcels: Parcels;
  private readonly groups: Groups;
  private readonly likeness: Likeness;
  private readonly hasManyAbsent: boolean;

  constructor(private readonly input: ClassInput) {
    this.parcels = new Parcels(input);
    this.groups = new Groups(input.exam.functions.map(({ name }) => name));
    this.likeness = new Likeness(joined(input.exam.starter));
    const absent = input.download.students.filter(({ submission }) => !submission);
    this.hasManyAbsent = absent.length > MAX_ABSENT;
  }

  stageStudent(student: Student, row: Row, { work, report }: Graded): void {
    const { exam, output, options } = this.input;
    row.hasNoPage = this.hasManyAbsent && !student.submission && row.adjustments.length === 0;
    if (row.hasNoPage) return;
    if (report) {
      const team = student.team && `${student.team} ${row.fileHash}`;
      this.likeness.add({ ...row, team }, joined(work.files));
      if (!blankness(report, work.files)) this.groups.add(row, report, work.files);
    }
    const feedback = {
      title: exam.assignment.title,
      total: exam.total,
      row,
      report: report && forStudent(report, options.showHidden),
      files: work?.files,
      attachments: this.commentedAttachments(student, row),
    };
    output.stage(row.page, feedbackPage(feedback));
    this.parcels.add(student, feedback);
  }

  private commentedAttachments({ submission }: Student, { marked }: Row): Submission {
    const commented = Object.entries(submission?.attached ?? {}).filter(([name]) =>
      marked?.comments.some(({ file }) => file === name),
    );
    const { handedIn } = this.input.output;
    return Object.fromEntries(commented.map(([name, hash]) => [name, handedIn(hash) ?? ""]));
  }

  stageClass(rows: Row[], findings: Finding[]): Rendered {
    const { exam, download, gradebook, output } = this.input;
    const alike = alikePage(exam.assignment.title, this.likeness);
    const groups = this.groups.largestFirst();
    const zip = this.parcels.zip();
    output.stage("grades.csv", gradesCsv(exam, rows));
    output.stage("index.html", classPage(exam, rows, groups, findings, alike.count));
    output.stage("alike.html", alike.html);
    if (gradebook) output.stage("gradebook.csv", gradebook.toCsv());
    if (zip) output.stage("return.zip", zip);
    return { alike: alike.count, upload: zip && download.lms.upload };
  }
}
