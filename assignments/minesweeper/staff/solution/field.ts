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
    for (const line of level.trim().split("\n")) {
      this.mines.push([...line].map((sign) => sign === "*"));
      this.open.push([...line].map(() => false));
    }
  }

  /**
   * How many of the up to eight cells round this one have a mine. The cell is
   * on the field, and does not count itself.
   */
  minesAround(row: number, col: number): number {
    let count = 0;
    for (const [r, c] of neighboursOf(row, col)) {
      if (this.isOnField(r, c) && this.mines[r][c]) count++;
    }
    return count;
  }

  /**
   * Opens a cell. If it has no mine and none around it, its eight neighbours
   * are revealed too, by recursion. A place that is off the field, or open
   * already, changes nothing.
   */
  reveal(row: number, col: number): void {
    if (!this.isOnField(row, col) || this.open[row][col]) return;
    this.open[row][col] = true;
    if (this.mines[row][col] || this.minesAround(row, col) > 0) return;
    for (const [r, c] of neighboursOf(row, col)) this.reveal(r, c);
  }

  /**
   * "lost" if a mine is open. Otherwise "won" if every cell without a mine is
   * open, and "playing" if not.
   */
  status(): Status {
    let status: Status = "won";
    for (let row = 0; row < this.mines.length; row++) {
      for (let col = 0; col < this.mines[row].length; col++) {
        if (this.mines[row][col] && this.open[row][col]) return "lost";
        if (!this.mines[row][col] && !this.open[row][col]) status = "playing";
      }
    }
    return status;
  }

  /**
   * The field as the player sees it, with a line for each row. A closed cell is
   * `#`, and an open mine is `*`. Any other cell is the number of mines around
   * it, or `.` for 0.
   */
  toString(): string {
    return this.mines
      .map((cells, row) => cells.map((_, col) => this.signAt(row, col)).join(" "))
      .join("\n");
  }

  private isOnField(row: number, col: number): boolean {
    return this.mines[row]?.[col] !== undefined;
  }

  private signAt(row: number, col: number): string {
    if (!this.open[row][col]) return "#";
    if (this.mines[row][col]) return "*";
    return String(this.minesAround(row, col) || ".");
  }
}

function neighboursOf(row: number, col: number): number[][] {
  const places = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (r !== row || c !== col) places.push([r, c]);
    }
  }
  return places;
}
