// Keeps what each student handed in, so that a download of late work adds to a run.
import { groupBy, userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import { isDeepStrictEqual } from "node:util";
import type { DownloadEntry } from "../download/entries";
import type { Latest } from "../download/latest";
import type {
  Download,
  HandIn,
  Identity,
  StoredWork,
  Student,
  Submission,
} from "../download/students";
import { isEarlier, type Timing, timingOf } from "../late/timing";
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
    /** The name of the assignment's first file. */
    private readonly firstFile: string,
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
  keptWork({ previous, attempts, id }: Student): Latest | string {
    if (!previous?.file) return previous?.reason ?? "no file was kept";
    const files = this.filesOf(previous);
    if (!files)
      throw userError`The copy of ${id}'s file in ${shownPath(this.output.folder)} is missing or has been edited, so no result was changed. Grade the download that has it again, with --replace, and then add any later ones.`;
    const { file, origin, passedOver } = previous;
    const [source] = Object.values(files);
    return { file, source, files, paths: {}, origin, passedOver, attempt: attempts[0] };
  }

  /** The download's attempts, and then the work of an earlier download that they came after. */
  attemptsOf({ attempts, submission, previous }: Student): HandIn[] {
    if (!submission || !previous) return attempts;
    const isNewWork = previous.from !== submission.from || isEarlier(previous, attempts[0]);
    const earlier = previous.file && isNewWork ? storedWorkOf(previous) : previous.earlier;
    // Some downloads have every attempt.
    if (!earlier || attempts.some(({ time = NaN }) => time <= (earlier.time ?? NaN)))
      return attempts;
    submission.earlier = earlier;
    const files = Object.entries(this.filesOf(earlier) ?? {}).filter(([, text]) => text);
    const entries = files.map(([name, text]) => entryOf(name, text, earlier.origin));
    return [...attempts, { ...timingOf(earlier), entries }];
  }

  /** Keeps what was found. Returns it, with the time that it counts as handed in. */
  record({ submission, previous }: Student, work: Latest | string): Latest | string {
    if (!submission) return work;
    this.used.add(submission);
    if (typeof work === "string") {
      submission.reason = work;
      return work;
    }
    const { file, source, files, origin, passedOver } = work;
    const copies = Object.entries(files).map(([name, text]) => [
      name,
      this.output.keepHandedIn(text),
    ]);
    const stored: StoredWork = {
      file,
      origin,
      hash: this.output.keepHandedIn(source),
      hashes: copies.length > 1 ? Object.fromEntries(copies) : undefined,
    };
    const isUnchanged = previous && isSameWork(previous, stored);
    const timing =
      isUnchanged && this.download.lms.hasTimesInBook
        ? firstTiming(previous, work.attempt)
        : timingOf(work.attempt);
    Object.assign(submission, stored, timing, { passedOver });
    return { ...work, attempt: { ...work.attempt, ...timing } };
  }

  /** Undefined if a copy is missing or damaged. */
  private filesOf({ hash = "", hashes }: StoredWork): Record<string, string> | undefined {
    const files: Record<string, string> = {};
    for (const [name, key] of Object.entries(hashes ?? { [this.firstFile]: hash })) {
      const text = this.output.handedIn(key);
      if (text === undefined) return undefined;
      files[name] = text;
    }
    return files;
  }

  archived(): Archived {
    const submissions = this.submissions.filter((each) => this.used.has(each));
    return { lms: this.download.lms.name, submissions };
  }
}

function storedWorkOf(submission: Submission): StoredWork {
  const { file, origin, hash, hashes } = submission;
  return { ...timingOf(submission), file, origin, hash, hashes };
}

const isSameWork = (a: StoredWork, b: StoredWork): boolean =>
  a.hash === b.hash && isDeepStrictEqual(a.hashes, b.hashes);

/** A worksheet tells only of the newest attempt, which must not make the same files later. */
function firstTiming(before: Timing, now: Timing): Timing {
  const saysNothing = now.time === undefined && now.isLate === undefined;
  if (!saysNothing && !isEarlier(before, now)) return timingOf(now);
  return { ...timingOf(before), extendedTo: now.extendedTo ?? before.extendedTo };
}

function entryOf(path: string, text: string, origin?: string): DownloadEntry {
  const bytes = Buffer.from(text);
  return { path, kind: "file", size: bytes.length, origin, read: async () => bytes };
}

function keep(previous: Submission): Student {
  const attempts = [{ ...timingOf(previous), entries: [] }];
  return { ...previous.who, attempts, submission: { ...previous }, previous, isKept: true };
}

/** The student's work in the download `from`, unless the work that was kept for them is newer. */
function take({ attempts, ...identity }: Student, from: string, previous?: Submission): Student {
  const [latest] = attempts;
  const files = attempts.flatMap(({ entries }) =>
    entries.map(({ origin, size }) => `${origin} ${size}`),
  );
  const stamp = runHashOf(from, ...files);
  const overtaken = [...(previous?.overtaken ?? [])];
  if (previous && previous.from !== from) {
    // To grade the first download again must not undo the late work that was added since.
    const isOlder = overtaken.includes(stamp) || isEarlier(latest, previous);
    if (isOlder || (previous.file && files.length === 0)) return keep(previous);
    overtaken.push(previous.stamp);
  }
  // A folder that bears the id of a student from the LMS is that student's.
  const isFromLms = identity.isAdded && previous && !previous.who.isAdded;
  const who = isFromLms ? { ...previous.who, team: undefined } : identity;
  const origin = latest.entries[0]?.origin;
  const submission = { ...timingOf(latest), who, from, stamp, overtaken, origin };
  return { ...who, attempts, submission, previous };
}

/** For each earlier submission, the student in the new download who is the same one. */
function successorsOf(
  earlier: Submission[],
  students: Student[],
  hasGradebook: boolean,
): Map<Submission, Student> {
  function isSame(a: Identity, b: Identity): boolean {
    // A folder's number may be of another kind than the LMS's. A gradebook can tell.
    if (Boolean(a.isAdded) !== Boolean(b.isAdded))
      return !hasGradebook || (a.id === b.id && /\p{L}/u.test(a.id));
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
