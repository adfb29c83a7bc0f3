import { describeTouches, type ReplayStep } from "@gridbook/grader/report";
import type { JSX } from "preact";
import { TouchedBoard } from "./touched-board";

/** The boards and the other variables, as one step left them. */
export function State({ steps, at }: { steps: ReplayStep[]; at: number }): JSX.Element {
  const step = steps[at];
  const { variables, touches, returned } = step;
  const allTouches = steps.flatMap((each) => each.touches);
  return (
    <>
      <div class="state">
        {variables.map(
          ({ name, cells }) =>
            cells && (
              <TouchedBoard
                key={name}
                name={name}
                cells={cells}
                touches={touches.filter((touch) => touch.name === name)}
                strays={allTouches.filter((touch) => touch.name === name && touch.isOutside)}
              />
            ),
        )}
        <dl>
          {variables.map(
            ({ name, text, isChanged, cells }) =>
              !cells && (
                <div key={name} class={isChanged ? "changed" : undefined}>
                  <dt>{name}</dt>
                  <dd>{isChanged ? <mark>{text}</mark> : text}</dd>
                </div>
              ),
          )}
          {returned !== undefined && (
            <div class="returned">
              <dt>returned</dt>
              <dd>{returned}</dd>
            </div>
          )}
        </dl>
      </div>
      {allTouches.length > 0 && (
        <ul class="touches">
          {describeTouches(step).map(({ kind, text }) => (
            <li data-touch={kind}>{text}</li>
          ))}
        </ul>
      )}
    </>
  );
}
