// Of all that is known about a failure, the one thing to say first.
import type { Message } from "@gridbook/common";
import type { CheckResult, Clue } from "./report";

export type Advice = Message & { label: "Clue" | "Hint" | "Seen" };

/** Where a value was made is a fact, and not by itself a reason to look there. */
export const leadOf = ({ suspect, clues }: CheckResult): Clue | undefined =>
  suspect ?? (clues?.[0].kind === "origin" ? undefined : clues?.[0]);

/** A line that is sure leads, and then a mistake that the author has recognised. The rest is to be folded. */
export function adviceOn({ clues = [], hint, suspect }: CheckResult): Advice[] {
  const advice = clues.map((clue, index): Advice => ({
    ...clue,
    label: clue.kind === "origin" && (index > 0 || !suspect) ? "Seen" : "Clue",
  }));
  if (hint) advice.splice(suspect?.isSure ? 1 : 0, 0, { ...hint, label: "Hint" });
  return advice;
}
