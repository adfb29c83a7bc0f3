// Keeps what each student handed in, so that a download of late work adds to a run.
import { userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import type { Latest } from "../download/latest";
import type { Download, Student, Submission } from "../download/students";
import { groupBy } from "../group-by";
import { ADAPTERS } from "../lms";
import { plain } from "../lms/plain";
import { idKey } from "../names";
import { runHashOf, type Output } from "./output";
import type { Archived } from "./remembered";

export const REPLACE = "To have only the students in this download, add --replace.";

export class Archive {
  private readonly submissions: Submission[] = [];
  /** Those that have a row in this run. */
  private readonly used = new Set<Submission>();
  /** The download, with the students of earlier ones that it lacks. */
  readonly download: Download;

  /** `place` is the download's path. With `replaces`, the earlier ones are forgotten. */
  constructor(
    private readonly output: Output,
    fresh: Download,
    place: string,
    replaces = false,
  ) {
    const archived = replaces ? undefined : output.archived;
    const earlier = archived?.submissions ?? [];
    const before = ADAPTERS.find(({ name }) => name === archived?.lms) ?? plain;
    const lms = fresh.lms === plain ? before : fresh.lms;
    if (before !== plain && before !== lms)
      throw userError`${shownPath(output.folder)} holds a class from ${before.name}, and this download is from ${lms.name}, whose ids may mean other people. Give --out a new folder. ${REPLACE}`;

    const successors = successorsOf(earlier, fresh.students);
    const from = runHashOf(place);
    const take = (student: Student, last?: Submission): Student => {
      const { attempts, ...identity } = student;
      const [{ time, isLate, entries }] = attempts;
      const stamp = runHashOf(
        from,
        ...attempts.flatMap((each) => each.entries.map(({ origin, size }) => `${origin} ${size}`)),
      );
      const isElsewhere = last !== undefined && last.from !== from;
      // To grade the first download again must not undo the late work that was added since.
      const isOlder = isElsewhere && (last.overtaken.includes(stamp) || time! < last.time!);
      if (last && (isOlder || (isElsewhere && last.file && entries.length === 0)))
        return keep(last);
      const overtaken = [...(last?.overtaken ?? []), ...(isElsewhere ? [last.stamp] : [])];
      // A folder that bears the id of a student from the LMS is that student's.
      const isAdded = student.isAdded || fresh.lms !== lms;
      const isKnown = isAdded && last && !last.who.isAdded && before === lms;
      const who = isKnown ? { ...last.who, team: undefined } : { ...identity, isAdded };
      const submission = { who, from, stamp, overtaken, time, isLate, origin: entries[0]?.origin };
      this.submissions.push(submission);
      return { ...who, attempts, submission };
    };
    const keep = (last: Submission): Student => {
      const who = { ...last.who, isAdded: last.who.isAdded || before !== lms };
      const submission = { ...last, who };
      this.submissions.push(submission);
      const attempts = [{ time: last.time, isLate: last.isLate, entries: [] }];
      return { ...who, attempts, submission, isKept: true };
    };
    // In the earlier order, since two students with one id are told apart by it.
    const known = earlier.map((last) =>
      successors.has(last) ? take(successors.get(last)!, last) : keep(last),
    );
    const taken = new Set(successors.values());
    const added = fresh.students.filter((each) => !taken.has(each)).map((each) => take(each));
    this.download = { ...fresh, lms, students: [...known, ...added] };
  }

  /** The file that was graded for a kept student, or the reason that there was none. */
  workOf({ submission, attempts, id }: Student): Latest | string {
    const { file, hash, origin, passedOver, reason } = submission!;
    if (!file) return reason!;
    const source = this.output.handedIn(hash!);
    if (source !== undefined) return { file, source, origin, passedOver, attempt: attempts[0] };
    throw userError`The copy of ${id}'s file in ${shownPath(this.output.folder)} is missing or has been edited, so no result was changed. Grade the download that has it again, with --replace, and then add any later ones.`;
  }

  record({ submission }: Student, work: Latest | string): void {
    if (!submission) return;
    this.used.add(submission);
    if (typeof work === "string") return void (submission.reason = work);
    const { file, source, origin, passedOver, attempt } = work;
    const hash = this.output.keepHandedIn(source);
    Object.assign(submission, {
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

/** For each earlier submission, the student in the new download who is the same one. */
function successorsOf(earlier: Submission[], students: Student[]): Map<Submission, Student> {
  const byId = groupBy(earlier, ({ who }) => idKey(who.id));
  // A gradebook may settle an id that was in doubt. The file's name is still the same.
  const byOrigin = groupBy(
    earlier.filter(({ who }) => who.doubt),
    ({ origin }) => origin,
  );
  const successors = new Map<Submission, Student>();
  const succeed = (student: Student, candidates: Submission[] = []): boolean => {
    const last = candidates.find((each) => !successors.has(each));
    if (last) successors.set(last, student);
    return last !== undefined;
  };
  const isExactly =
    ({ id, email }: Student) =>
    ({ who }: Submission): boolean =>
      who.id === id && who.email === email;
  const rest = students.filter(
    (each) => !succeed(each, byId.get(idKey(each.id))?.filter(isExactly(each))),
  );
  for (const student of rest) {
    const origins = student.attempts[0].entries.map(({ origin }) => origin);
    const sameId = byId.get(idKey(student.id)) ?? [];
    const isAnother = ({ who: { email } }: Submission): boolean =>
      Boolean(email && student.email && email !== student.email);
    succeed(student, [
      ...sameId.filter((each) => !isAnother(each)),
      ...origins.flatMap((each) => byOrigin.get(each) ?? []),
    ]);
  }
  return successors;
}
