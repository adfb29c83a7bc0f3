import { describeTouches, type ReplayStep } from "@gridbook/grader/report";
import type { ComponentChildren, JSX } from "preact";
import { TouchedBoard } from "./touched-board";

const entry = (name: string, value: ComponentChildren, kind = ""): JSX.Element => (
  <div key={name} class={`row ${kind}`}>
    <dt class="caption">{name}</dt>
    <dd>{value}</dd>
  </div>
);

/** The boards and the other variables, as one step left them. */
export function State({ steps, at }: { steps: ReplayStep[]; at: number }): JSX.Element {
  const step = steps[at];
  const { frames, boxes, touches, returned } = step;
  const variables = frames
    .at(-1)!
    .variables.map((each) => ({ ...each, cells: boxes.find(({ id }) => id === each.box)?.cells }));
  const allTouches = steps.flatMap((each) => each.touches);
  return (
    <>
      <div class="state row">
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
          {variables
            .filter(({ cells }) => !cells)
            .map(({ name, text, isChanged }) =>
              isChanged ? entry(name, <mark>{text}</mark>, "changed") : entry(name, text),
            )}
          {returned !== undefined && entry("returned", returned.text, "returned")}
        </dl>
      </div>
      {allTouches.length > 0 && (
        <ul class="touches bare">
          {describeTouches(step).map(({ kind, text }) => (
            <li data-touch={kind}>{text}</li>
          ))}
        </ul>
      )}
    </>
  );
}
