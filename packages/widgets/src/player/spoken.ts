import { describeTouches, type ReplayStep } from "@gridbook/grader/report";

/** What a step did, for a screen reader. A board is told by its touches, not read out whole. */
export function spoken(step: ReplayStep): string {
  const { frames, printed, typed, returned } = step;
  const { name: call, variables } = frames.at(-1)!;
  return [
    `In ${call}`,
    ...variables
      .filter(({ isChanged }) => isChanged)
      .map(({ name, text }) => `${name} is now ${text}`),
    ...describeTouches(step).map(({ text }) => text),
    printed && `printed ${printed}`,
    typed !== undefined && `typed ${typed}`,
    returned && `returned ${returned.text}`,
  ]
    .filter(Boolean)
    .join(", ")
    .concat(".");
}
