// Puts what is known about a failure in order: the lead, the author's hint, and the other clues.
// The lead itself is chosen in experiments/choose-lead.ts.
import type { Message } from "@gridbook/common";
import type { CheckResult, Clue } from "./report";

export type Advice = Message & { label: "Clue" | "Hint" | "Seen" };

/** Where a value was made, or where a function ended, is no reason by itself to look there. */
const isOnlySeen = ({ kind }: Clue): boolean => kind === "origin" || kind === "end";

/** The line to point at. If the experiment chose none, the first clue may serve. */
export const leadOf = ({ suspect, clues = [] }: CheckResult): Clue | undefined =>
  suspect ?? clues.slice(0, 1).find((clue) => !isOnlySeen(clue));

/** The author's hint comes first, unless the lead is sure. A renderer may fold away all but the first. */
export function adviceOn({ clues = [], hint, suspect }: CheckResult): Advice[] {
  const advice = clues.map((clue, index): Advice => ({
    ...clue,
    label: isOnlySeen(clue) && (index > 0 || !suspect) ? "Seen" : "Clue",
  }));
  if (hint) advice.splice(suspect?.isSure ? 1 : 0, 0, { ...hint, label: "Hint" });
  return advice;
}
