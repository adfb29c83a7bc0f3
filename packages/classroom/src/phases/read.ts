// All that a class run starts from. Whatever can be refused is refused here, before any grading.
import { clip, plural, printable, userError } from "@gridbook/common";
import { shownPath, userPath } from "@gridbook/course";
import path from "node:path";
import { readAdjustments, type Decisions } from "../adjustments/read";
import { readDownload, type Download, type Student } from "../download/students";
import { examOf, type Exam } from "../exam";
import { Gradebook } from "../gradebook/gradebook";
import { matchPeople } from "../gradebook/roster";
import { refuseUnclearClock } from "../late/worksheet-clock";
import type { Person } from "../lms/lms";
import type { Mark } from "../marks/mark";
import { readMarks } from "../marks/read";
import { Archive, REPLACE } from "../results/archive";
import { Ledger } from "../results/ledger";
import { lockFolder } from "../results/lock";
import { Output, placeWithin } from "../results/output";
import type { Describer } from "../returning/commented";

export interface ClassOptions {
  out: string;
  gradebook?: string;
  column?: string;
  /** As it was typed. */
  due?: string;
  seed: number;
  jobs?: number;
  showHidden?: boolean;
  /** Whether each failing function gets the line to look at. */
  explain?: boolean;
  /** Whether the students of earlier downloads are dropped. */
  replace?: boolean;
  /** Whether scores take the place of any number that is in the gradebook. */
  overwrite?: boolean;
  /** Whether those who are not fully marked get a score. */
  unfinished?: boolean;
  describe: Describer;
}

export interface ClassInput {
  options: ClassOptions;
  exam: Exam;
  download: Download;
  gradebook?: Gradebook;
  people?: Map<Student, Person>;
  decisions: Decisions;
  marks: Map<Student, Mark[]>;
  output: Output;
  /** Each student's feedback page, which is also their key in run.json. */
  pageOf: (student: Student) => string;
  ledger: Ledger;
  archive: Archive;
}

export async function readClass(
  slug: string,
  place: string,
  options: ClassOptions,
): Promise<ClassInput> {
  const exam = await examOf(slug, options.seed, options.due);
  const { assignment } = exam;
  const downloadPath = userPath(place);
  const out = userPath(options.out);
  const skipped = placeWithin(downloadPath, out);
  const gradebook = openGradebook(exam, options);
  const fresh = await readDownload(downloadPath, assignment, skipped, gradebook?.book);

  await lockFolder(out);
  const output = new Output(out, assignment.slug);
  process.once("exit", () => output.close());
  const archive = new Archive(output, assignment.files[0], fresh, downloadPath, options);
  const { download } = archive;
  const people = gradebook && matchPeople(gradebook.book, download);
  const { students } = download;
  if (download.lms.hasTimesInBook && options.due === undefined) refuseUnclearClock(students, exam);

  const pageOf = namePages(output, students);
  const pages = students.map((each): [string, string] => [printable(each.id), pageOf(each)]);
  const ledger = new Ledger(output.unreadGrades, output.remembered, pages, exam.basis);
  const withWork = students.filter(({ submission }) => submission);
  if (!options.replace)
    refuseLosses(output, ledger.gradedBut(new Set(withWork.map(pageOf))), gradebook);
  const decisions = readAdjustments(out, students, exam.timeZone);
  const marks = readMarks(out, students, assignment.rubric);
  return {
    options,
    exam,
    download,
    gradebook,
    people,
    decisions,
    marks,
    output,
    pageOf,
    ledger,
    archive,
  };
}

function openGradebook({ assignment, total }: Exam, options: ClassOptions): Gradebook | undefined {
  if (options.gradebook === undefined) return undefined;
  const file = userPath(options.gradebook);
  const out = userPath(options.out);
  if (file === path.join(out, "gradebook.csv"))
    throw userError`The filled-in gradebook would overwrite ${options.gradebook}. Move that file out of ${shownPath(out)}.`;
  return new Gradebook(file, { title: assignment.title, total, named: options.column });
}

/** They are named in the download's order, which tells two students with one id apart. */
function namePages(output: Output, students: Student[]): ClassInput["pageOf"] {
  const pages = new Map(students.map((student) => [student, output.pageFor(student.id)]));
  return (student) => pages.get(student) ?? output.pageFor(student.id);
}

/** In two cases the archive cannot give the `lost` students their rows again. */
function refuseLosses(output: Output, lost: string[], gradebook?: Gradebook): void {
  if (lost.length === 0) return;
  const refusal = (why: string): Error =>
    userError`${shownPath(output.folder)} has the grades of ${plural(lost.length, "student")} whom this download lacks: ${clip(lost.join(", "), 200)}. No result was changed. ${why} ${REPLACE}`;
  if (!output.archived)
    throw refusal(
      "An earlier Gridbook wrote it, and kept no copy of their files. Grade the earlier download into it once, as you did then, and then add this one.",
    );
  if (output.hadGradebook && !gradebook)
    throw refusal("The last run found them through its gradebook, so give --gradebook again.");
}
