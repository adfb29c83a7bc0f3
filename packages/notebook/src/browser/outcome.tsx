// What came of running a few lines: their prints, any problem, and the last line's value.
import type { Tried } from "@gridbook/feedback/report";
import { PagePicture, ProblemView } from "@gridbook/widgets";
import { DrawingView } from "@gridbook/widgets/drawing";
import type { JSX } from "preact";

export function Outcome({ events, values, problem, page }: Tried): JSX.Element {
  return (
    <>
      {events.length > 0 && (
        <figure class="printed">
          <figcaption class="caption">Printed</figcaption>
          <pre class="paper" tabIndex={0}>
            {events.map(([kind, text]) => (kind === "typed" ? <kbd>{`${text}⏎\n`}</kbd> : text))}
          </pre>
        </figure>
      )}
      {page && <PagePicture html={page} caption="The page" />}
      {problem && <ProblemView {...problem} />}
      {values.length > 0 && (
        <figure class="value">
          <figcaption class="caption">
            {values[0].label
              ? "The last line gives undefined. The variables afterwards:"
              : "The last line gives"}
          </figcaption>
          <div class="pictures">
            {values.map((value) => (
              <DrawingView {...value} isOpen />
            ))}
          </div>
        </figure>
      )}
      {!problem && !page && values.length === 0 && events.length === 0 && (
        <p class="caption">The last line gives undefined.</p>
      )}
    </>
  );
}
