// A board that is only looked at, as in a failure or in a lesson's text.
import type { CellView, GridView } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { Grid } from "./grid";

type PictureProps = { label: string } & Partial<GridView> & {
    /** In place of `cells`: rows joined by "/", such as "@./.@". */
    rows?: string;
  };

/** A still grid with numbered rows and columns. Cells that differ carry a cross. */
export function Picture(props: PictureProps): JSX.Element {
  const { label, rows = "", firstColumn = 0, marks = [], focus } = props;
  const cells: CellView[][] =
    props.cells ?? rows.split("/").map((row) => [...row].map((c) => (c === "@" ? "on" : "off")));
  const difference = label === "expected" ? "wanted" : "wrong";
  const differing = marks.length > 0 ? ` Differs at ${listOf(marks)}.` : "";
  const spoken = `${cells.length} by ${cells[0].length}. ${trueCells(cells, firstColumn)}${differing}`;
  const columns = cells[0].map((_, index) => index + firstColumn);

  function cellAt(row: number, col: number): JSX.Element {
    const isHere = (place?: number[]): boolean => place?.[0] === row && place[1] === col;
    const mark = marks.some(isHere) ? difference : isHere(focus) ? "chosen" : undefined;
    return <i class={cells[row][col - firstColumn] ?? "none"} data-mark={mark} />;
  }

  return (
    <figure class="picture not-content">
      <figcaption>{label}</figcaption>
      <Grid role="img" aria-label={spoken} axes={[[...cells.keys()], columns]} cellAt={cellAt} />
    </figure>
  );
}

const listOf = (places: number[][]): string =>
  places.map(([row, col]) => `[${row}][${col}]`).join(", ") || "none";

/** A grid in words, for a screen reader. */
export function trueCells(cells: CellView[][], firstColumn = 0): string {
  const lit = cells.flatMap((line, row) =>
    line.flatMap((cell, index) => (cell === "on" ? [[row, index + firstColumn]] : [])),
  );
  return `True cells: ${listOf(lit)}.`;
}
