// Stages a run's files: each student's as they are graded, and the class's at the end.
import { forStudent } from "@gridbook/grader/front-end";
import { alikePage } from "../alike/alike-page";
import { Likeness } from "../alike/likeness";
import { blankness } from "../download/latest";
import type { Student } from "../download/students";
import { classPage } from "../pages/class-page";
import { feedbackPage } from "../pages/feedback-page";
import type { Finding } from "../results/findings";
import { gradesCsv } from "../results/grades-csv";
import type { Row } from "../results/row";
import { Groups } from "../reteach/groups";
import { Parcels, teamOf } from "../returning/parcels";
import type { Graded } from "./grade";
import type { ClassInput } from "./read";

export interface Rendered {
  /** How many pairs and clusters alike.html lists. */
  alike: number;
  /** Where return.zip is to be uploaded, if there is one. */
  upload?: string;
}

export class Renderer {
  readonly parcels: Parcels;
  private readonly groups: Groups;
  private readonly likeness: Likeness;

  constructor(private readonly input: ClassInput) {
    this.parcels = new Parcels(input);
    this.groups = new Groups(input.exam.functions.map(({ name }) => name));
    this.likeness = new Likeness(input.exam.starter);
  }

  stageStudent(student: Student, row: Row, { work, report }: Graded): void {
    const { exam, output, options } = this.input;
    if (report) {
      this.likeness.add({ ...row, team: teamOf(student) }, work.source);
      if (!blankness(report, work.source)) this.groups.add(row, report, work.source);
    }
    const feedback = {
      title: exam.assignment.title,
      total: exam.total,
      row,
      report: report && forStudent(report, options.showHidden),
      source: work?.source,
    };
    output.stage(row.page, feedbackPage(feedback));
    this.parcels.add(student, feedback, work);
  }

  stageClass(rows: Row[], findings: Finding[]): Rendered {
    const { exam, download, gradebook, output } = this.input;
    const alike = alikePage(exam.assignment.title, this.likeness);
    const groups = this.groups.largestFirst();
    const zip = this.parcels.zip();
    output.stage("grades.csv", gradesCsv(exam.functions, exam.total, rows));
    output.stage("index.html", classPage(exam, rows, groups, findings, alike.count));
    output.stage("alike.html", alike.html);
    if (gradebook) output.stage("gradebook.csv", gradebook.toCsv());
    if (zip) output.stage("return.zip", zip);
    return { alike: alike.count, upload: zip && download.lms.upload?.place };
  }
}
