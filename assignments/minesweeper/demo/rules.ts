// The demo's own game. A cell is one number, and a set of cells a Set.
export const SIDE = 8;
export const CELLS = [...Array(SIDE * SIDE).keys()];
export const MINE_COUNT = 9;

export const placeOf = (cell: number): [number, number] => [Math.floor(cell / SIDE), cell % SIDE];

function gap(a: number, b: number): number {
  const [rowA, colA] = placeOf(a);
  const [rowB, colB] = placeOf(b);
  return Math.max(Math.abs(rowA - rowB), Math.abs(colA - colB));
}

export const numberOn = (mines: Set<number>, cell: number): number =>
  [...mines].filter((mine) => gap(mine, cell) === 1).length;

/** None is at the first move, or next to it. */
export function minesAvoiding(first: number): Set<number> {
  const mines = new Set<number>();
  const free = CELLS.filter((cell) => gap(cell, first) > 1);
  while (mines.size < MINE_COUNT) mines.add(free[Math.floor(Math.random() * free.length)]);
  return mines;
}

export function openedBy(mines: Set<number>, moves: number[]): Set<number> {
  const opened = new Set(moves);
  for (const cell of opened)
    if (!mines.has(cell) && numberOn(mines, cell) === 0)
      for (const other of CELLS) if (gap(cell, other) === 1) opened.add(other);
  return opened;
}

export const rowsOf = <T>(valueOf: (cell: number) => T): T[][] =>
  CELLS.slice(0, SIDE).map((row) => CELLS.slice(row * SIDE, (row + 1) * SIDE).map(valueOf));
