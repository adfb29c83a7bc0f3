// The data of marking by hand.

/** By column, with any of the marker's own. */
export type Cells = Record<string, string | undefined>;

export type Rubric = Record<string, number>;

export interface Mark {
  marker: string;
  /** Stays the same for as long as its row says the same. */
  key: string;
  cells: Cells;
  item?: string;
  points?: number;
  file?: string;
  line?: number;
  /** As it has since been reworded, by anyone. */
  comment?: string;
}

/** Which version of a student's work: the hash of all of it, and of each file. */
export interface Version {
  fileHash?: string;
  hashes?: Record<string, string>;
  /** By its key, the hash of what a mark was first seen with, if its row does not say. */
  marked?: Record<string, string>;
}
