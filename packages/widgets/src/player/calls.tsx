// The player's call stack.
import { textOf } from "@gridbook/common";
import type { ReplayStep, Slot } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { isOnBox, type BoxLabel } from "./naming";
import { SlotView } from "./slot";

const pair = (name: string, slot: Slot, kind = ""): JSX.Element => (
  <div key={name} class={`row ${kind}`}>
    <dt class="caption">{name}</dt>
    <dd>
      <SlotView {...slot} />
    </dd>
  </div>
);

/** The calls in progress, each with those of its variables that are not names on boxes. */
export function Calls({ step, names }: { step: ReplayStep; names: BoxLabel[] }): JSX.Element {
  const { frames, hiddenFrames, returned } = step;
  const isStacked = frames.length > 1;
  const items = frames.map(({ name, at, variables }, depth) => {
    const isRunning = depth === frames.length - 1;
    return (
      <li class="row" aria-current={isRunning ? "step" : undefined}>
        {isStacked && (
          <code>
            <b>{name}</b> <small>line {textOf([at])}</small>
          </code>
        )}
        <dl class="row">
          {variables
            .filter((each) => !isOnBox(names, each))
            .map((each) => pair(each.name, each, each.isChanged ? "changed" : ""))}
          {isRunning && returned && pair("returned", returned, "returned")}
        </dl>
      </li>
    );
  });
  if (hiddenFrames > 0)
    items.splice(
      1,
      0,
      <li>{hiddenFrames === 1 ? "1 more call" : `${hiddenFrames} more calls`}</li>,
    );
  return (
    <ol class={`calls bare column ${isStacked ? "stacked" : ""}`} aria-label="Calls in progress">
      {items}
    </ol>
  );
}
