// Lights Out as 16-bit masks, for the demos. Bit 0 is the top left light.
// This solves graded functions, so the checks must not import it: students get all that those do.

export type Lights = number;
export type Place = [row: number, col: number];

export const PLACES: Place[] = Array.from({ length: 16 }, (_, index) => [index >> 2, index & 3]);

/** The start and the two moves of the original assignment's example. */
export const EXAMPLE = {
  start: 0x3430,
  moves: [
    [2, 1],
    [2, 0],
  ] as Place[],
};

/** The mask of the places that pass `test`. */
export function where(test: (row: number, col: number) => boolean): Lights {
  return PLACES.reduce((mask, place, index) => (test(...place) ? mask | (1 << index) : mask), 0);
}

export const pack = (grid: boolean[][]): Lights => where((row, col) => grid[row][col]);

export const unpack = (lights: Lights): boolean[][] =>
  [0, 4, 8, 12].map((shift) => [1, 2, 4, 8].map((bit) => ((lights >> shift) & bit) > 0));

export const single = (row: number, col: number): Lights => where((r, c) => r === row && c === col);

const CROSSES = PLACES.map(([row, col]) => where((r, c) => Math.hypot(r - row, c - col) <= 1));

/** The lights that a press flips. */
export const cross = (row: number, col: number): Lights => CROSSES[row * 4 + col];

export const pressAll = (places: Place[]): Lights =>
  places.reduce((lights, place) => lights ^ cross(...place), 0);

/** A shortest list of presses that turns every light off, or undefined if there is none. */
export function solve(lights: Lights): Place[] | undefined {
  let best: Place[] | undefined;
  // Once the top row's presses are chosen, each lower press is forced by the light above it.
  for (let top = 0; top < 16; top++) {
    let left = lights;
    const presses = PLACES.filter((_, index) => {
      const isPressed = (index < 4 ? top >> index : left >> (index - 4)) & 1;
      if (isPressed) left ^= CROSSES[index];
      return isPressed;
    });
    if (left === 0 && presses.length < (best?.length ?? Infinity)) best = presses;
  }
  return best;
}

/** The six lines that show a board. */
export function picture(lights: Lights): string[] {
  let bit = 0;
  return "     1  2  3  4/  1  ?  ?  ?  ?/  2  ?  ?  ?  ?/  3  ?  ?  ?  ?/  4  ?  ?  ?  ?/---------------"
    .replace(/\?/g, () => ".@"[(lights >> bit++) & 1])
    .split("/");
}
