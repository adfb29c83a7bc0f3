// The form of a failure. A describer fills it in, and an author's hints read it.
import type { Excerpt, Message } from "@gridbook/common";
import type { FaultKind } from "@gridbook/sandbox";

export type Status = "passed" | "failed" | "waiting" | "not-started";

export type FailureKind =
  | FaultKind
  | "missing"
  | "promise"
  | "value"
  | "shape"
  | "stray-key"
  | "shared-rows"
  | "not-boolean"
  | "cells"
  | "changed-input"
  | "output"
  | "rule"
  | "uncaught"
  | "misuse"
  | "set-aside"
  | "other";

export interface Failure extends Message<FailureKind> {
  /** The class of the error, or the kind of the syntax error or of what is missing. */
  cause?: string;
  /** Earlier calls that made the objects in `call` what they were. */
  setup?: string[];
  call?: string;
  /** The argument or the "result" that is wrong, and the indexes of its first wrong element. */
  place?: { name: string; path: number[] };
  trail?: Trail;
  /** Lines that the check typed. */
  typed?: string[];
  grids?: GridView[];
  tables?: TableView[];
  values?: { yours: string; expected: string };
  transcript?: TranscriptView;
  /** What the student printed that was not compared. */
  printed?: string;
  page?: PageView;
}

/** A web page, as a test found it. */
export interface PageView {
  /** What the test had done to it, such as `clicked "Add"`. */
  actions: string[];
  /** The part that matters, as trimmed HTML. */
  markup: string;
  /** The whole page as a document that runs nothing and fetches nothing, with that part outlined. */
  html: string;
  /** Mistakes that were seen as it ran. Those that have a line become clues. */
  findings: Message<"page">[];
}

export type Simple = string | number | boolean | undefined;

/** The way into the wrong value as far as its first wrong part, and that part. Whatever is not simple is left undefined. */
export interface Trail {
  keys: Simple[];
  yours: Simple;
  expected: Simple;
}

/** `other` is anything but a boolean; `none` is a place with no cell. */
export type CellView = "on" | "off" | "other" | "none";

export interface GridView {
  label: string;
  cells: CellView[][];
  /** The index of the first column drawn: -1 when a write landed left of the grid. */
  firstColumn: number;
  /** Cells that differ, as [row, column]. */
  marks: [number, number][];
  /** The cell that the call asks about. */
  focus?: [number, number];
}

/** Rows of values other than booleans, each written as code. */
export interface TableView {
  label: string;
  isExpected?: boolean;
  cells: string[][];
  /** The keys, if each row is an object. */
  headings?: string[];
  /** The indexes of the first cell drawn. */
  firstRow: number;
  firstColumn: number;
  /** Cells that differ, as [row, column]. */
  marks: [number, number][];
}

export interface TranscriptLine {
  text: string;
  /** True for a line of input. */
  typed?: boolean;
}

export interface TranscriptView {
  /** The last lines that were right. */
  before: TranscriptLine[];
  /** Absent where that side has ended. */
  yours?: TranscriptLine;
  expected?: TranscriptLine;
  /** Which of the compared lines differs, and at which of its characters, both from 0. */
  at: [line: number, column: number];
  /** Set if the lines are values written as code, whose spaces mean nothing. */
  isCode?: boolean;
  /** The first differing character, from 0. */
  column: number;
  /** The lines that should follow. */
  after: TranscriptLine[];
}

/** The debugging prints of one call. */
export interface Printed {
  call: string;
  text: string;
}

interface PublishedExcerpt extends Omit<Excerpt, "above"> {
  line: number;
  firstLine: number;
}

/** A message as JSON has it. */
export interface PublishedMessage {
  message: string;
  excerpt: PublishedExcerpt | undefined;
}

/**
 * A failure as a report's JSON has it, and as a hint gets it. Read its `kind`, `place` and `values`,
 * and never the text of its `message`, which may change.
 */
export type PublishedFailure = Omit<
  Failure,
  "words" | "at" | "excerpt" | "cause" | "trail" | "page"
> &
  PublishedMessage & { page?: Pick<PageView, "actions" | "markup"> };
