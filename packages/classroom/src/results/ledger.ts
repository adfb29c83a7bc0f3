// What each run remembers of the one before, to say what has changed and to keep what was decided.
import { groupBy } from "@gridbook/common";
import { describeAdjustment, rounded, scoreIn, type Adjustment } from "../adjustments/adjustment";
import type { Past } from "../gradebook/gradebook";
import type { Mark, Version } from "../marks/mark";
import { madeOn } from "../marks/marked";
import { withMarkingOrder } from "../marks/shares";
import { idKey } from "../names";
import { changesBetween } from "./changes";
import { forEachGrade, readEdits } from "./edits";
import type { Basis, Remembered, StudentRecord } from "./remembered";
import { who, type Row } from "./row";

const MAX_HISTORY = 20;

export class Ledger {
  private readonly last: Remembered;
  private readonly next = new Map<string, StudentRecord>();
  private readonly versions = new Map<string, Version>();
  readonly isRerun: boolean;

  /** `pages` gives each of today's ids its page. `gradesFile` is given if it may have been edited. */
  constructor(
    gradesFile: string | undefined,
    remembered: Remembered | undefined,
    pages: [id: string, page: string][],
    private readonly basis: Basis,
  ) {
    this.last = remembered ?? { students: gradesFile ? recordsIn(gradesFile, pages) : {} };
    if (remembered && gradesFile)
      for (const [student, score] of readEdits(gradesFile, remembered))
        student.byHand = handScoreOf(student, score);
    this.isRerun = Object.keys(this.last.students).length > 0;
  }

  /** A score typed into grades.csv stands until adjustments.csv gives a new one. Points add to it. */
  withHandEdit(page: string, listed: Adjustment[]): Adjustment[] {
    const entry = this.lastRecordOf(page);
    const listedScore = scoreIn(listed);
    if (entry && listedScore !== undefined && listedScore !== entry.setTo) entry.byHand = undefined;
    if (entry?.byHand === undefined) return listed;
    const others = listed.flatMap(({ score, ...rest }) =>
      score === undefined || rest.points || rest.due ? rest : [],
    );
    return [{ score: entry.byHand, comment: "changed by hand", isByHand: true }, ...others];
  }

  /** Remembers what each mark was first seen with. Gives the work as the last run had it, or else as it is now. */
  noteVersion(page: string, now: Version, marks: Mark[]): Version {
    const entry = this.lastRecordOf(page);
    const last = entry?.fileHash ? entry : { ...now, marked: entry?.marked };
    const marked = marks.flatMap((mark) =>
      mark.cells.work ? [] : [[mark.key, madeOn(mark, last)]],
    );
    this.versions.set(page, {
      ...now,
      marked: marked.length > 0 ? Object.fromEntries(marked) : undefined,
    });
    return last;
  }

  /** `listed` are the row's adjustments as adjustments.csv has them. */
  record(row: Row, listed: Adjustment[]): Past {
    const { id, name, score, isLate, saved, deduction, grade, marked, page, adjustments } = row;
    const last = this.lastRecordOf(page);
    const share = score === undefined ? [] : [score / this.basis.total];
    const kept = [...(last?.kept ?? [])];
    const wasMissing = this.wasMissing(page);
    const entry: StudentRecord = {
      id,
      name,
      score,
      isLate,
      ...(this.versions.get(page) ?? { marked: last?.marked }),
      saved,
      deduction,
      markedTo: marked?.items.length ? `${marked.points} ${marked.open.length}` : undefined,
      earned: grade?.score,
      byHand: last?.byHand,
      adjusted: adjustments.map(describeAdjustment).join("; ") || undefined,
      added: listed.reduce((sum, { points = 0 }) => sum + points, 0) || undefined,
      setTo: scoreIn(listed),
      shares: [...new Set([...(last?.shares ?? []), ...share])],
      replaced: [...(last?.replaced ?? [])],
      kept,
    };
    this.next.set(page, entry);
    // Added points say nothing against a grade that was changed in the LMS. A new score does.
    const isNewlySet =
      score !== last?.score &&
      entry.adjusted !== last?.adjusted &&
      scoreIn(adjustments) !== undefined;
    return {
      shares: last?.shares ?? [],
      replaced: entry.replaced,
      kept,
      wasMissing,
      keepsOthers: !isNewlySet,
    };
  }

  /** Who had a score from the checks in the last run, and has none of these pages. */
  gradedBut(pages: Set<string>): string[] {
    return Object.entries(this.last.students).flatMap(([page, entry]) => {
      // The first release recorded only the score.
      const earned = this.last.checks ? entry.earned : entry.score;
      return earned === undefined || entry.isGone || pages.has(page) ? [] : who(entry);
    });
  }

  /** Whether there have been runs before this one, and none had work of theirs. */
  wasMissing(page: string): boolean {
    const entry = this.lastRecordOf(page);
    return this.isRerun && !entry?.shares.length && entry?.earned === undefined;
  }

  changes(): string[] {
    return this.isRerun ? changesBetween(this.last, this.today()) : [];
  }

  /** The gradebook may not have been imported since, so these still matter. */
  earlierChanges(): string[] {
    return (this.last.history ?? []).flatMap(({ when, changes }) =>
      changes.map((text) => `${when}, ${text}`),
    );
  }

  remembered(): Remembered {
    const changes = this.changes();
    const { history = [] } = this.last;
    const when = new Date().toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const latest = changes.length > 0 ? [{ when, changes }] : [];
    return { ...this.today(), history: [...latest, ...history].slice(0, MAX_HISTORY) };
  }

  private lastRecordOf(page: string): StudentRecord | undefined {
    return this.last.students[page];
  }

  /** Whoever has left the run is remembered, in case they come back. */
  private today(): Remembered {
    const gone = Object.entries(this.last.students)
      .filter(([page]) => !this.next.has(page))
      .map(([page, entry]) => [page, { ...entry, isGone: true }]);
    const students = Object.fromEntries([...this.next, ...gone]);
    return { ...this.basis, students: withMarkingOrder(students, this.last.students) };
  }
}

/** The earliest runs left only their grades.csv. */
function recordsIn(
  gradesFile: string,
  pages: [id: string, page: string][],
): Remembered["students"] {
  const byId = groupBy(pages, ([id]) => idKey(id));
  const students: Remembered["students"] = {};
  forEachGrade(gradesFile, ({ id, name, score, total }) => {
    const fitting = byId.get(idKey(id)) ?? [];
    if (!id || fitting.length > 1) return;
    const page = fitting.length === 1 ? fitting[0][1] : `gone/${id}`;
    const shares = score === undefined ? [] : [score / total];
    students[page] = { id, name, score, shares, replaced: [] };
  });
  return students;
}

/** What a score that was typed into grades.csv sets. It is undefined if that undoes an edit. */
function handScoreOf(student: StudentRecord, typed: number | undefined): number | undefined {
  if (typed === undefined) return undefined;
  // The points in adjustments.csv will be added again.
  const base = rounded(typed - (student.added ?? 0));
  const hasOnlyChecks = !student.markedTo && !student.deduction;
  const unedited = student.setTo ?? (hasOnlyChecks ? student.earned : undefined);
  return base === unedited ? undefined : base;
}
