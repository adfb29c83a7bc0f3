// Readings of a replay that the page's player and `--trace` word alike.
import { clip } from "@gridbook/common";
import type { Box, Replay, ReplayStep, TouchView } from "./replay";
import type { CheckResult } from "./report";

/** Whether any code ran, so that stepping through it is worth offering. */
export function canReplay({ failure }: CheckResult): boolean {
  return (
    failure !== undefined &&
    !["missing", "syntax", "rule", "uncaught", "set-aside"].includes(failure.kind)
  );
}

/** The functions in progress, outermost first. A function that calls itself is counted. */
export function callsOf({ frames, hiddenFrames }: ReplayStep): string[] {
  const names = frames.map(({ name }) => name);
  if (hiddenFrames > 0) names.splice(1, 0, `(${hiddenFrames} more)`);
  return names.flatMap((name, at) => {
    if (name === names[at + 1]) return [];
    const count = at - names.findLastIndex((other, before) => before < at && other !== name);
    return count > 1 ? `${name} ×${count}` : name;
  });
}

/** How code reaches one entry of the thing that is called `name`. */
export function wayTo({ kind }: { kind: string }, name: string, key: string): string {
  if (kind === "set") return `(an item of ${name})`;
  if (kind === "map") return `${name}.get(${key})`;
  if (kind === "array") return `${name}[${key}]`;
  return /^#?[A-Za-z_$][\w$]*$/.test(key) ? `${name}.${key}` : `${name}[${JSON.stringify(key)}]`;
}

const [MOST_CHANGES, LONGEST_VALUE] = [6, 60];

/** Such as "this.size = 2", if `becomes` is "=". A board's changes are told by its touches. */
export function describeChanges(
  { frames, boxes, condition }: ReplayStep,
  becomes: string,
): string[] {
  const given = (name: string, text: string): string =>
    `${name} ${becomes} ${clip(text, LONGEST_VALUE)}`;

  function changesIn(box: Box): string[] {
    const { kind, name, entries, more, lost } = box;
    if (kind === "array") {
      const items = [...entries.map(({ text }) => text), ...(more > 0 ? ["…"] : [])];
      return [`${name} is now ${clip(`[${items.join(", ")}]`, LONGEST_VALUE)}`];
    }
    const changed = entries.filter(({ isChanged }) => isChanged);
    return [
      ...changed.map(({ name: key, text }) =>
        kind === "set" ? `${name} gained ${text}` : given(wayTo(box, name, key), text),
      ),
      ...lost.map((key) => `${name} lost ${key}`),
    ];
  }

  const variables = frames.at(-1)!.variables.filter(({ isChanged }) => isChanged);
  const inBoxes = boxes.filter(({ isChanged, cells }) => isChanged && !cells).flatMap(changesIn);
  const rest = inBoxes.length - MOST_CHANGES;
  return [
    ...variables.map(({ name, text }) => given(name, text)),
    ...(rest > 1 ? [...inBoxes.slice(0, MOST_CHANGES), `${rest} more changes`] : inBoxes),
    ...(condition === undefined ? [] : [`the condition is ${condition}`]),
  ];
}

export type TouchKind = "read" | "wrote" | "outside";

export function kindOf({ isWrite, isOutside }: TouchView): TouchKind {
  return isOutside ? "outside" : isWrite ? "wrote" : "read";
}

/** Such as "read board[4][0] (off the edge)". Many touches of one kind on one array are counted. */
export function describeTouches({ touches }: ReplayStep): { kind: TouchKind; text: string }[] {
  const groups = new Map<string, TouchView[]>();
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

const furthest = (steps: ReplayStep[]): number =>
  steps.findLast(({ isResumed }) => !isResumed)?.number ?? 0;

/** How many steps are left out just before one of these. */
export const skippedBefore = (steps: ReplayStep[], at: number): number =>
  Math.max(0, steps[at].number - furthest(steps.slice(0, at)) - 1);

/** What is to be said after the last step that was kept, if the run did not end there. */
export function describeEnd({ steps, length, isCut }: Replay): string | undefined {
  if (isCut) return `The rest is left out. It was still running after ${showCount(length)} steps.`;
  const rest = length - furthest(steps);
  return rest > 0 ? describeGap(rest) : undefined;
}

export function describeGap(count: number): string {
  return `${showCount(count)} ${count === 1 ? "step is" : "steps are"} left out.`;
}

export function showCount(count: number): string {
  return count.toLocaleString("en-US");
}
