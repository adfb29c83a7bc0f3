// What run.json holds of the last run.
import type { Submission } from "../download/students";
import type { Rubric, Version } from "../marks/mark";
import type { Row } from "./row";

/** What decides every student's grade: two hashes, and full marks. */
export interface Basis {
  checks: string;
  grader: string;
  total: number;
  rubric?: Rubric;
}

export interface StudentRecord
  extends Pick<Row, "id" | "name" | "score" | "isLate" | "saved" | "deduction">, Version {
  /** The points that were marked by hand, and how many items were still open. */
  markedTo?: string;
  earned?: number;
  /** The adjustments in words; the points that they added, and the score that adjustments.csv set. */
  adjusted?: string;
  added?: number;
  setTo?: number;
  /** A score that was typed into grades.csv, without the points that had been added to it. */
  byHand?: number;
  /** Every score that a run has given, as a share of that run's full marks. */
  shares: number[];
  /** Every number in the gradebook that a run has replaced. */
  replaced: number[];
  /** The number in the gradebook that a run last took for the instructor's own. */
  kept?: number[];
  isGone?: boolean;
  /** Decides which marker's share they are in. */
  markingOrder?: number;
}

/** In run.json: what the run's downloads held. */
export interface Archived {
  lms: string;
  submissions: Submission[];
}

/** In run.json. The students are under the names of their pages. */
export interface Remembered extends Partial<Basis> {
  students: Record<string, StudentRecord>;
  /** What each run that changed a grade said of it, the latest first. */
  history?: { when: string; changes: string[] }[];
}
