// What an adapter knows of one LMS.
import type { DownloadEntry } from "../download/entries";
import type { Sheet } from "../gradebook/sheet";
import type { Timing } from "../late/timing";

export interface Lms {
  /** For display only. */
  name: string;
  /**
   * Whose ids its downloads use: its own, which mean nothing to another LMS, or the school's, such
   * as logins and emails.
   */
  ids: "own" | "school" | "unknown";
  /** Returns a function that gives an entry's owners: none, one, or a group. */
  readNames: (entries: DownloadEntry[], book?: Book) => Promise<(entry: DownloadEntry) => Owner[]>;
  /** The local time that an entry's name gives, for an LMS that has it there. */
  localTimeInName?: (path: string) => number | undefined;
  /** Set if its downloads have no times, and its gradebook has. */
  hasTimesInBook?: boolean;
  /** Gives nothing for another LMS's sheet. */
  readBook?: (sheet: Sheet, wanted: Wanted) => Omit<Book, "lms"> | undefined;
  upload?: Upload;
}

/** An LMS's bulk upload of feedback. */
export interface Upload {
  place: string;
  /** What to say if it matters whether the grades go in first. */
  order?: string;
  /** What it takes for a file of its download. */
  parcelFor: (origin: string) => Parcel | undefined;
}

export interface Parcel {
  /** In return.zip. */
  name: string;
  /** A page; the student's code, with comments; or a zip with the page in it. */
  form: "page" | "code" | "zip";
}

/** Whose an entry is. */
export interface Owner extends Timing {
  id: string;
  name: string;
  email?: string;
  /** A username that the student chose, which may or may not be the school's. */
  login?: string;
  /** Why the id is not certain, if it is not. */
  doubt?: string;
  /** The entry's path as the student named it. Empty for one that is not the student's own. */
  file: string;
  /** The same for all who handed in one piece of work together. */
  team?: string;
  /** Set if nothing in the download tells a person's name from a group's. */
  mayBeGroup?: boolean;
}

/** What an adapter makes of its LMS's gradebook. */
export interface Book {
  lms: Lms;
  people: Person[];
  /** Where the scores go. */
  column: number;
  /** What the instructor should know before importing. */
  notes: string[];
  /** The cell that gives the most points in this row. */
  maximumOf: (cells: string[]) => string | undefined;
  /** The column for the reasons behind a score, and its cell with this run's in place of earlier ones. */
  comments?: {
    column: number;
    withReasons: (cell: string, reasons: string[]) => string;
  };
  /** A column that an import would damage, and so is not written back. */
  leftOut?: number;
  /** Set if the LMS skips a score above the maximum. */
  isCapped?: boolean;
  /** Set if the LMS may itself give a score for missing work, and take points off late work. */
  hasPolicies?: boolean;
  /** What the instructor must know if a grade is imported again, or a zero, or part of the points. */
  advice: { regrade?: string; zero?: string; partial?: string };
  /** Whom a submission from this same LMS is for, or why that is not certain. */
  whose: (owner: Pick<Owner, "id" | "name">) => Person[] | string;
}

export interface Person {
  id: string;
  name: string;
  /** Logins, emails and student numbers. */
  schoolIds: string[];
  /** Someone in two sections may be listed twice. */
  rows: string[][];
  /** What the gradebook says of their submission, and of their grade. */
  timing?: Timing;
  isDraft?: boolean;
  isLocked?: boolean;
}

export interface Wanted {
  title: string;
  /** The assignment's full marks. */
  total: number;
  /** The column that the instructor chose. */
  named?: string;
}

/** A folder ends in "/", so that one pattern fits it and its files. */
export const pathOf = ({ kind, path }: DownloadEntry): string =>
  kind === "folder" ? `${path}/` : path;
