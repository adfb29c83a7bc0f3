// A board that can be played, by pointer or by keyboard, for a lesson's demos.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Grid } from "./grid";

interface BoardProps {
  label: string;
  cells: boolean[][];
  onPress: (row: number, col: number) => void;
  /** Told which cell has the pointer or the keyboard's focus. */
  onPoint?: (row: number, col: number) => void;
  /** A cell's mark, if it has one. It is drawn by shape and spoken in the cell's name. */
  markOf?: (row: number, col: number) => CellMark | false | undefined;
  /** What a cell shows, and that in words. */
  faceOf?: (row: number, col: number) => [shown: string, spoken: string];
  look?: "bulbs" | "cells";
  /** The number of the first row and column. */
  from?: number;
}

type CellMark = keyof typeof SPOKEN;

const SPOKEN = {
  hint: ", hint",
  wrong: ", differs from the right result",
  chosen: ", chosen",
  near: ", neighbour",
};

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A grid of buttons with one tab stop. The arrow keys move, and Enter or Space presses. */
export function Board(props: BoardProps): JSX.Element {
  const { label, cells, onPress, onPoint, markOf, faceOf, look = "cells", from = 0 } = props;
  const [tabStop, setTabStop] = useState("0,0");

  function move(event: JSX.TargetedKeyboardEvent<HTMLElement>, row: number, col: number): void {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const [down, right] = MOVES[event.key];
    const next = `[data-place="${row + down},${col + right}"]`;
    event.currentTarget.parentElement?.querySelector<HTMLElement>(next)?.focus();
  }

  function cellAt(row: number, col: number): JSX.Element {
    const place = `${row},${col}`;
    const mark = markOf?.(row, col) || undefined;
    const [face, spoken] = faceOf?.(row, col) ?? [];
    return (
      <button
        type="button"
        data-place={place}
        data-mark={mark}
        data-face={face}
        tabIndex={place === tabStop ? 0 : -1}
        aria-label={`Row ${row + from}, column ${col + from}${spoken ? `, ${spoken}` : ""}${mark ? SPOKEN[mark] : ""}`}
        aria-pressed={cells[row][col]}
        onClick={() => onPress(row, col)}
        onKeyDown={(event) => move(event, row, col)}
        onPointerEnter={() => onPoint?.(row, col)}
        onFocus={() => {
          setTabStop(place);
          onPoint?.(row, col);
        }}
      />
    );
  }

  return (
    <Grid
      class={`board ${look}`}
      role="group"
      aria-label={`${label}. Move with the arrow keys.`}
      axes={[[...cells.keys()], [...cells[0].keys()]]}
      cellAt={cellAt}
      numberAt={(index) => <span aria-hidden="true">{index + from}</span>}
    />
  );
}
