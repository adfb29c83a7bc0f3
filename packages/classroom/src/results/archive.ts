// Keeps what each student handed in, so that a download of late work adds to a run.
import { groupBy, userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import type { Latest } from "../download/latest";
import type { Download, Identity, Student, Submission } from "../download/students";
import { ADAPTERS } from "../lms";
import { plain } from "../lms/plain";
import { idKey, isSamePerson } from "../names";
import { runHashOf, type Output } from "./output";
import type { Archived } from "./remembered";

export const REPLACE = "To have only the students in this download, add --replace.";

export class Archive {
  private readonly submissions: Submission[];
  /** Those that have a row in this run. */
  private readonly used = new Set<Submission>();
  /** The download, with the students of earlier ones that it lacks. */
  readonly download: Download;

  /** `place` is the download's path. With `replace`, the earlier ones are forgotten. */
  constructor(
    private readonly output: Output,
    fresh: Download,
    place: string,
    { replace, gradebook }: { replace?: boolean; gradebook?: string },
  ) {
    const archived = replace ? undefined : output.archived;
    const before = ADAPTERS.find(({ name }) => name === archived?.lms) ?? plain;
    const lms = fresh.lms === plain ? before : fresh.lms;
    if (before !== plain && before !== lms)
      throw userError`${shownPath(output.folder)} holds a class from ${before.name}, and this download is from ${lms.name}, whose ids may mean other people. Give --out a new folder. ${REPLACE}`;

    const earlier = (archived?.submissions ?? []).map((each) =>
      before === lms ? each : { ...each, who: { ...each.who, isAdded: true } },
    );
    const students = fresh.students.map((each) =>
      fresh.lms === lms ? each : { ...each, isAdded: true, isLateAddition: true },
    );
    const successors = successorsOf(earlier, students, gradebook !== undefined);
    const taken = new Set(successors.values());
    const from = runHashOf(place);
    // In the earlier order, since two students with one id are told apart by it.
    const all = [
      ...earlier.map((last) =>
        successors.has(last) ? take(successors.get(last)!, from, last) : keep(last),
      ),
      ...students.filter((each) => !taken.has(each)).map((each) => take(each, from)),
    ];
    this.submissions = all.map(({ submission }) => submission!);
    this.download = { ...fresh, lms, students: all };
  }

  /** The file that was graded for a kept student, or the reason that there was none. */
  workOf({ submission, attempts, id }: Student, name: string): Latest | string {
    const { file, hash, hashes = { [name]: hash! }, origin, passedOver, reason } = submission!;
    if (!file) return reason!;
    const files = Object.fromEntries(
      Object.entries(hashes).map(([each, key]) => [each, this.output.handedIn(key)!]),
    );
    const texts = Object.values(files);
    if (texts.every((text) => text !== undefined))
      return { file, source: texts[0], files, paths: {}, origin, passedOver, attempt: attempts[0] };
    throw userError`The copy of ${id}'s file in ${shownPath(this.output.folder)} is missing or has been edited, so no result was changed. Grade the download that has it again, with --replace, and then add any later ones.`;
  }

  record({ submission }: Student, work: Latest | string): void {
    if (!submission) return;
    this.used.add(submission);
    if (typeof work === "string") return void (submission.reason = work);
    const { file, source, files, origin, passedOver, attempt } = work;
    const hash = this.output.keepHandedIn(source);
    const hashes = Object.entries(files).map(([name, text]) => [
      name,
      this.output.keepHandedIn(text),
    ]);
    Object.assign(submission, {
      hashes: hashes.length > 1 ? Object.fromEntries(hashes) : undefined,
      file,
      hash,
      origin,
      passedOver,
      time: attempt.time,
      isLate: attempt.isLate,
    });
  }

  archived(): Archived {
    const submissions = this.submissions.filter((each) => this.used.has(each));
    return { lms: this.download.lms.name, submissions };
  }
}

function keep(submission: Submission): Student {
  const { who, time, isLate } = submission;
  return { ...who, attempts: [{ time, isLate, entries: [] }], submission, isKept: true };
}

/** The student's work in the download `from`, unless the `last` that was kept for them is newer. */
function take({ attempts, ...identity }: Student, from: string, last?: Submission): Student {
  const [{ time, isLate, entries }] = attempts;
  const files = attempts.flatMap((each) =>
    each.entries.map(({ origin, size }) => `${origin} ${size}`),
  );
  const stamp = runHashOf(from, ...files);
  const overtaken = [...(last?.overtaken ?? [])];
  if (last && last.from !== from) {
    // To grade the first download again must not undo the late work that was added since.
    const isOlder = overtaken.includes(stamp) || time! < last.time!;
    if (isOlder || (last.file && files.length === 0)) return keep(last);
    overtaken.push(last.stamp);
  }
  // A folder that bears the id of a student from the LMS is that student's.
  const who =
    identity.isAdded && last && !last.who.isAdded ? { ...last.who, team: undefined } : identity;
  const submission = { who, from, stamp, overtaken, time, isLate, origin: entries[0]?.origin };
  return { ...who, attempts, submission };
}

/** For each earlier submission, the student in the new download who is the same one. */
function successorsOf(
  earlier: Submission[],
  students: Student[],
  hasGradebook: boolean,
): Map<Submission, Student> {
  function isSame(a: Identity, b: Identity): boolean {
    // A folder's number may be of another kind than the LMS's. A gradebook can tell.
    if (Boolean(a.isAdded) !== Boolean(b.isAdded)) return !hasGradebook;
    if (a.email && b.email) return a.email === b.email;
    // Moodle numbers groups and people apart.
    return (
      a.name === b.name ||
      isSamePerson(a.name, b.name) ||
      [a, b].some(({ id, name }) => !name || name === id)
    );
  }
  const byId = groupBy(earlier, ({ who }) => idKey(who.id));
  // A gradebook may settle an id that was in doubt. The file's name is still the same.
  const inDoubt = groupBy(earlier, ({ who, origin }) => who.doubt && origin);
  const searches = [
    (student: Student) =>
      byId
        .get(idKey(student.id))
        ?.filter(({ who }) => who.id === student.id && isSame(who, student)),
    (student: Student) => byId.get(idKey(student.id))?.filter(({ who }) => isSame(who, student)),
    ({ attempts: [{ entries }] }: Student) =>
      entries.flatMap(({ origin }) => inDoubt.get(origin) ?? []),
  ];
  const successors = new Map<Submission, Student>();
  let rest = students;
  for (const search of searches)
    rest = rest.filter((student) => {
      const last = search(student)?.find((each) => !successors.has(each));
      if (last) successors.set(last, student);
      return !last;
    });
  return successors;
}
