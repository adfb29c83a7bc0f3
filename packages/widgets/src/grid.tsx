// The layout that every board and picture shares.
import type { HTMLAttributes, JSX } from "preact";

interface GridProps<Index> extends HTMLAttributes<HTMLDivElement> {
  /** The rows' indexes, then the columns'. */
  axes: Index[][];
  cellAt: (row: Index, col: Index) => JSX.Element;
  numberAt?: (index: Index, axis: number) => JSX.Element;
}

/** Cells with numbered rows and columns, as every board and picture has them. */
export function Grid<Index>({ axes, cellAt, numberAt, ...rest }: GridProps<Index>): JSX.Element {
  const [rows, columns] = axes;
  numberAt ??= (index): JSX.Element => <span>{`${index}`}</span>;
  return (
    <div {...rest} style={{ "--cols": columns.length || 1 }}>
      <span />
      {columns.map((col) => numberAt(col, 1))}
      {rows.map((row) => [numberAt(row, 0), ...columns.map((col) => cellAt(row, col))])}
    </div>
  );
}
