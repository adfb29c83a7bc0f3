import type { CellView, GridView } from "@gridbook/grader/report";
import type { JSX } from "preact";

type Props = { label: string } & Partial<GridView> & {
    /** In place of `cells`: rows joined by "/", such as "@./.@". */
    rows?: string;
    /** Set if the marks are on cells that were never looked at, and not on ones that differ. */
    isUnread?: boolean;
  };

/** A still grid with numbered rows and columns. Cells that differ carry a cross. */
export function Picture(props: Props): JSX.Element {
  const { label, rows = "", firstColumn = 0, marks = [], focus, isUnread } = props;
  const cells: CellView[][] =
    props.cells ?? rows.split("/").map((row) => [...row].map((c) => (c === "@" ? "on" : "off")));
  const list = (places: number[][]): string =>
    places.map(([row, col]) => `[${row}][${col}]`).join(", ") || "none";
  const lit = cells.flatMap((line, row) =>
    line.flatMap((cell, index) => (cell === "on" ? [[row, index + firstColumn]] : [])),
  );
  const difference = isUnread ? "unread" : label === "expected" ? "wanted" : "wrong";
  const differing =
    marks.length > 0 ? ` ${isUnread ? "Never looked" : "Differs"} at ${list(marks)}.` : "";

  return (
    <figure class="picture not-content">
      <figcaption>{label}</figcaption>
      <div
        role="img"
        aria-label={`${cells.length} by ${cells[0].length}. True cells: ${list(lit)}.${differing}`}
        style={{ "--cols": cells[0].length }}
      >
        <span />
        {cells[0].map((_, index) => (
          <span>{index + firstColumn}</span>
        ))}
        {cells.map((line, row) => [
          <span>{row}</span>,
          ...line.map((cell, index) => {
            const isAt = ([r, c]: number[]): boolean => r === row && c === index + firstColumn;
            const mark = marks.some(isAt)
              ? difference
              : focus && isAt(focus)
                ? "chosen"
                : undefined;
            return <i class={cell} data-mark={mark} />;
          }),
        ])}
      </div>
      {isUnread && (
        <p class="legend">
          <i data-mark="unread" /> never looked at
        </p>
      )}
    </figure>
  );
}
