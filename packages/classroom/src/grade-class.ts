import { plural } from "@gridbook/common";
import type { Student } from "./download/students";
import type { Gradebook } from "./gradebook/gradebook";
import { decideRow, enterRows } from "./phases/decide";
import { gradeStudents } from "./phases/grade";
import { readClass, type ClassInput, type ClassOptions } from "./phases/read";
import { Renderer, type Rendered } from "./phases/render";
import { findingsOf, type Finding } from "./results/findings";
import type { Row } from "./results/row";

export interface ClassRun extends Rendered {
  /** The folder that was written. */
  out: string;
  rows: Row[];
  /** How many results came from an earlier run. */
  reused: number;
  /** Whether there was an earlier run, and this one has changed none of its grades. */
  isUnchanged: boolean;
  findings: Finding[];
  gradebook?: Gradebook;
  /** Puts the run's files in place. Returns notes on any files that were set aside. */
  publish: () => string[];
}

/** Only saved results are written before `publish`, so a run that fails leaves the last one's files. */
export async function gradeClass(
  slug: string,
  place: string,
  options: ClassOptions,
): Promise<ClassRun> {
  const input = await readClass(slug, place, options);
  const { gradebook, output, ledger, archive } = input;
  announce(input);

  const renderer = new Renderer(input);
  const decided = new Map<Row, Student>();
  const reused = await gradeStudents(input, (student, graded) => {
    const row = decideRow(input, student, graded);
    decided.set(row, student);
    renderer.stageStudent(student, row, graded);
  });
  const rows = enterRows(input, decided);
  const changes = ledger.changes();
  const findings = findingsOf(input, rows, changes, renderer.parcels.leftOut);
  const rendered = renderer.stageClass(rows, findings);

  if (isDueDateUnused(input, rows))
    console.log("This download has no times, so the due date had no effect.");
  const isUnchanged = ledger.isRerun && changes.length === 0;
  const publish = (): string[] => output.publish(ledger.remembered(), archive.archived());
  return {
    out: output.folder,
    rows,
    reused,
    isUnchanged,
    findings,
    gradebook,
    publish,
    ...rendered,
  };
}

function announce({ exam, download: { students, lms } }: ClassInput): void {
  console.log(
    `\n${exam.assignment.title}: ${plural(students.length, "student")}, from ${lms.name}.`,
  );
  const kept = students.filter(({ isKept }) => isKept).length;
  if (kept > 0)
    console.log(`Kept the work of ${kept} from earlier downloads. To drop it, add --replace.`);
}

/** The notes on a late rule say this themselves, and an LMS's own marks stand in for course.yaml's date. */
function isDueDateUnused({ exam, options }: ClassInput, rows: Row[]): boolean {
  if (exam.due === undefined || exam.lateRule) return false;
  const hasMarks = options.due === undefined && rows.some(({ isLate }) => isLate !== undefined);
  return !hasMarks && rows.every(({ timing }) => !timing?.time);
}
