// Each hint says what no clue from a single call can. It states what it saw by calling the function,
// and asks about the cause, since it cannot see the code.
import {
  board,
  cellsOf,
  filled,
  hint,
  intact,
  observe,
  range,
  restart,
  typeLines,
  type Grid,
} from "@gridbook/grader";
import { expect } from "@jest/globals";
import { isUniform, randomWorlds, shareAlive } from "./chance";
import { shown } from "./dialogue";
import {
  createNewWorld,
  isCellLivingInNextGeneration,
  isNeighborAlive,
  main,
  nextGeneration,
  numNeighborsAlive,
  printWorld,
} from "./game-of-life";
import { fate, Field } from "./model";
import { copyOf, crowdAt, expectCleared, nextOf } from "./worlds";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether the calls in `work` finish and meet its expectations. */
function passes(work: () => void): boolean {
  try {
    observe(work).finishes();
    return true;
  } catch {
    return false;
  }
}

/** The two mistakes about size that any function can make. `check` tries a world of one size. */
function sizeHints(name: string, check: (rows: number, cols: number) => void): void {
  const fits = (rows: number, cols: number): boolean => passes(() => check(rows, cols));
  hint(
    `${name}-fixed-size`,
    "It works on a 10 by 10 world, but not on other sizes. Does it take the size from the world that it is given?",
    () => fits(10, 10) && !(fits(6, 6) && fits(12, 12)),
  );
  hint(
    `${name}-one-length`,
    "It works on square worlds only. Is a row count used where a column count belongs, or the other way round?",
    () => fits(6, 6) && fits(12, 12) && !(fits(5, 7) && fits(7, 5)),
  );
}

export function forCreateNewWorld(): void {
  const hasGap = (rows: number, cols: number): boolean =>
    createNewWorld(rows, cols).some((cells: unknown[]) => cells.includes(undefined));
  hint(
    "shared-rows",
    "Is one row made once, and then used many times? Each row has to be made anew.",
    ({ kind }) => kind === "shared-rows",
  );
  hint(
    "cells-undefined",
    "Some cells hold undefined. Unlike in Java, a new array starts with nothing in it. Is each cell given its false?",
    ({ kind }) => kind === "not-boolean" && (hasGap(2, 3) || hasGap(13, 11)),
  );
  hint(
    "rows-pooled",
    "Each row has as many cells as the whole world should have. Is one array used for every row?",
    () => same(createNewWorld(2, 3), filled(2, 6)) && same(createNewWorld(3, 4), filled(3, 12)),
  );
  hint(
    "rows-pile-up",
    "The first call gives the right number of rows, and the same call again gives twice as many. Is the world made anew in each call, or once, outside the function?",
    () => createNewWorld(2, 3)?.length === 2 && createNewWorld(2, 3)?.length === 4,
  );
  hint(
    "size-swapped",
    "Rows and columns have changed places. The outer array holds the rows, and each row holds one cell per column.",
    () => same(createNewWorld(2, 3), filled(3, 2)),
  );
  hint(
    "size-ignored",
    "The world is always 10 by 10. Its size should come from the two parameters.",
    () => same(createNewWorld(2, 3), filled(10, 10)),
  );
}

export function forClearWorld(): void {
  sizeHints("clear", (rows, cols) => expectCleared(filled(rows, cols, true)));
}

export function forPattern(id: string, pattern: Grid, initialize: (world: Grid) => void): void {
  const drawn = (rows: number, cols: number, shift = 0): Grid =>
    filled(rows, cols, (row, col) => pattern[row - shift]?.[col - shift] === true);
  const after = (world: Grid): Grid => {
    initialize(world);
    return intact(world);
  };
  const onEmpty = (): Grid => after(filled(10, 10));
  const full = (): Grid => filled(10, 10, true);

  hint(
    `${id}-not-cleared`,
    "The pattern is right, but cells from before are still alive. The world may have been used already.",
    () => same(onEmpty(), drawn(10, 10)) && same(after(full()), full()),
  );
  hint(
    `${id}-shifted`,
    "The shape is right, but it is one row and one column out. The picture's top left cell is row 0, column 0.",
    () => [-1, 1].some((shift) => same(onEmpty(), drawn(10, 10, shift))),
  );
  hint(
    `${id}-mirrored`,
    "The pattern is mirrored along the diagonal. The first index counts down the rows, and the second counts across.",
    () => {
      const mirrored = filled(10, 10, (row, col) => pattern[col]?.[row] === true);
      return !same(mirrored, drawn(10, 10)) && same(onEmpty(), mirrored);
    },
  );
  sizeHints(id, (rows, cols) =>
    expect(after(filled(rows, cols, true))).toBeGrid(drawn(rows, cols)),
  );
}

export function forInitializeRandomWorld(): void {
  const madeFrom = (isAlive: boolean): Grid[] => randomWorlds(30, filled(10, 10, isAlive));
  const hasShare = (share: number): boolean => {
    const worlds = madeFrom(false);
    // With one draw for each world, 30 worlds can come near any share by luck.
    return !worlds.every(isUniform) && Math.abs(shareAlive(worlds) - share) < 0.06;
  };

  hint(
    "chance-reversed",
    "Three quarters of the cells are alive, not one quarter. Which side of CHANCE_ALIVE does a quarter of the draws fall on?",
    () => hasShare(0.75),
  );
  hint(
    "chance-ignored",
    "About half of the cells are alive, as with a coin. Does the chance come from Config.CHANCE_ALIVE?",
    () => hasShare(0.5),
  );
  hint(
    "never-kills",
    "A cell that was alive always stays alive. What happens to a cell when its draw says dead?",
    () => hasShare(0.25) && shareAlive(madeFrom(true)) === 1,
  );
  hint(
    "same-world",
    "Every call makes the same world. Do your random numbers start again from the same seed each time? Config.RNG carries on from where it was.",
    () => {
      const [first, ...others] = randomWorlds(3, filled(10, 10));
      return new Set(first.flat()).size === 2 && others.every((world) => same(world, first));
    },
  );
}

export function forRule(): void {
  /** The neighbour counts for which the function says true. */
  const living = (isAlive: boolean): string =>
    range(0, 8)
      .filter((crowd) => isCellLivingInNextGeneration(crowd, isAlive) === true)
      .join("");

  hint(
    "born-with-two",
    "A dead cell gets the same answers as a live one, but two neighbours are only enough to survive, not to be born. Where does the cell's own state decide anything?",
    () => living(false) === "23" && living(true) === "23",
  );
  hint(
    "no-overcrowding",
    "A live cell survives however crowded it is. What happens to one with four neighbours or more?",
    ({ values }) => values?.yours === "true" && living(true) === "2345678",
  );
}

export function forIsNeighborAlive(): void {
  const read = (picture: string, row: number, col: number): unknown =>
    isNeighborAlive(board(picture), row, col);

  hint(
    "lookup-wraps",
    "A place outside the world reads a cell at the opposite edge. This world does not wrap round.",
    () => read("..@", 0, -1) === true && read("@@.", 0, -1) === false,
  );
  hint(
    "lookup-swapped",
    "Rows and columns have changed places. Which index picks the row: the first or the second?",
    () => read(".@/..", 1, 0) === true && read(".@/..", 0, 1) === false,
  );
  sizeHints("lookup", (rows, cols) => {
    expect(isNeighborAlive(filled(rows, cols, true), rows - 1, cols - 1)).toBe(true);
    expect(isNeighborAlive(filled(rows, cols, true), rows, 0)).toBe(false);
    expect(isNeighborAlive(filled(rows, cols, true), 0, cols)).toBe(false);
  });
}

/** Lopsided, with life on every edge, so that different mistakes give different results. */
const PROBE = board("@@@../@...@/..@.@/.@..@/.@@..");
/** The probe with a copy of its opposite edge on each side. */
const TILED = filled(7, 7, (row, col) => PROBE[(row + 4) % 5][(col + 4) % 5]);

export function forNumNeighborsAlive(): void {
  const counts = (theory: (row: number, col: number) => number): boolean =>
    cellsOf(PROBE).every((cell) => numNeighborsAlive(copyOf(PROBE), ...cell) === theory(...cell));
  const countsOnly = (isCounted: (down: number, right: number) => boolean): boolean =>
    counts(
      (row, col) =>
        cellsOf(PROBE).filter(([r, c]) => PROBE[r][c] && isCounted(r - row, c - col)).length,
    );

  hint(
    "counts-itself",
    "The count is one too high whenever the cell itself is alive. Is it counted as its own neighbour?",
    () => counts((row, col) => crowdAt(PROBE, row, col) + Number(PROBE[row][col])),
  );
  hint(
    "always-minus-one",
    "The count is one too low whenever the cell itself is dead. Is it taken off the count even when it was never counted?",
    () => counts((row, col) => crowdAt(PROBE, row, col) + Number(PROBE[row][col]) - 1),
  );
  hint(
    "count-wraps",
    "Cells at the opposite edge are counted as neighbours. This world does not wrap round: beyond the edge, all is dead.",
    () => counts((row, col) => crowdAt(TILED, row + 1, col + 1)),
  );
  hint(
    "no-diagonals",
    "Only the cells above, below, left and right are counted. In Life, the four diagonal cells are neighbours too.",
    () => countsOnly((down, right) => Math.hypot(down, right) === 1),
  );
  hint(
    "only-diagonals",
    "Only the four diagonal cells are counted. Do you skip every place that shares a row or a column with the cell, or only the one that shares both?",
    () => countsOnly((down, right) => Math.abs(down * right) === 1),
  );
  sizeHints("count", (rows, cols) =>
    expect(numNeighborsAlive(filled(rows, cols, true), rows - 1, cols - 1)).toBe(3),
  );
}

/** Both arguments as the call leaves them. */
function step(world: Grid, isDirty = false): { currentWorld: Grid; newWorld: Grid } {
  const currentWorld = copyOf(world);
  const newWorld = filled(world.length, world[0].length, isDirty);
  nextGeneration(currentWorld, newWorld);
  return { currentWorld, newWorld };
}

function steppedInPlace(): Grid {
  const field = Field.of(PROBE);
  for (const at of cellsOf(PROBE).map((cell) => field.index(...cell)))
    field.bytes[at] = fate(field.bytes[at], field.crowd(at));
  return field.toGrid();
}

export function forNextGeneration(): void {
  hint(
    "in-place",
    "The result is what comes of changing cells while their neighbours still need the old values. Do you read only from currentWorld, and write only to newWorld?",
    () => Object.values(step(PROBE)).some((world) => same(world, steppedInPlace())),
  );
  hint(
    "copies-back",
    "newWorld is right, but currentWorld gets overwritten with it. Moving on to the new world is main's job.",
    () => {
      for (const world of Object.values(step(PROBE))) expect(world).toBeGrid(nextOf(PROBE));
    },
  );
  hint(
    "skips-border",
    "The inner cells are right, but no cell in the outermost rows and columns comes alive. Does the rule reach them too?",
    () => {
      const next = nextOf(PROBE);
      const inner = filled(5, 5, (row, col) => row % 4 > 0 && col % 4 > 0 && next[row][col]);
      expect(step(PROBE).newWorld).toBeGrid(inner);
    },
  );
  hint(
    "step-wraps",
    "Cells at one edge react to the opposite edge. This world does not wrap round: beyond the edge, all is dead.",
    () => {
      const next = nextOf(TILED);
      expect(step(PROBE).newWorld).toBeGrid(filled(5, 5, (row, col) => next[row + 1][col + 1]));
    },
  );
  hint(
    "stale-cells",
    "It is right if newWorld starts out dead, but a cell that is alive there stays alive. What is written for a cell that should be dead?",
    () => {
      expect(step(PROBE).newWorld).toBeGrid(nextOf(PROBE));
      expect(step(PROBE, true).newWorld).toBeGrid(filled(5, 5, true));
    },
  );
  sizeHints("step", (rows, cols) => {
    const full = filled(rows, cols, true);
    expect(step(full).newWorld).toBeGrid(nextOf(full));
  });
}

export function forPrintWorld(): void {
  const printFull = (rows = 10, cols = 10): void => printWorld("Boat", filled(rows, cols, true), 7);
  const printed = (): string[] =>
    observe(printFull)
      .finishes()
      .lines.map(({ text }) => text);

  hint(
    "parts-left-to-main",
    "The rows are right. The heading above them and the count below them are both printWorld's job, not main's.",
    () => {
      const all = shown("Boat", filled(10, 10, true), 7);
      return [all.slice(1), all.slice(0, -1), all.slice(1, -1)].some((lines) =>
        passes(() => expect(printFull).toPrint(lines)),
      );
    },
  );
  hint(
    "line-per-cell",
    "Each cell is on a line of its own. Does the line end after every cell, or only after a whole row?",
    () => printed().filter((line) => line === "@").length === 100,
  );
  hint(
    "cell-separators",
    "There are spaces or commas between the cells, which should touch. What puts them there when a row becomes text?",
    () => printed().some((line) => /^@([ ,]+@){9}/.test(line)),
  );
  sizeHints("print", (rows, cols) =>
    expect(() => printFull(rows, cols)).toPrint(shown("Boat", filled(rows, cols, true), 7)),
  );
}

/** The lines that `main` prints and reads when these are typed. */
function talk(...input: string[]): string[] {
  restart();
  typeLines(...input);
  return observe(() => main([])).lines.map(({ text }) => text);
}

const generations = (lines: string[]): string =>
  lines.flatMap((line) => /generation: (\d+)/i.exec(line)?.[1] ?? []).join();

export function forMain(): void {
  hint(
    "menu-unchecked",
    "It stops with an error when the Scanner cannot read a choice as a number. Is what was typed tested before it is read that way?",
    ({ kind, typed = [] }) => {
      typeLines(...typed);
      const { error } = observe(() => main([]));
      return kind === "error" && (error as Error | undefined)?.name === "InputMismatchException";
    },
  );
  hint(
    "leftover-line",
    "Generation 1 appears without Enter being pressed. Is the end of the menu's line left unread, and then taken for an empty line?",
    () => generations(talk("1")) === "0,1",
  );
  hint(
    "enter-skipped",
    "Pressing Enter at Options does nothing. Does your way of reading wait for a word, or can it give you an empty line?",
    () => {
      const lines = talk("1", "", "");
      return generations(lines) === "0" && lines.slice(-3).join("").toLowerCase() === "choice:";
    },
  );
  hint(
    "generation-not-reset",
    "The second simulation carries on counting from the first. Where is the generation number set to 0?",
    () => /^0,1,[12]$/.test(generations(talk("1", "", "end", "2"))),
  );
  hint(
    "world-not-advanced",
    "The number goes up, but the world stays the same. After nextGeneration, which of your two worlds is the current one?",
    () => {
      const lines = talk("1", "");
      const rows = lines.filter((line) => /^[@.]{10}$/.test(line));
      return (
        generations(lines) === "0,1" &&
        rows.length === 20 &&
        same(rows.slice(0, 10), rows.slice(10))
      );
    },
  );
  hint(
    "only-end-ends",
    "Only the word end stops your simulation. Any text that is not an empty line should stop it.",
    () => /^0,[01]$/.test(generations(talk("1", "stop"))) && generations(talk("1", "end")) === "0",
  );
  hint(
    "loose-choice",
    "2x is taken as 2. Is the whole of the typed text tested, or only its start?",
    ({ typed = [] }) =>
      typed.some((line) => /^\d+\D/.test(line)) &&
      generations(talk("2x")) === "0" &&
      generations(talk("22")) === "",
  );
}
