// A hint is for a misreading of the game, which no line shows by itself. It states what it saw by
// calling the function, and asks about the cause, since it cannot see the code.
import {
  board,
  cellsOf,
  filled,
  hint,
  intact,
  observe,
  pictureOf,
  restart,
  typeLines,
  type Grid,
} from "@gridbook/grader";
import { expect } from "@jest/globals";
import { randomWorlds, shareAlive } from "./chance";
import { shown } from "./dialogue";
import {
  createNewWorld,
  main,
  nextGeneration,
  numNeighborsAlive,
  printWorld,
} from "./game-of-life";
import { FOR_HINTS, PROBE, type Picture } from "./recorded";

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
}

/** `drawn` is the pattern in a world of 10 by 10. */
export function forPattern(id: string, drawn: Picture, initialize: (world: Grid) => void): void {
  const after = (world: Grid): Grid => {
    initialize(world);
    return intact(world);
  };
  const full = (): Grid => filled(10, 10, true);

  hint(
    `${id}-not-cleared`,
    "The pattern is right, but cells from before are still alive. The world may have been used already.",
    () => pictureOf(after(filled(10, 10))) === drawn && same(after(full()), full()),
  );
}

export function forInitializeRandomWorld(): void {
  const madeFrom = (isAlive: boolean): Grid[] => randomWorlds(30, filled(10, 10, isAlive));

  hint(
    "never-kills",
    "A cell that was alive always stays alive. What happens to a cell when its draw says dead?",
    () =>
      shareAlive(madeFrom(false)) < 0.5 &&
      shareAlive(madeFrom(true)) === 1 &&
      shareAlive(madeFrom(false)) > 0,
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

export function forNumNeighborsAlive(): void {
  const cells = cellsOf(board(PROBE));
  const gives = (counts: number[]): boolean =>
    cells.every((cell, index) => numNeighborsAlive(board(PROBE), ...cell) === counts[index]);
  const isAlive = board(PROBE).flat();

  hint(
    "counts-itself",
    "The count is one too high whenever the cell itself is alive. Is it counted as its own neighbour?",
    () => gives(FOR_HINTS.counts.map((count, index) => count + Number(isAlive[index]))),
  );
  hint(
    "count-wraps",
    "Cells at the opposite edge are counted as neighbours. This world does not wrap round: beyond the edge, all is dead.",
    () => gives(FOR_HINTS.wrappedCounts),
  );
}

/** Both arguments as a call on the probe leaves them. */
function stepProbe(isDirty = false): { currentWorld: Grid; newWorld: Grid } {
  const currentWorld = board(PROBE);
  const newWorld = filled(5, 5, isDirty);
  nextGeneration(currentWorld, newWorld);
  return { currentWorld, newWorld };
}

/** What becomes of the probe if its cells are changed one by one, row by row. */
const STEPPED_IN_PLACE = board("@@.../@..@@/.@@.@/@..../.@...");

export function forNextGeneration(): void {
  hint(
    "in-place",
    "The result is what comes of changing cells while their neighbours still need the old values. Do you read only from currentWorld, and write only to newWorld?",
    () => Object.values(stepProbe()).some((world) => same(world, STEPPED_IN_PLACE)),
  );
  hint(
    "stale-cells",
    "It is right if newWorld starts out dead, but a cell that is alive there stays alive. What is written for a cell that should be dead?",
    () => {
      const [, next] = FOR_HINTS.step;
      expect(stepProbe().newWorld).toBeGrid(next);
      expect(stepProbe(true).newWorld).toBeGrid(filled(5, 5, true));
    },
  );
}

export function forPrintWorld(): void {
  const [name, world, generation, printed] = FOR_HINTS.printout;
  const printFull = (): void => printWorld(name, board(world), generation);

  hint(
    "parts-left-to-main",
    "The rows are right. The heading above them and the count below them are both printWorld's job, not main's.",
    () => {
      const all = shown(printed);
      return [all.slice(1), all.slice(0, -1), all.slice(1, -1)].some((lines) =>
        passes(() => expect(printFull).toPrint(lines)),
      );
    },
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
}
