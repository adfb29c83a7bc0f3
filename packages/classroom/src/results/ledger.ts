// What each run remembers of the one before, to say what has changed and to keep what was decided.
import path from "node:path";
import { describeAdjustment, type Adjustment } from "../adjustments/adjustment";
import type { Past } from "../gradebook/gradebook";
import { idKey } from "../names";
import { readGrades } from "./grades-csv";
import { who, type Row } from "./row";

/** Hashes of what decides every student's grade. */
export interface Basis {
  checks: string;
  grader: string;
}

export interface Entry extends Pick<Row, "id" | "name" | "score" | "isLate" | "fileHash"> {
  earned?: number;
  /** In words: all the adjustments, and those of adjustments.csv that are about the score. */
  adjusted?: string;
  decided?: string;
  /** A score that was typed into grades.csv. */
  byHand?: number;
  /** Every score that a run has given, and every number in the gradebook that a run has replaced. */
  scores: number[];
  replaced: number[];
  isGone?: boolean;
}

/** In run.json. The students are under the names of their pages. */
export interface Remembered extends Partial<Basis> {
  students: Record<string, Entry>;
}

const adjustedOf = ({ adjustments }: Row): string | undefined =>
  adjustments.map(describeAdjustment).join(" ") || undefined;

const isAboutScore = ({ points, score }: Adjustment): boolean => (points ?? score) !== undefined;

const decidedIn = (adjustments: Adjustment[]): string | undefined =>
  adjustments.filter(isAboutScore).map(describeAdjustment).join(" ") || undefined;

export class Ledger {
  private readonly last: Remembered;
  private readonly next: Record<string, Entry> = {};
  readonly isRerun: boolean;

  /** `pages` gives each of today's ids its page. The first release left only its grades.csv. */
  constructor(
    out: string,
    remembered: Remembered | undefined,
    pages: [id: string, page: string][],
    private readonly basis: Basis,
  ) {
    this.last = structuredClone(remembered) ?? { students: {} };
    const known = remembered
      ? Object.entries(remembered.students).map(([page, { id }]) => [id, page])
      : pages;
    const pagesById = new Map<string, string[]>();
    for (const [id, page] of known)
      pagesById.set(idKey(id), [...(pagesById.get(idKey(id)) ?? []), page]);

    for (const { id, name, score, isEdited } of readGrades(path.join(out, "grades.csv"))) {
      const [page = id, rival] = pagesById.get(idKey(id)) ?? [];
      const entry = this.last.students[page] as Entry | undefined;
      if (rival || !id) continue;
      if (!remembered)
        this.last.students[page] = {
          id,
          name,
          score,
          scores: score === undefined ? [] : [score],
          replaced: [],
        };
      else if (entry && isEdited && score !== entry.score)
        entry.byHand = score === entry.earned ? undefined : score;
    }
    this.isRerun = Object.keys(this.last.students).length > 0;
  }

  /** A score typed into grades.csv stands, until adjustments.csv has a new word on that score. */
  withHandEdit(page: string, adjustments: Adjustment[]): Adjustment[] {
    const entry = this.last.students[page];
    if (entry?.byHand === undefined) return adjustments;
    const decided = decidedIn(adjustments);
    if (decided && decided !== entry.decided) entry.byHand = undefined;
    if (entry.byHand === undefined) return adjustments;
    const others = adjustments.filter((each) => !isAboutScore(each));
    return [{ score: entry.byHand, comment: "changed by hand", isByHand: true }, ...others];
  }

  /** `listed` are the row's adjustments as adjustments.csv has them. */
  record(row: Row, listed: Adjustment[]): Past {
    const { id, name, score, isLate, fileHash, grade, page } = row;
    const last = this.last.students[page] as Entry | undefined;
    const entry: Entry = (this.next[page] = {
      ...{ id, name, score, isLate, fileHash, earned: grade?.score, byHand: last?.byHand },
      adjusted: adjustedOf(row),
      decided: decidedIn(listed),
      scores: [...new Set([...(last?.scores ?? []), ...(score === undefined ? [] : [score])])],
      replaced: [...(last?.replaced ?? [])],
    });
    const isNewlyDecided =
      score !== last?.score && entry.adjusted !== last?.adjusted && Boolean(entry.adjusted);
    return {
      scores: entry.scores,
      replaced: entry.replaced,
      keepsOthers: Boolean(last) && !isNewlyDecided,
    };
  }

  /** A sentence for each student whose grade is not what the last run gave. */
  changes(): string[] {
    if (!this.isRerun) return [];
    const shown = (score?: number): string => `${score ?? "no grade"}`;
    return Object.entries(this.remembered().students).flatMap(([page, now]) => {
      const last = this.last.students[page] as Entry | undefined;
      if (now.isGone)
        return last!.isGone
          ? []
          : `${who(now)}: ${shown(last!.score)} → no row, because they are no longer in the download.`;
      if (!last || last.isGone)
        return `${who(now)}: no row → ${shown(now.score)}, because they are new in the download.`;
      if (now.score !== last.score)
        return `${who(now)}: ${shown(last.score)} → ${shown(now.score)}, because ${this.causesOf(last, now).join(", and ")}.`;
      if (!this.last.checks || Boolean(now.isLate) === Boolean(last.isLate)) return [];
      const cause =
        now.adjusted !== last.adjusted
          ? "their adjustment"
          : now.fileHash !== last.fileHash
            ? "their file"
            : "the due date or the download";
      return `${who(now)}: ${now.isLate ? "not late → late" : "late → not marked late"}, because ${cause} changed.`;
    });
  }

  /** Whoever has left the download is remembered, in case they come back. */
  remembered(): Remembered {
    const gone = Object.entries(this.last.students)
      .filter(([page]) => !this.next[page])
      .map(([page, entry]) => [page, { ...entry, isGone: true }]);
    return { ...this.basis, students: { ...this.next, ...Object.fromEntries(gone) } };
  }

  private causesOf(last: Entry, now: Entry): string[] {
    const { checks, grader } = this.last;
    const causes: string[] = [];
    if (!checks && now.earned !== last.score)
      causes.push(
        "their file, the checks or the grader changed (the last run did not record which)",
      );
    if (checks && now.earned !== last.earned) {
      const isNewFile = now.fileHash !== last.fileHash;
      const couldBoth = now.fileHash !== undefined && last.fileHash !== undefined;
      if (isNewFile) causes.push("their file changed");
      if (couldBoth && checks !== this.basis.checks) causes.push("the checks changed");
      else if (!isNewFile && grader !== this.basis.grader) causes.push("the grader changed");
    }
    if (now.adjusted !== last.adjusted)
      causes.push(
        now.adjusted ? `of an adjustment (${now.adjusted})` : "their adjustment was taken away",
      );
    return causes;
  }
}
