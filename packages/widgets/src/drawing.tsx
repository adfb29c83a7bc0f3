// Shows a value that came out of a scratch cell.
import type { Drawing } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { Picture } from "./picture";
import { Table } from "./table";

/** A tree with more branches than this starts folded. */
const MAX_OPEN_BRANCHES = 12;

/** A value: a board as a board, rows as a table, and any other list or object as a tree. */
export function DrawingView(props: Drawing & { isOpen?: boolean }): JSX.Element {
  const { label, text, grid, table, branches, isOpen } = props;
  const titled = (size: string): string => (label ? `${label}, ${size}` : size);
  if (grid) return <Picture {...grid} label={titled(grid.label)} />;
  if (table) return <Table {...table} label={titled(table.label)} />;
  const line = (
    <code class="wraps">
      {label && <b>{label}: </b>}
      {text}
    </code>
  );
  if (!branches) return <div class="twig">{line}</div>;
  return (
    <details class="tree" open={isOpen && branches.length <= MAX_OPEN_BRANCHES}>
      <summary>{line}</summary>
      {branches.map((branch) => (
        <DrawingView {...branch} />
      ))}
    </details>
  );
}
