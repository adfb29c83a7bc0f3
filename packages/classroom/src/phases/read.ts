// All that a class run starts from. Whatever can be refused is refused here, before any grading.
import { printable, userError } from "@gridbook/common";
import { shownPath, userPath } from "@gridbook/course";
import path from "node:path";
import { readAdjustments, type Decisions } from "../adjustments/read";
import { readDownload, type Download, type Student } from "../download/students";
import { examOf, type Exam } from "../exam";
import { Gradebook } from "../gradebook/gradebook";
import { matchPeople } from "../gradebook/roster";
import type { Person } from "../lms/lms";
import { Ledger } from "../results/ledger";
import { Output, placeWithin } from "../results/output";
import type { Describer } from "../returning/commented";

export interface ClassOptions {
  out: string;
  gradebook?: string;
  column?: string;
  due?: number;
  seed: number;
  jobs?: number;
  showHidden?: boolean;
  describe: Describer;
}

export interface ClassInput {
  options: ClassOptions;
  exam: Exam;
  download: Download;
  gradebook?: Gradebook;
  people?: Map<Student, Person>;
  decisions: Decisions;
  output: Output;
  pages: Map<Student, string>;
  ledger: Ledger;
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
  const download = await readDownload(userPath(place), exam.assignment, skipped, gradebook?.book);
  const people = gradebook && matchPeople(gradebook.book, download);
  const output = new Output(out, exam.assignment.slug);
  process.once("exit", () => output.close());
  const decisions = readAdjustments(out, download.students);
  const pages = new Map(download.students.map((student) => [student, output.pageFor(student.id)]));
  const ids = [...pages].map(([{ id }, page]): [string, string] => [printable(id), page]);
  const ledger = new Ledger(out, output.remembered, ids, exam.basis);
  return { options, exam, download, gradebook, people, decisions, output, pages, ledger };
}
