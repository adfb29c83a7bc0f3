// What some moves lead to: by the demo's rules, or by the student's Field.
import { callOwn } from "@gridbook/widgets";
import { CELLS, numberOn, openedBy, placeOf, rowsOf } from "./rules";

export interface View {
  opened: Set<number>;
  numbers: unknown[];
  says?: string;
  isWrong?: boolean;
  /** The first cell that the student's code got wrong. */
  departure?: number;
}

export const rightView = (mines: Set<number>, moves: number[]): View => ({
  opened: openedBy(mines, moves),
  numbers: CELLS.map((cell) => numberOn(mines, cell)),
});

/** Gives only words if the code left nothing that can be shown. */
export async function ownView(mines: Set<number>, moves: number[]): Promise<View | string> {
  const level = rowsOf((cell) => (mines.has(cell) ? "*" : "."))
    .map((row) => row.join(""))
    .join("\n");
  const { returned, problem } = await callOwn(
    "Field",
    [level],
    ...CELLS.map((cell) => ["minesAround", ...placeOf(cell)]),
    ...moves.map((cell) => ["reveal", ...placeOf(cell)]),
    ["mines"],
    ["open"],
  );
  if (problem) return problem;
  const numbers = returned as unknown[];
  const right = rightView(mines, moves);
  const open = numbers.at(-1) as boolean[][] | undefined;
  const opened = new Set(CELLS.filter((cell) => open?.[placeOf(cell)[0]]?.[placeOf(cell)[1]]));
  const wrongAt = (departure: number, says: string): View => ({
    opened,
    numbers,
    departure,
    says,
    isWrong: true,
  });

  // Every count is made from these, so a wrong one here would be laid to minesAround.
  const laid = numbers.at(-2) as unknown[][] | undefined;
  const laidAt = (cell: number): unknown => laid?.[placeOf(cell)[0]]?.[placeOf(cell)[1]];
  const mislaid = CELLS.find((cell) => laidAt(cell) !== mines.has(cell));
  if (mislaid !== undefined)
    return wrongAt(
      mislaid,
      `Your field has ${String(laidAt(mislaid))} in mines[${placeOf(mislaid).join("][")}], and should have ${mines.has(mislaid)}. Look at your constructor.`,
    );

  const miscounted = [...opened].find((cell) => numbers[cell] !== right.numbers[cell]);
  if (miscounted !== undefined)
    return wrongAt(
      miscounted,
      `Your minesAround(${placeOf(miscounted).join(", ")}) gave ${String(numbers[miscounted])}, and should give ${right.numbers[miscounted]}.`,
    );
  const stray = CELLS.find((cell) => opened.has(cell) !== right.opened.has(cell));
  if (stray === undefined)
    return { opened, numbers, says: "Your code made that move, and got it right." };
  const [row, col] = placeOf(stray);
  return wrongAt(
    stray,
    `Your code left row ${row}, column ${col} ${opened.has(stray) ? "open" : "closed"}, and that is wrong. Run the cell for Field to learn more.`,
  );
}
