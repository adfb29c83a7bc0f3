// The player's small terminal.
import { skippedBefore, type ReplayStep } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const speaks = ({ printed, typed }: ReplayStep): boolean => Boolean(printed) || typed !== undefined;

/** What has been printed and typed up to one step, with that step's part marked. */
export function Output({ steps, at }: { steps: ReplayStep[]; at: number }): JSX.Element | null {
  const screen = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [steps, at]);
  if (!steps.some(speaks)) return null;
  return (
    <figure class="output">
      <figcaption>Printed and typed so far</figcaption>
      <pre ref={screen} class="screen" tabIndex={0}>
        {steps.slice(0, at + 1).map(({ printed, typed }, index) => (
          <>
            {skippedBefore(steps, index) > 0 && <em>(steps left out)</em>}
            {printed && (index === at ? <mark>{printed}</mark> : printed)}
            {typed !== undefined && (
              <kbd>
                {typed.replace(/\n$/, "")}⏎{"\n"}
              </kbd>
            )}
          </>
        ))}
      </pre>
    </figure>
  );
}
