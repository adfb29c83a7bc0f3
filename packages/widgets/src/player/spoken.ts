import { describeTouches, type ReplayStep } from "@gridbook/grader/report";

/** What a step did, for a screen reader. A board is told by its touches, not read out whole. */
export function spoken(step: ReplayStep): string {
  const { calls, variables, printed, typed, returned } = step;
  return [
    `In ${calls.at(-1)}`,
    ...variables
      .filter(({ isChanged, cells }) => isChanged && !cells)
      .map(({ name, text }) => `${name} is now ${text}`),
    ...describeTouches(step).map(({ text }) => text),
    printed && `printed ${printed}`,
    typed !== undefined && `typed ${typed}`,
    returned && `returned ${returned}`,
  ]
    .filter(Boolean)
    .join(", ")
    .concat(".");
}
