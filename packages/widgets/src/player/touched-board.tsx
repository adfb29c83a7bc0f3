// Draws a board in the player.
import { kindOf, type CellView, type TouchView } from "@gridbook/feedback/report";
import type { ComponentChildren, JSX } from "preact";
import { Grid } from "../grid";
import { trueCells } from "../picture";

interface TouchedBoardProps {
  caption: ComponentChildren;
  cells: CellView[][];
  /** Those of this step. */
  touches: TouchView[];
  /** All of the replay's that fell off the edge. Room is kept for them, so the board holds still. */
  strays: TouchView[];
}

type CellIndex = TouchView["path"][number];

const MAX_LABEL_LENGTH = 3;

/** A board, with rings round the cells that a step read or wrote, on it or off it. */
export function TouchedBoard({ caption, cells, touches, strays }: TouchedBoardProps): JSX.Element {
  const along = (axis: number, size: number): (CellIndex | undefined)[] => {
    const indexes = (list: TouchView[]): CellIndex[] =>
      list.flatMap(({ path }) => path[axis] ?? []);
    return lanes(size, indexes(touches), indexes(strays));
  };
  const axes = [along(0, cells.length), along(1, Math.max(0, ...cells.map((row) => row.length)))];

  function cellAt(row?: CellIndex, col?: CellIndex): JSX.Element {
    const here = touches.filter(({ path }) => path[0] === row && (path[1] ?? col) === col);
    const touch = here.find(({ isWrite }) => isWrite) ?? (col === undefined ? undefined : here[0]);
    const cell = cells[row as number]?.[col as number] ?? "none";
    return <i class={cell} data-touch={touch && kindOf(touch)} />;
  }

  function label(index: CellIndex | undefined, axis: number): JSX.Element {
    const isTouched = index !== undefined && touches.some(({ path }) => path[axis] === index);
    const text = String(index ?? "");
    return (
      <span class={isTouched ? "at" : undefined}>
        {text.length > MAX_LABEL_LENGTH ? "?" : text}
      </span>
    );
  }

  return (
    <figure class="picture">
      <figcaption>{caption}</figcaption>
      <Grid role="img" aria-label={trueCells(cells)} axes={axes} cellAt={cellAt} numberAt={label} />
    </figure>
  );
}

/** The indexes to draw along one side. Any that is not on the board gets the lane next to it. */
function lanes(size: number, now: CellIndex[], ever: CellIndex[]): (CellIndex | undefined)[] {
  const inside: CellIndex[] = Array.from({ length: size }, (_, index) => index);
  const isBefore = (index: CellIndex): boolean => Number(index) < 0;
  const isAfter = (index: CellIndex): boolean => !isBefore(index) && !inside.includes(index);
  const margin = (isThere: (index: CellIndex) => boolean): (CellIndex | undefined)[] =>
    ever.some(isThere) ? [now.find(isThere)] : [];
  return [...margin(isBefore), ...inside, ...margin(isAfter)];
}
