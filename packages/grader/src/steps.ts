// Readings of a replay that the page's player and `--trace` word alike.
import type { Replay, ReplayStep, Touch } from "./replay";
import type { CheckResult } from "./report";

/** Whether any code ran, so that stepping through it is worth offering. */
export function canReplay({ failure }: CheckResult): boolean {
  return failure !== undefined && failure.kind !== "missing" && failure.kind !== "syntax";
}

/** The functions in progress, outermost first. */
export const callsOf = ({ frames, hiddenFrames }: ReplayStep): string[] =>
  frames
    .map(({ name }) => name)
    .toSpliced(1, 0, ...(hiddenFrames > 0 ? [`(${hiddenFrames} more)`] : []));

export type TouchKind = "read" | "wrote" | "outside";

export function kindOf({ isWrite, isOutside }: Touch): TouchKind {
  return isOutside ? "outside" : isWrite ? "wrote" : "read";
}

/** Such as "read board[4][0] (off the edge)". Many touches of one kind on one array are counted. */
export function describeTouches({ touches }: ReplayStep): { kind: TouchKind; text: string }[] {
  const groups = new Map<string, Touch[]>();
  for (const touch of touches) {
    const key = `${touch.isWrite} ${touch.isOutside} ${touch.name}`;
    groups.set(key, [...(groups.get(key) ?? []), touch]);
  }
  return [...groups.values()].map((group) => {
    const [{ name, isWrite, isOutside }] = group;
    const places = [...new Set(group.map(({ path }) => `[${path.join("][")}]`))];
    const what =
      places.length > 3 ? `${places.length} places in ${name}` : name + places.join(", ");
    return {
      kind: kindOf(group[0]),
      text: `${isWrite ? "wrote" : "read"} ${what}${isOutside ? " (off the edge)" : ""}`,
    };
  });
}

/** What is to be said after the last step that was kept, if the run did not end there. */
export function describeEnd({ steps, length, isCut }: Replay): string | undefined {
  if (isCut) return `The rest is left out. It was still running after ${showCount(length)} steps.`;
  const rest = length - (steps.at(-1)?.number ?? 0);
  return rest > 0 ? describeGap(rest) : undefined;
}

export function describeGap(count: number): string {
  return `${showCount(count)} ${count === 1 ? "step is" : "steps are"} left out.`;
}

export function showCount(count: number): string {
  return count.toLocaleString("en-US");
}
