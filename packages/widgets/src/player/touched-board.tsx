import { kindOf, type CellView, type TouchView } from "@gridbook/feedback/report";
import type { ComponentChildren, JSX } from "preact";
import { Grid } from "../grid";
import { trueCells } from "../picture";

interface Props {
  caption: ComponentChildren;
  cells: CellView[][];
  /** Those of this step. */
  touches: TouchView[];
  /** All of the replay's that fell off the edge. Room is kept for them, so the board holds still. */
  strays: TouchView[];
}

type Index = TouchView["path"][number];

/** A board, with rings round the cells that a step read or wrote, on it or off it. */
export function TouchedBoard({ caption, cells, touches, strays }: Props): JSX.Element {
  const along = (axis: number, size: number): (Index | undefined)[] => {
    const indexes = (list: TouchView[]): Index[] => list.flatMap(({ path }) => path[axis] ?? []);
    return lanes(size, indexes(touches), indexes(strays));
  };
  const axes = [along(0, cells.length), along(1, Math.max(0, ...cells.map((row) => row.length)))];

  function cellAt(row?: Index, col?: Index): JSX.Element {
    const here = touches.filter(({ path }) => path[0] === row && (path[1] ?? col) === col);
    const touch = here.find(({ isWrite }) => isWrite) ?? (col === undefined ? undefined : here[0]);
    const cell = cells[row as number]?.[col as number] ?? "none";
    return <i class={cell} data-touch={touch && kindOf(touch)} />;
  }

  function label(index: Index | undefined, axis: number): JSX.Element {
    const isTouched = index !== undefined && touches.some(({ path }) => path[axis] === index);
    const text = String(index ?? "");
    return <span class={isTouched ? "at" : undefined}>{text.length > 3 ? "?" : text}</span>;
  }

  return (
    <figure class="picture">
      <figcaption>{caption}</figcaption>
      <Grid role="img" aria-label={trueCells(cells)} axes={axes} cellAt={cellAt} numberAt={label} />
    </figure>
  );
}

/** The indexes to draw along one side. Any that is not on the board gets the lane next to it. */
function lanes(size: number, now: Index[], ever: Index[]): (Index | undefined)[] {
  const inside: Index[] = Array.from({ length: size }, (_, index) => index);
  const isBefore = (index: Index): boolean => Number(index) < 0;
  const isAfter = (index: Index): boolean => !isBefore(index) && !inside.includes(index);
  const margin = (isThere: (index: Index) => boolean): (Index | undefined)[] =>
    ever.some(isThere) ? [now.find(isThere)] : [];
  return [...margin(isBefore), ...inside, ...margin(isAfter)];
}
