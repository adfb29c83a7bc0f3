// Puts the steps of a replay into words, so that the page's player and `--trace` say the same.
import { clip, groupBy } from "@gridbook/common";
import type { Box, CallFrame, Replay, ReplayStep, TouchView } from "./replay";
import type { CheckResult } from "./report";

/** Whether any code ran, so that stepping through it is worth offering. */
export function canReplay({ failure }: CheckResult): boolean {
  return (
    failure !== undefined &&
    !["missing", "syntax", "rule", "uncaught", "set-aside"].includes(failure.kind)
  );
}

/** The call that the step itself is in. Every step has one. */
export const runningFrameOf = ({ frames }: ReplayStep): CallFrame => frames[frames.length - 1];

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

const MOST_CHANGES = 6;
const LONGEST_VALUE = 60;
/** More places than this in one array are counted, and not listed. */
const MOST_PLACES = 3;

/** Such as "this.size = 2", if `becomes` is "=". A board's changes are told by its touches. */
export function describeChanges(step: ReplayStep, becomes: string): string[] {
  const { boxes, condition, page } = step;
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

  const variables = runningFrameOf(step).variables.filter(({ isChanged }) => isChanged);
  const inBoxes = boxes.filter(({ isChanged, cells }) => isChanged && !cells).flatMap(changesIn);
  const rest = inBoxes.length - MOST_CHANGES;
  return [
    ...variables.map(({ name, text }) => given(name, text)),
    ...(rest > 1 ? [...inBoxes.slice(0, MOST_CHANGES), `${rest} more changes`] : inBoxes),
    ...(page?.changed.map((element) => `changed ${element}`) ?? []),
    ...(condition === undefined ? [] : [`the condition is ${condition}`]),
  ];
}

export type TouchKind = "read" | "wrote" | "outside";

export function kindOf({ isWrite, isOutside }: TouchView): TouchKind {
  if (isOutside) return "outside";
  return isWrite ? "wrote" : "read";
}

/** Such as "read board[4][0] (off the edge)". Many touches of one kind on one array are counted. */
export function describeTouches({ touches }: ReplayStep): { kind: TouchKind; text: string }[] {
  const groups = groupBy(
    touches,
    ({ isWrite, isOutside, name }) => `${isWrite} ${isOutside} ${name}`,
  );
  return [...groups.values()].map((group) => {
    const [{ name, isWrite, isOutside }] = group;
    const places = [...new Set(group.map(({ path }) => `[${path.join("][")}]`))];
    const what =
      places.length > MOST_PLACES ? `${places.length} places in ${name}` : name + places.join(", ");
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
