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
  pages: Map<Student, string>;
  ledger: Ledger;
  archive: Archive;
}

export async function readClass(
  slug: string,
  place: string,
  options: ClassOptions,
): Promise<ClassInput> {
  const exam = await examOf(slug, options.seed, options.due);
  const out = userPath(options.out);
  const skipped = placeWithin(userPath(place), out);
  const book = options.gradebook === undefined ? undefined : userPath(options.gradebook);
  if (book === path.join(out, "gradebook.csv"))
    throw userError`The filled-in gradebook would overwrite ${options.gradebook}. Move that file out of ${shownPath(out)}.`;
  const wanted = { title: exam.assignment.title, total: exam.total, named: options.column };
  const gradebook = book ? new Gradebook(book, wanted) : undefined;
  const fresh = await readDownload(userPath(place), exam.assignment, skipped, gradebook?.book);
  await lockFolder(out);
  const output = new Output(out, exam.assignment.slug);
  process.once("exit", () => output.close());
  const archive = new Archive(output, exam.assignment.files[0], fresh, userPath(place), options);
  const { download } = archive;
  const people = gradebook && matchPeople(gradebook.book, download);
  if (download.lms.hasTimesInBook && options.due === undefined)
    refuseUnclearClock(download.students, exam);
  const pages = new Map(download.students.map((student) => [student, output.pageFor(student.id)]));
  const ids = [...pages].map(([{ id }, page]): [string, string] => [printable(id), page]);
  const ledger = new Ledger(output.unreadGrades, output.remembered, ids, exam.basis);
  if (!options.replace) refuseLosses(output, ledger, pages, gradebook);
  const decisions = readAdjustments(out, download.students, exam.timeZone);
  const marks = readMarks(out, download.students, exam.assignment.rubric);
  return {
    options,
    exam,
    download,
    gradebook,
    people,
    decisions,
    marks,
    output,
    pages,
    ledger,
    archive,
  };
}

/** In two cases the archive cannot give a student their row again. */
function refuseLosses(
  output: Output,
  ledger: Ledger,
  pages: Map<Student, string>,
  gradebook?: Gradebook,
): void {
  const withWork = [...pages].flatMap(([{ submission }, page]) => (submission ? page : []));
  const lost = ledger.gradedBut(new Set(withWork));
  if (lost.length === 0) return;
  const refuse = (why: string): never => {
    throw userError`${shownPath(output.folder)} has the grades of ${plural(lost.length, "student")} whom this download lacks: ${clip(lost.join(", "), 200)}. No result was changed. ${why} ${REPLACE}`;
  };
  if (output.hadGradebook && !gradebook && output.archived)
    refuse("The last run found them through its gradebook, so give --gradebook again.");
  if (!output.archived)
    refuse(
      "An earlier Gridbook wrote it, and kept no copy of their files. Grade the earlier download into it once, as you did then, and then add this one.",
    );
}
