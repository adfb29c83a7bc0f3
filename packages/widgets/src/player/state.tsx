// The middle of the player: the program's variables and objects at one step.
import { describeTouches, type Box, type ReplayStep } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { arrange } from "./arrange";
import { Calls } from "./calls";
import { Heap } from "./heap";
import { namingOf } from "./naming";

const holdsBox = ({ cells, entries }: Box): boolean =>
  !cells && entries.some(({ box }) => box !== undefined);

/** The boxes and the calls, as one step left them. */
export function State({ steps, at }: { steps: ReplayStep[]; at: number }): JSX.Element {
  const step = steps[at];
  // Asked of the whole replay, so that the layout holds still from step to step.
  const allTouches = useMemo(() => steps.flatMap(({ touches }) => touches), [steps]);
  const hasLinks = useMemo(() => steps.some(({ boxes }) => boxes.some(holdsBox)), [steps]);
  const roots = arrange(step.boxes);
  const naming = namingOf(step, roots);
  const strays = allTouches.filter(({ isOutside }) => isOutside);
  return (
    <>
      <div class={`state row ${hasLinks ? "linked" : ""}`}>
        {roots.length > 0 && (
          <Heap roots={roots} context={{ ...naming, touches: step.touches, strays }} />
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
