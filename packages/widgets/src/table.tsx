// Shows a table from a failure or from a scratch cell.
import type { TableView } from "@gridbook/feedback/report";
import type { JSX } from "preact";

/** Rows of values with their indexes. A cell that differs is outlined, and says so. */
export function Table(view: TableView): JSX.Element {
  const { label, cells, firstRow, firstColumn, marks, headings, isExpected } = view;
  const width = Math.max(...cells.map((row) => row.length));
  const differs = (down: number, across: number): boolean =>
    marks.some(([row, col]) => row === down + firstRow && col === across + firstColumn);
  return (
    <div class="values not-content" role="group" aria-label={label} tabIndex={0}>
      <table class={isExpected ? "expected" : "yours"}>
        <caption>{label}</caption>
        <tr>
          <td />
          {Array.from({ length: width }, (_, across) => (
            <th scope="col">{headings?.[across] ?? across + firstColumn}</th>
          ))}
        </tr>
        {cells.map((row, down) => (
          <tr>
            <th scope="row">{down + firstRow}</th>
            {row.map((text, across) => (
              <td>{differs(down, across) ? <mark title="differs">{text}</mark> : text}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
