// Shows what a variable or an entry holds.
import type { Slot } from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { letterOf } from "./naming";

/** A value as text, or the letter of its box. */
export function SlotView({ text, box }: Slot): JSX.Element {
  if (box === undefined) return <>{text}</>;
  return (
    <span class="reference" role="img" aria-label={`box ${letterOf(box)}, ${text}`} title={text}>
      →<b class="letter">{letterOf(box)}</b>
    </span>
  );
}
