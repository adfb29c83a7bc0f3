// The data of marking by hand.
import type { Attachments } from "../download/attachments";

/** One row of a marks file, by column. It includes any columns that the marker has added. */
export type Cells = Record<string, string | undefined>;

/** The most points that each item can earn. */
export type Rubric = Record<string, number>;

/** What one row says about one student: points for an item, a comment, or both. */
export interface Mark {
  marker: string;
  /** Stays the same for as long as its row says the same. */
  key: string;
  cells: Cells;
  item?: string;
  points?: number;
  file?: string;
  line?: number;
  /** Set if the comment is about a whole function, and so has no line. */
  functionName?: string;
  /** The comment's text today, after any rewording by any marker. */
  comment?: string;
}

/** Identifies one version of a student's work. */
export interface Version extends Attachments {
  /** The hash of all the files together. */
  fileHash?: string;
  /** The hash of each file, by its name. */
  hashes?: Record<string, string>;
  /**
   * A row that a person wrote does not say which work it is about. This has, by the mark's key,
   * the hash of the work that was current when the row was first read.
   */
  marked?: Record<string, string>;
}
