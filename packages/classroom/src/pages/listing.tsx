import { printable } from "@gridbook/common";
import { Prose } from "@gridbook/widgets";
import type { JSX } from "preact";
import type { Remarks } from "./remarks";

/** The most of one file that a page shows. */
export const MAX_LINES = 3000;

export const linesOf = (source: string): string[] => source.trimEnd().split(/\r\n?|\n/);

interface Props {
  lines: string[];
  firstLine?: number;
  remarks: Remarks;
  /** A marker's. */
  comments?: { line?: number; item?: string; text: string }[];
}

/** A student's code, with what was observed of a line right under it. */
export function Listing({ lines, firstLine = 1, remarks, comments = [] }: Props): JSX.Element {
  return (
    <div class="code">
      {lines.map((text, index) => {
        const own = remarks.get(firstLine + index);
        return (
          <>
            <pre class={own && "noted"} data-line={firstLine + index}>
              {printable(text.replaceAll("\t", "    ")) || " "}
            </pre>
            {own?.map((remark) => (
              <p>
                <Prose words={remark} />
              </p>
            ))}
            {comments
              .filter(({ line }) => line === firstLine + index)
              .map(({ item, text }) => (
                <p class="comment">
                  <strong>{item ?? "Your instructor"}:</strong> {printable(text)}
                </p>
              ))}
          </>
        );
      })}
    </div>
  );
}
