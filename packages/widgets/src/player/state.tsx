import { describeTouches, type ReplayStep } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { arrange } from "./arrange";
import { Calls } from "./calls";
import { Heap } from "./heap";
import { namingOf } from "./naming";

/** The boxes and the calls, as one step left them. */
export function State({ steps, at }: { steps: ReplayStep[]; at: number }): JSX.Element {
  const step = steps[at];
  // Asked of the whole replay, so that the layout holds still from step to step.
  const [allTouches, hasLinks] = useMemo(
    () => [
      steps.flatMap(({ touches }) => touches),
      steps.some(({ boxes }) =>
        boxes.some(({ cells, entries }) => !cells && entries.some(({ box }) => box !== undefined)),
      ),
    ],
    [steps],
  );
  const roots = arrange(step.boxes);
  const naming = namingOf(step, roots);
  const strays = allTouches.filter(({ isOutside }) => isOutside);
  return (
    <>
      <div class={`state row ${hasLinks ? "linked" : ""}`}>
        {roots.length > 0 && (
          <Heap roots={roots} scene={{ ...naming, touches: step.touches, strays }} />
        )}
        <Calls step={step} names={naming.names} />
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
