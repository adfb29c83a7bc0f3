// Life on one flat array of bytes, for the demos.
// This solves graded functions, so the checks must not import it: students get all that those do.

export const PATTERNS = {
  Glider: [11, 22, 23, 31, 32],
  Beacon: [11, 12, 21, 34, 43, 44],
  Boat: [11, 12, 21, 23, 32],
  "R-pentomino": [12, 13, 21, 22, 32],
};

export type PatternName = keyof typeof PATTERNS;

/** Bit n of entry 0 (dead) or 1 (alive) is the fate of a cell with n live neighbours. */
const FATES = [0b1000, 0b1100];

export const fate = (state: number, crowd: number): number => (FATES[state] >> crowd) & 1;

export class Field {
  /** Row after row, inside a frame of dead cells that saves every test for an edge. */
  readonly bytes: Uint8Array;
  readonly stride: number;

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    this.stride = cols + 2;
    this.bytes = new Uint8Array((rows + 2) * this.stride);
  }

  static of(grid: boolean[][]): Field {
    const field = new Field(grid.length, grid[0].length);
    grid.forEach((cells, row) => field.bytes.set(cells.map(Number), field.index(row, 0)));
    return field;
  }

  index(row: number, col: number): number {
    return (row + 1) * this.stride + col + 1;
  }

  /** Draws a pattern, whose numbers each hold a row digit and a column digit. */
  stamp(name: PatternName, top = 0, left = 0): this {
    for (const code of PATTERNS[name])
      this.bytes[this.index(top + Math.trunc(code / 10), left + (code % 10))] = 1;
    return this;
  }

  /** How many of the eight bytes around an index are set. */
  crowd(index: number): number {
    const { bytes, stride } = this;
    const column = (at: number): number => bytes[at - stride] + bytes[at] + bytes[at + stride];
    return column(index - 1) + column(index) + column(index + 1) - bytes[index];
  }

  step(): Field {
    const { bytes, stride, rows, cols } = this;
    const next = new Field(rows, cols);
    const target = next.bytes;
    for (let row = 0; row < rows; row++) {
      const start = this.index(row, 0);
      // A window of three column sums slides along, so each byte is read three times, not nine.
      let left = 0;
      let middle = bytes[start - stride] + bytes[start] + bytes[start + stride];
      for (let at = start; at < start + cols; at++) {
        const right = bytes[at + 1 - stride] + bytes[at + 1] + bytes[at + 1 + stride];
        const block = left + middle + right;
        if (block > 2) target[at] = fate(bytes[at], block - bytes[at]);
        left = middle;
        middle = right;
      }
    }
    return next;
  }

  population(): number {
    let count = 0;
    for (let at = 0; at < this.bytes.length; at++) count += this.bytes[at];
    return count;
  }

  toGrid(): boolean[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from(this.bytes.subarray(this.index(row, 0), this.index(row, this.cols)), Boolean),
    );
  }
}
