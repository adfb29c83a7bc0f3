// Puts what is known about a failure in order: the lead, the author's hint, and the other clues.
// The lead itself is chosen in experiments/choose-lead.ts.
import type { Message } from "@gridbook/common";
import type { CheckResult, Clue } from "./report";

export type Advice = Message & { label: "Clue" | "Hint" | "Seen" };

/**
 * The line to point at. If the experiment chose none, the first clue serves, unless that only says
 * where a value was made, which is no reason by itself to look there.
 */
export const leadOf = ({ suspect, clues }: CheckResult): Clue | undefined =>
  suspect ?? (clues?.[0].kind === "origin" ? undefined : clues?.[0]);

/** The author's hint comes first, unless the lead is sure. A renderer may fold away all but the first. */
export function adviceOn({ clues = [], hint, suspect }: CheckResult): Advice[] {
  const advice = clues.map((clue, index): Advice => ({
    ...clue,
    label: clue.kind === "origin" && (index > 0 || !suspect) ? "Seen" : "Clue",
  }));
  if (hint) advice.splice(suspect?.isSure ? 1 : 0, 0, { ...hint, label: "Hint" });
  return advice;
}
