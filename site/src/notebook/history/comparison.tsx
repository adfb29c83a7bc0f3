import { diffArrays } from "diff";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  then: string;
  now: string;
  children: ComponentChildren;
}

/** An earlier text, with the lines that only it has, and those that only today's has. */
export function Comparison({ title, then, now, children }: Props): JSX.Element {
  const rows = diffArrays(then.split("\n"), now.split("\n")).flatMap(({ value, added, removed }) =>
    value.map((text) => ({ text, side: added ? "now" : removed ? "then" : undefined })),
  );
  return (
    <div class="comparison">
      <div class="controls">
        <h3>{title}</h3>
        {children}
      </div>
      <pre class="listing">
        {rows.map(({ text, side }) => (
          <span class={side}>
            <b>{side}</b>
            <span>{text || " "}</span>
          </span>
        ))}
      </pre>
    </div>
  );
}
