export type Status = "playing" | "won" | "lost";

/** A field of hidden mines. Rows and columns are counted from 0. */
export class Field {
  /** Where the mines are. */
  mines: boolean[][] = [];

  /** Which cells the player has opened. It has the same shape as `mines`. */
  open: boolean[][] = [];

  /**
   * Lays out a level, with every cell closed.
   *
   * @param level - A line for each row, in which `*` is a mine and `.` is none.
   * Its last line may end in a line break.
   */
  constructor(level: string) {
    throw new Error("Not written yet");
  }

  /**
   * How many of the up to eight cells round this one have a mine. The cell is
   * on the field, and does not count itself.
   */
  minesAround(row: number, col: number): number {
    throw new Error("Not written yet");
  }

  /**
   * Opens a cell. If it has no mine and none around it, its eight neighbours
   * are revealed too, by recursion. A place that is off the field, or open
   * already, changes nothing.
   */
  reveal(row: number, col: number): void {
    throw new Error("Not written yet");
  }

  /**
   * "lost" if a mine is open. Otherwise "won" if every cell without a mine is
   * open, and "playing" if not.
   */
  status(): Status {
    throw new Error("Not written yet");
  }

  /**
   * The field as the player sees it, with a line for each row. A closed cell is
   * `#`, and an open mine is `*`. Any other cell is the number of mines around
   * it, or `.` for 0.
   */
  toString(): string {
    throw new Error("Not written yet");
  }
}
