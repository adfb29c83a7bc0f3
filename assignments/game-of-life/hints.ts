// Each hint tests its theory by calling the function, and points at a cause without giving code.
import {
  cellsOf,
  filled,
  parseGrid,
  range,
  type Grid,
  type Hint,
  type Run,
  type Trial,
} from "@gridbook/grader";
import { sample, shareAlive } from "./chance";
import { shown } from "./dialogue";
import { fate, Field, type PatternName } from "./model";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The two mistakes about size that any function can make. `works` tries a world of one size. */
function sizeHints(name: string, works: (t: Trial, rows: number, cols: number) => unknown): Hint[] {
  const fits = (t: Trial, rows: number, cols: number): boolean =>
    t.passes(() => works(t, rows, cols));
  return [
    {
      id: `${name}-fixed-size`,
      text: "It works on a 10 by 10 world, but not on other sizes. Only main uses the size in Config. Here, ask the array how long it is.",
      when: (t) => fits(t, 10, 10) && !(fits(t, 6, 6) && fits(t, 12, 12)),
    },
    {
      id: `${name}-one-length`,
      text: "It works on square worlds only, so a row count is used where a column count belongs, or the other way round. Which length tells you which?",
      when: (t) => fits(t, 6, 6) && fits(t, 12, 12) && !(fits(t, 5, 7) && fits(t, 7, 5)),
    },
  ];
}

export const createNewWorld: Hint[] = [
  {
    id: "shared-rows",
    text: "One row is made and then used many times, as fill does with an array. Each row has to be made anew, inside a loop.",
    when: (_, { kind }) => kind === "shared-rows",
  },
  {
    id: "cells-undefined",
    text: "The cells hold undefined. Unlike in Java, a new array starts with nothing in it: each cell has to be given its false.",
    when: (_, { kind, message }) => kind === "not-boolean" && message.includes("is undefined"),
  },
  {
    id: "size-swapped",
    text: "Rows and columns have changed places. The outer array holds the rows, and each row holds one cell per column.",
    when: (t) => same(t.call(2, 3).returned, filled(3, 2)),
  },
  {
    id: "size-ignored",
    text: "The world is always 10 by 10. Its size should come from the two parameters.",
    when: (t) => same(t.call(2, 3).returned, filled(10, 10)),
  },
];

export const clearWorld: Hint[] = [
  {
    id: "reassigns-parameter",
    text: "The caller's world does not change at all. Assigning to the parameter, or to a loop's variable, only changes what that name refers to. Change the cells themselves.",
    when: (t) => Boolean(t.call(filled(10, 10, true)).keeps("world")),
  },
  ...sizeHints("clear", (t, rows, cols) =>
    t.call(filled(rows, cols, true)).leaves("world", filled(rows, cols)),
  ),
];

export function pattern(name: PatternName): Hint[] {
  const drawn = (rows: number, cols: number, shift = 0): Grid =>
    new Field(rows, cols).stamp(name, shift, shift).toGrid();
  const onEmpty = (t: Trial): Grid => t.call(filled(10, 10)).grid("world");
  const id = name.toLowerCase();
  return [
    {
      id: `${id}-not-cleared`,
      text: "The pattern is right, but cells from before are still alive. The world may have been used already.",
      when: (t) =>
        same(onEmpty(t), drawn(10, 10)) && Boolean(t.call(filled(10, 10, true)).keeps("world")),
    },
    {
      id: `${id}-unchanged`,
      text: "The caller's world does not change at all. If you assign a new world to the parameter, that only changes what the name refers to. Draw in the world that you were given.",
      when: (t) => [false, true].every((isAlive) => t.call(filled(10, 10, isAlive)).keeps("world")),
    },
    {
      id: `${id}-shifted`,
      text: "The shape is right, but it is one row and one column out. The picture's top left cell is row 0, column 0.",
      when: (t) => [-1, 1].some((shift) => same(onEmpty(t), drawn(10, 10, shift))),
    },
    {
      id: `${id}-mirrored`,
      text: "The pattern is mirrored along the diagonal. The first index counts down the rows, and the second counts across.",
      when(t): boolean {
        const mirrored = filled(10, 10, (row, col) => drawn(10, 10)[col][row]);
        return !same(mirrored, drawn(10, 10)) && same(onEmpty(t), mirrored);
      },
    },
    ...sizeHints(id, (t, rows, cols) =>
      t.call(filled(rows, cols, true)).leaves("world", drawn(rows, cols)),
    ),
  ];
}

const shareFrom = (t: Trial, isAlive: boolean): number =>
  shareAlive(sample(t, 30, filled(10, 10, isAlive)));
const isNear = (share: number, target: number): boolean => Math.abs(share - target) < 0.06;

export const initializeRandomWorld: Hint[] = [
  {
    id: "chance-reversed",
    text: "Three quarters of the cells are alive, not one quarter. Which side of CHANCE_ALIVE does a quarter of the draws fall on?",
    when: (t) => isNear(shareFrom(t, false), 0.75),
  },
  {
    id: "chance-ignored",
    text: "Half of the cells are alive, as with a coin. The chance should come from Config.CHANCE_ALIVE.",
    when: (t) => isNear(shareFrom(t, false), 0.5),
  },
  {
    id: "never-kills",
    text: "A cell that was alive always stays alive. What happens to a cell when its draw says dead?",
    when: (t) => isNear(shareFrom(t, false), 0.25) && shareFrom(t, true) === 1,
  },
  {
    id: "same-world",
    text: "Every call makes the same world. A Random that starts again from the same seed repeats itself. Config.RNG carries on from where it was.",
    when: (t) =>
      sample(t, 3, filled(10, 10)).every(
        ({ world }, _, all) =>
          same(world, all[0].world) && world.flat().includes(true) && world.flat().includes(false),
      ),
  },
];

/** The neighbour counts for which the function says true. */
function living(t: Trial, isAlive: boolean): string {
  return range(0, 8)
    .filter((crowd) => t.call(crowd, isAlive).returned === true)
    .join("");
}

export const rule: Hint[] = [
  {
    id: "born-with-two",
    text: "A dead cell with two neighbours comes alive. Two is enough to survive, but not to be born. If you mix && with ||, check the brackets.",
    when: (t) => living(t, false) === "23" && living(t, true) === "23",
  },
  {
    id: "count-ignored",
    text: "For a live cell, the number of neighbours makes no difference. Each side of || must be a whole comparison: a number by itself counts as true.",
    when: (t) =>
      range(0, 8).every((crowd) => t.call(crowd, true).returned) &&
      t.call(0, false).returned === false,
  },
  {
    id: "no-overcrowding",
    text: "A live cell survives however crowded it is. What happens to one with four neighbours or more?",
    when: (t, { call }) => living(t, true) === "2345678" && Boolean(call?.includes("true")),
  },
  {
    id: "path-without-return",
    text: "In this case the function ends without reaching a return. Follow your ifs with these arguments, and see where you come out.",
    when: (_, { values }) => values?.yours === "undefined",
  },
];

export const isNeighborAlive: Hint[] = [
  {
    id: "lookup-wraps",
    text: "A place outside the world reads a cell at the opposite edge. This world does not wrap round.",
    when: (t) =>
      t.call(parseGrid("..@"), 0, -1).returned === true &&
      t.call(parseGrid("@@."), 0, -1).returned === false,
  },
  {
    id: "lookup-swapped",
    text: "Rows and columns have changed places. Which index picks the row: the first or the second?",
    when: (t) =>
      Boolean(
        t.call(parseGrid(".@/.."), 1, 0).returns(true) &&
        t.call(parseGrid(".@/.."), 0, 1).returns(false),
      ),
  },
  ...sizeHints("lookup", (t, rows, cols) => {
    for (const [row, col] of [
      [rows - 1, cols - 1],
      [rows, 0],
      [0, cols],
    ])
      t.call(filled(rows, cols, true), row, col).returns(row < rows && col < cols);
  }),
  {
    id: "row-indexed-first",
    text: "A row outside the world does not exist, so there is nothing to look into. Test the row number, at both ends, before you use it.",
    when: (t, { message }) =>
      /TypeError: .* of undefined/.test(message) &&
      cellsOf(filled(2, 3)).every((cell) => t.call(filled(2, 3, true), ...cell).returns(true)),
  },
  {
    id: "undefined-outside",
    text: "Reading outside a row is no error in TypeScript: it gives undefined, which is not the same as false. Is every side tested before you read?",
    when: (t, { values }) =>
      values?.yours === "undefined" &&
      Boolean(t.call([[true]], 0, 0).returns(true) && t.call([[false]], 0, 0).returns(false)),
  },
];

/** Lopsided, with life on every edge, so that different mistakes give different results. */
const PROBE = parseGrid("@@@../@...@/..@.@/.@..@/.@@..");

const crowdAt = (world: Grid, row: number, col: number): number =>
  Field.of(world).crowd(Field.of(world).index(row, col));
/** The world with a copy of its opposite edge on each side. */
const tiled = (world: Grid): Grid =>
  filled(7, 7, (row, col) => world[(row + 4) % 5][(col + 4) % 5]);

function counts(t: Trial, theory: (row: number, col: number) => number): boolean {
  return cellsOf(PROBE).every(([row, col]) => t.call(PROBE, row, col).returns(theory(row, col)));
}

export const numNeighborsAlive: Hint[] = [
  {
    id: "count-is-nan",
    text: "NaN comes of adding to undefined, or adding undefined. Does the count start at a number, and is all that you add to it a number?",
    when: (_, { values }) => values?.yours === "NaN",
  },
  {
    id: "counts-itself",
    text: "The count is one too high whenever the cell itself is alive. A cell is not its own neighbour.",
    when: (t) => counts(t, (row, col) => crowdAt(PROBE, row, col) + Number(PROBE[row][col])),
  },
  {
    id: "always-minus-one",
    text: "The count is one too low whenever the cell itself is dead. Take the cell off the count only if it was counted.",
    when: (t) => counts(t, (row, col) => crowdAt(PROBE, row, col) + Number(PROBE[row][col]) - 1),
  },
  {
    id: "count-wraps",
    text: "Cells at the opposite edge are counted as neighbours. This world does not wrap round: beyond the edge, all is dead.",
    when: (t) => counts(t, (row, col) => crowdAt(tiled(PROBE), row + 1, col + 1)),
  },
  {
    id: "no-diagonals",
    text: "Only the cells above, below, left and right are counted. In Life, the four diagonal cells are neighbours too.",
    when: (t) =>
      counts(
        t,
        (row, col) =>
          cellsOf(PROBE).filter(([r, c]) => PROBE[r][c] && Math.hypot(r - row, c - col) === 1)
            .length,
      ),
  },
  {
    id: "only-diagonals",
    text: "Only the four diagonal cells are counted. The one place to skip has both the same row and the same column: check your && and ||.",
    when: (t) =>
      counts(
        t,
        (row, col) =>
          cellsOf(PROBE).filter(([r, c]) => PROBE[r][c] && Math.abs((r - row) * (c - col)) === 1)
            .length,
      ),
  },
  ...sizeHints("count", (t, rows, cols) =>
    t.call(filled(rows, cols, true), rows - 1, cols - 1).returns(3),
  ),
];

const NEXT = Field.of(PROBE).step().toGrid();
const stepProbe = (t: Trial, isDirty = false): Run => t.call(PROBE, filled(5, 5, isDirty));

function steppedInPlace(): Grid {
  const field = Field.of(PROBE);
  for (const at of cellsOf(PROBE).map((cell) => field.index(...cell)))
    field.bytes[at] = fate(field.bytes[at], field.crowd(at));
  return field.toGrid();
}

export const nextGeneration: Hint[] = [
  {
    id: "in-place",
    text: "Cells are changed while their neighbours still need the old values. Read only from currentWorld and write only to newWorld. A copy of the outer array still shares its rows.",
    when: (t) =>
      ["currentWorld", "newWorld"].some((param) =>
        same(stepProbe(t).after(param), steppedInPlace()),
      ),
  },
  {
    id: "copies-back",
    text: "newWorld is right, but currentWorld gets overwritten with it. Moving on to the new world is main's job.",
    when: (t) => Boolean(stepProbe(t).leaves("newWorld", NEXT).leaves("currentWorld", NEXT)),
  },
  {
    id: "skips-border",
    text: "The inner cells are right, but the outermost rows and columns are never worked out. They follow the same rule.",
    when: (t) =>
      Boolean(
        stepProbe(t).leaves(
          "newWorld",
          filled(5, 5, (row, col) => row % 4 > 0 && col % 4 > 0 && NEXT[row][col]),
        ),
      ),
  },
  {
    id: "step-wraps",
    text: "Cells at one edge react to the opposite edge. This world does not wrap round: beyond the edge, all is dead.",
    when: (t) =>
      Boolean(
        stepProbe(t).leaves(
          "newWorld",
          Field.of(tiled(PROBE))
            .step()
            .toGrid()
            .slice(1, 6)
            .map((cells) => cells.slice(1, 6)),
        ),
      ),
  },
  {
    id: "stale-cells",
    text: "Live cells are written, but dead ones are not, so whatever newWorld held before shines through. Give every cell a value.",
    when: (t) =>
      Boolean(stepProbe(t).leaves("newWorld", NEXT) && stepProbe(t, true).keeps("newWorld")),
  },
  {
    id: "result-lost",
    text: "newWorld does not change at all. Returning a world, or assigning one to the parameter, does not reach the caller's array. Write into its cells.",
    when: (t) =>
      [false, true].every((isDirty) =>
        stepProbe(t, isDirty).keeps("newWorld").keeps("currentWorld"),
      ),
  },
  ...sizeHints("step", (t, rows, cols) =>
    t.call(filled(rows, cols, true), filled(rows, cols)).leaves(
      "newWorld",
      Field.of(filled(rows, cols, true))
        .step()
        .toGrid(),
    ),
  ),
];

const PRINTED = shown("Boat", Field.of(filled(10, 10, true)), 7);
const printFull = (t: Trial): Run => t.call("Boat", filled(10, 10, true), 7);

export const printWorld: Hint[] = [
  {
    id: "parts-left-to-main",
    text: "The rows are right. The heading above them and the count below them are both printWorld's job, not main's.",
    when: (t) =>
      [PRINTED.slice(1), PRINTED.slice(0, -1), PRINTED.slice(1, -1)].some((lines) =>
        t.passes(() => printFull(t).prints(lines)),
      ),
  },
  {
    id: "line-per-cell",
    text: "Each cell is on a line of its own. println and console.log end the line; print does not.",
    when: (t) => printFull(t).lines.filter(({ text }) => text === "@").length === 100,
  },
  {
    id: "cell-separators",
    text: "There is something between the cells. They should touch. An array that is turned into text gets commas, unless join is told otherwise.",
    when: (t) => printFull(t).lines.some(({ text }) => /^@([ ,]+@){9}/.test(text)),
  },
  ...sizeHints("print", (t, rows, cols) =>
    t
      .call("Boat", filled(rows, cols, true), 7)
      .prints(shown("Boat", Field.of(filled(rows, cols, true)), 7)),
  ),
];

/** The lines that `main` prints and reads when these are typed. */
const talk = (t: Trial, ...input: string[]): string[] =>
  t
    .restart()
    .type(...input)
    .attempt([])
    .lines.map(({ text }) => text);
const generations = (lines: string[]): string =>
  lines.flatMap((line) => /generation: (\d+)/i.exec(line)?.[1] ?? []).join();

export const main: Hint[] = [
  {
    id: "menu-unchecked",
    text: "nextInt throws when the user types something that is not a number. Ask the Scanner first, or read the whole line as text.",
    when: (_, { message }) => message.includes("InputMismatchException"),
  },
  {
    id: "leftover-line",
    text: "Generation 1 appears without Enter being pressed. nextInt and next leave the end of their line unread, and nextLine then takes it as an empty line.",
    when: (t) => generations(talk(t, "1")) === "0,1",
  },
  {
    id: "enter-skipped",
    text: "Pressing Enter at Options does nothing. next skips empty lines while it looks for a token. Which method can give you an empty line?",
    when: (t) =>
      generations(talk(t, "1", "", "")) === "0" &&
      talk(t, "1", "", "").slice(-3).join("").toLowerCase() === "choice:",
  },
  {
    id: "generation-not-reset",
    text: "The second simulation carries on counting from the first. Where is the generation number set to 0?",
    when: (t) => /^0,1,[12]$/.test(generations(talk(t, "1", "", "end", "2"))),
  },
  {
    id: "world-not-advanced",
    text: "The number goes up, but the world stays the same. After nextGeneration, which of your two worlds is the current one?",
    when(t): boolean {
      const lines = talk(t, "1", "");
      const rows = lines.filter((line) => /^[@.]{10}$/.test(line));
      return (
        generations(lines) === "0,1" &&
        rows.length === 20 &&
        same(rows.slice(0, 10), rows.slice(10))
      );
    },
  },
  {
    id: "only-end-ends",
    text: "Only the word end stops your simulation. Any text that is not an empty line should stop it.",
    when: (t) =>
      /^0,[01]$/.test(generations(talk(t, "1", "stop"))) &&
      generations(talk(t, "1", "end")) === "0",
  },
  {
    id: "loose-choice",
    text: "2x is taken as 2. parseInt stops at the first character that it cannot use. Compare the whole text, or ask the Scanner.",
    when: (t, { typed }) => typed?.[0] === "2x" && generations(talk(t, "2x")) === "0",
  },
];
