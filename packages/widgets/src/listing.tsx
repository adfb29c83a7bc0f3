// Lines of code or of output, each with a label in its margin.
import type { ComponentChildren, JSX } from "preact";

/** A line's `kind` colours it, and stands in its margin unless `margin` is given. */
export type ListedLine = { kind?: string; margin?: string; text: ComponentChildren };

export function Listing({ lines }: { lines: ListedLine[] }): JSX.Element {
  return (
    <pre class="listing">
      {lines.map(({ kind, margin = kind, text }) => (
        <span class={kind}>
          <b>{margin}</b>
          <span>{text}</span>
        </span>
      ))}
    </pre>
  );
}
