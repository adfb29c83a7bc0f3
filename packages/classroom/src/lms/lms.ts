// What an adapter knows of one LMS. The adapters follow published descriptions.
import type { DownloadEntry } from "../download/entries";
import type { Sheet } from "../gradebook/sheet";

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
  /** Gives nothing for another LMS's sheet. */
  readBook?: (sheet: Sheet, wanted: Wanted) => Omit<Book, "lms"> | undefined;
  /** Its bulk upload of feedback: where that is, and what it takes for a file of its download. */
  upload?: { place: string; parcelFor: (origin: string) => Parcel | undefined };
}

export interface Parcel {
  /** In return.zip. */
  name: string;
  /** A page; the student's code, with comments; or a zip with the page in it. */
  form: "page" | "code" | "zip";
}

/** Whose an entry is. */
export interface Owner {
  id: string;
  name: string;
  email?: string;
  /** Why the id is not certain, if it is not. */
  doubt?: string;
  /** The entry's path as the student named it. Empty for one that is not the student's own. */
  file: string;
  /** When the attempt was made, in milliseconds. NaN for a time that could not be read. */
  time?: number;
  isLate?: boolean;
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
    withReasons: (cell: string, reasons: string[], unmarked?: string) => string;
  };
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
  isLate?: boolean;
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
