// Readings of a replay that the page's player and `--trace` word alike.
import type { Replay, ReplayStep, Touch } from "./replay";
import type { CheckResult } from "./report";

/** Whether any code ran, so that stepping through it is worth offering. */
export function canReplay({ failure }: CheckResult): boolean {
  return failure !== undefined && failure.kind !== "missing" && failure.kind !== "syntax";
}

/** Such as "read board[4][0] (off the edge)", once for each different touch. */
export function describeTouches({ touches }: ReplayStep): string[] {
  const describe = ({ name, path, isWrite, isOutside }: Touch): string =>
    `${isWrite ? "wrote" : "read"} ${name}[${path.join("][")}]${isOutside ? " (off the edge)" : ""}`;
  return [...new Set(touches.map(describe))];
}

/** What is to be said after the last step that was kept, if the run did not end there. */
export function describeEnd({ steps, length, isCut }: Replay): string | undefined {
  if (isCut) return `It was still running after ${showCount(length)} steps.`;
  const rest = length - (steps.at(-1)?.number ?? 0);
  return rest > 0 ? describeGap(rest) : undefined;
}

export function describeGap(count: number): string {
  return `${showCount(count)} ${count === 1 ? "step is" : "steps are"} left out.`;
}

export function showCount(count: number): string {
  return count.toLocaleString("en-US");
}
