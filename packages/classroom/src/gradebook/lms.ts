import type { IdKind } from "../download/layouts";
import type { Student } from "../download/students";
import type { Sheet } from "./sheet";

export interface Person {
  id: string;
  name: string;
  cells: string[];
}

/** What one LMS's adapter makes of a sheet. */
export interface Lms {
  name: string;
  /** The kind of id that its people have. */
  ids: IdKind;
  people: Person[];
  /** Where the scores go. */
  column: number;
  /** What the instructor should know before importing. */
  notes: string[];
  /** The cell that gives the most points that this person can get. */
  maximumOf: (person: Person) => string | undefined;
  /** Whom a submission is for, if this LMS's downloads hold groups. `match` has the same id. */
  membersOf?: (student: Student, match?: Person) => Person[];
}

export interface Wanted {
  title: string;
  /** The assignment's full marks. */
  total: number;
  /** The column that the instructor chose. */
  named?: string;
}

/** Gives nothing for another LMS's sheet. */
export type Adapter = (sheet: Sheet, wanted: Wanted) => Lms | undefined;
