// The types of a report. The terminal, the page and feedback.txt all draw this one value.
import type { Location, Message, Problem } from "@gridbook/common";
import type { Failure, GridView, Printed, Status, TableView } from "@gridbook/grader/front-end";
import type { Event } from "@gridbook/sandbox";

export type {
  CellView,
  Failure,
  FailureKind,
  GridView,
  PageView,
  Printed,
  Simple,
  Status,
  TableView,
  Trail,
  TranscriptLine,
  TranscriptView,
} from "@gridbook/grader/front-end";

/** The one value that every renderer draws. published.ts makes its JSON. */
export interface Report {
  assignment: string;
  title: string;
  /** The file as the user named it. */
  file: string;
  /** For several files, where each is, as the user would type it. */
  paths?: Record<string, string>;
  seed: number;
  score: number;
  maxScore: number;
  /** Set if the report is on this one function. */
  only?: string;
  /** Points that cannot be decided until a helper works. Never part of `score`. */
  waiting: number;
  /** The points of hidden checks that this copy does not have. Never part of `maxScore`. */
  heldBack?: number;
  /** By item, the points that are marked by hand. Never part of `maxScore`. */
  rubric?: Record<string, number>;
  /** Set if the author wrote the starter, so that nothing is known of what its functions hold. */
  hasOwnStarter?: boolean;
  /** Set when nothing could run. */
  problem?: Problem;
  /** The mistakes that were set aside, so that the rest of the file could run. */
  syntaxErrors?: Problem[];
  /** Advice that costs no points. */
  notes: Message[];
  functions: FunctionResult[];
  /** For markers: each of the student's pages once its scripts have run, as a document that runs nothing. */
  pages?: { file: string; html: string }[];
  /** Hints and clues that broke. They are for `verify`, and never for a student. */
  crashes: string[];
}

export interface FunctionResult {
  name: string;
  status: Status;
  score: number;
  maxScore: number;
  /** Where it starts. */
  at?: Location;
  isProgram?: boolean;
  checks: CheckResult[];
  /** In the row of a student's own tests: each of those. They have no points. */
  tests?: CheckResult[];
}

export interface CheckResult {
  /** Unique within the assignment. */
  id: string;
  title: string;
  status: Status;
  score: number;
  maxScore: number;
  /** Set if the details are for staff only. `forStudent` takes them away. */
  isHidden?: boolean;
  /** What a student sees in place of a title that would give the input away. */
  publicTitle?: string;
  /** The methods that it is about, if it is a class's, and where each starts in the file. */
  methods?: UnitLocation[];
  /** Why it has not passed. This is the `failure`, if there is one. */
  message?: Message;
  /** What has been found out about single lines, the most telling first. */
  clues?: Clue[];
  /** The lead: the line to look at. It is also the first clue. experiments/choose-lead.ts chooses it. */
  suspect?: Clue & { isSure: boolean };
  /** What sets the failing cases apart. Like the lead, it is sought only on request. */
  contrast?: Message;
  /** Its kind names the recognised mistake, so that a class's hints can be counted. */
  hint?: Message;
  waitingOn?: string[];
  /** Helpers whose reference version was used to reach this verdict. */
  standIns?: string[];
  /**
   * The units whose reference versions mend it, or else all that may be at fault. Absent if that is
   * just the unit that the check is about.
   */
  causes?: UnitLocation[];
  /** Other failing units that ran in it, if it cannot be told which is at fault. */
  misfits?: string[];
  failure?: Failure;
  /** On a pass: the first call that made debugging prints through `console`. */
  printed?: Printed;
}

/** A function or a method, and where it starts. */
export type UnitLocation = { name: string; at?: Location };

/**
 * An observed fact about one line of the student's file. Its kind decides how much it counts toward
 * the lead. A kind that names a mistake for certain is listed in `KNOWN_CAUSES`, in
 * experiments/choose-lead.ts. Any other counts as a place where the run went wrong.
 */
export interface Clue extends Message {
  kind:
    // The check passes with the reference version of this function. It does not count.
    | "stand-in"
    // A small change here mends cases, or the like.
    | "experiment"
    // Where a wrong value was made. It counts for little.
    | "origin"
    // The function ended with no `return`. Code is missing, so no line is at fault.
    | "end"
    // Where the run went wrong: an error, a write outside a grid, an answer of undefined, a read past the
    // end of the input, an endless loop, or an error that a `catch` hid.
    | "error"
    | "cell"
    | "result"
    | "input"
    | "loop"
    | "caught"
    // Known causes, which choose-lead.ts describes.
    | "slip"
    | "copy"
    | "alias"
    | "await"
    | "unread"
    | "name"
    | "argument"
    | "nan"
    | "compare"
    | "return"
    | "repeat"
    | "spoilt"
    // A mistake with a web page, which its run has shown.
    | "page";
  at: Location;
}

/** A value, drawn: a board, a table, a tree with `text` as its summary, or only `text`. */
export interface Drawing {
  label: string;
  text: string;
  grid?: GridView;
  table?: TableView;
  branches?: Drawing[];
}

/** What came of a scratch cell. */
export interface Tried {
  events: Event[];
  /** The last line's value, with no label. If that is undefined, the cell's variables. */
  values: Drawing[];
  problem?: Message;
  /** The web page that it has made, as a document that runs nothing. */
  page?: string;
}
