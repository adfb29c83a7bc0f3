// What each run remembers of the one before, to say what has changed and to keep what was decided.
import { groupBy } from "@gridbook/common";
import path from "node:path";
import { describeAdjustment, rounded, scoreIn, type Adjustment } from "../adjustments/adjustment";
import type { Past } from "../gradebook/gradebook";
import type { Mark, Version } from "../marks/mark";
import { madeOn } from "../marks/marked";
import { withMarkingOrder } from "../marks/shares";
import { idKey } from "../names";
import { changesBetween } from "./changes";
import { readGrades } from "./grades-csv";
import type { Basis, Remembered, StudentRecord } from "./remembered";
import { who, type Row } from "./row";

const MAX_HISTORY = 20;

export class Ledger {
  private readonly last: Remembered;
  private readonly next = new Map<string, StudentRecord>();
  private readonly versions = new Map<string, Version>();
  readonly isRerun: boolean;

  /** `pages` gives each of today's ids its page. The first release left only its grades.csv. */
  constructor(
    out: string,
    remembered: Remembered | undefined,
    pages: [id: string, page: string][],
    private readonly basis: Basis,
  ) {
    this.last = remembered ?? { students: {} };
    const { students } = this.last;
    const known = remembered ? Object.entries(students).map(([page, { id }]) => [id, page]) : pages;
    const byId = groupBy(known, ([id]) => idKey(id));

    for (const { id, name, score, total, isEdited } of readGrades(path.join(out, "grades.csv"))) {
      const [page = `gone/${id}`, rival] = byId.get(idKey(id))?.map(([, page]) => page) ?? [];
      if (rival || !id) continue;
      const entry = students[page] as StudentRecord | undefined;
      if (!remembered) {
        const shares = score === undefined ? [] : [score / total];
        students[page] = { id, name, score, shares, replaced: [] };
      } else if (entry && isEdited && score !== entry.score) {
        const base = score === undefined ? undefined : rounded(score - (entry.added ?? 0));
        entry.byHand =
          base === (entry.setTo ?? (entry.markedTo || entry.deduction ? NaN : entry.earned))
            ? undefined
            : base;
      }
    }
    this.isRerun = Object.keys(students).length > 0;
  }

  /** A score typed into grades.csv stands until adjustments.csv gives a new one. Points add to it. */
  withHandEdit(page: string, listed: Adjustment[]): Adjustment[] {
    const entry = this.last.students[page] as StudentRecord | undefined;
    if (entry && (scoreIn(listed) ?? entry.setTo) !== entry.setTo) entry.byHand = undefined;
    if (entry?.byHand === undefined) return listed;
    const others = listed.flatMap(({ score, ...rest }) =>
      score === undefined || rest.points || rest.due ? rest : [],
    );
    return [{ score: entry.byHand, comment: "changed by hand", isByHand: true }, ...others];
  }

  /** Remembers what each mark was first seen with. Gives the work as the last run had it, or else as it is now. */
  noteVersion(page: string, now: Version, marks: Mark[]): Version {
    const entry = this.last.students[page] as StudentRecord | undefined;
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
    const last = this.last.students[page] as StudentRecord | undefined;
    const share = score === undefined ? [] : [score / this.basis.total];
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
      unmarked: last?.unmarked,
      adjusted: adjustments.map(describeAdjustment).join("; ") || undefined,
      added: listed.reduce((sum, { points = 0 }) => sum + points, 0) || undefined,
      setTo: scoreIn(listed),
      shares: [...new Set([...(last?.shares ?? []), ...share])],
      replaced: [...(last?.replaced ?? [])],
    };
    this.next.set(page, entry);
    // Added points say nothing against a grade that was changed in the LMS. A new score does.
    const isNewlySet =
      score !== last?.score &&
      entry.adjusted !== last?.adjusted &&
      scoreIn(adjustments) !== undefined;
    const { replaced, unmarked } = entry;
    return {
      shares: last?.shares ?? [],
      replaced,
      unmarked,
      keepsOthers: Boolean(last) && !isNewlySet,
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

  /** Whether any run before this one gave a score. */
  wasScored(page: string): boolean {
    return this.last.students[page]?.shares.length > 0;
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
    const [changes, { history = [] }] = [this.changes(), this.last];
    const when = new Date().toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const latest = changes.length > 0 ? [{ when, changes }] : [];
    return { ...this.today(), history: [...latest, ...history].slice(0, MAX_HISTORY) };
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
