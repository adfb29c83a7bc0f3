// What the marking page and its server say to each other.
import type { Report } from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import type { Marked } from "../marks/marked";

export interface ListedStudent {
  id: string;
  name: string;
  /** What they are called while names are hidden. */
  alias: string;
  isInShare: boolean;
}

/** What stays the same for as long as the server runs. */
export interface Overview {
  title: string;
  marker: string;
  /** Such as "3/8". */
  share?: string;
  /** Everyone with work, in order of name. */
  students: ListedStudent[];
}

export interface GradedWork {
  files: Submission;
  report: Report;
}

export interface StudentWork extends GradedWork {
  /** The other text files and images that were handed in, and the names of what cannot be shown. */
  attachments: Submission;
  unshown: string[];
}

/** What is on the disk: one student's marks, and all else on the page that a change can affect. */
export interface SavedMarks {
  marked: Marked;
  /** Whether opening this student is all that they need to count as marked. */
  awaitsOpening: boolean;
  /** The ids of those who need no more marking. */
  done: string[];
  /** Students in other shares who have marks by this marker, and whether those need another look. */
  elsewhere: { id: string; isStale: boolean }[];
  /** Every comment that anyone has made, the commonest first. */
  usedComments: { text: string; count: number }[];
  /** What will stop the next class run. */
  faults: string[];
}

/** Where a comment goes: on a line of a file, on a function, or else on the student's whole work. */
export interface CommentPlace {
  id: string;
  file?: string;
  line?: number;
  functionName?: string;
}

/** Other students whom a comment may fit, each with the place where it would go. */
export interface SimilarGroup {
  reason: "same failure" | "same code";
  members: { place: CommentPlace; code?: string }[];
}

/** A change to the marks of one student, or in the case of `copy` and `uncopy` of others. */
export type MarkChange =
  /** Empty `points` take the mark away. */
  | { kind: "points"; item: string; points: string }
  | { kind: "comment"; text: string; place: CommentPlace }
  /** Gives one of this student's comments to others, or takes it back from them. */
  | { kind: "copy" | "uncopy"; text: string; places: CommentPlace[] }
  /** With `onlyKey` it changes that one comment, and else the same text everywhere. */
  | { kind: "reword"; from: string; to: string; place: CommentPlace; onlyKey?: string }
  /** `restore` undoes a `remove`. */
  | { kind: "remove" | "restore"; key: string }
  /** The marker's marks still hold for work that has changed. */
  | { kind: "confirm" }
  /** The marker has opened a student who had only copies of others' comments. */
  | { kind: "opened" };

export interface ChangeResult {
  saved: SavedMarks;
  /** Why nothing was changed. To try the same again would not help, unlike after an error. */
  refusal?: string;
}

/** Each is a POST to its name, with the arguments as a JSON array. */
export interface MarkingApi {
  overview: () => Promise<Overview>;
  work: (id: string) => Promise<StudentWork>;
  savedMarks: (id: string) => Promise<SavedMarks>;
  similar: (place: CommentPlace, text: string) => Promise<SimilarGroup[]>;
  change: (id: string, change: MarkChange) => Promise<ChangeResult>;
}
