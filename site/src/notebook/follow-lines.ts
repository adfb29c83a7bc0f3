// When lines are added or taken away, the locations in a result follow them.
import { relocated } from "@gridbook/common";
import { diffArrays } from "diff";

/** Past this many changed lines it is another file, and no line of it is the same one. */
const MAX_EDITS = 200;

let last: { before: string; after: string; moved: number[] } | undefined;

function movesOf(before: string, after: string): number[] {
  if (last?.before === before && last.after === after) return last.moved;
  const changes = diffArrays(before.split("\n"), after.split("\n"), { maxEditLength: MAX_EDITS });
  const moved = [0];
  let next = 1;
  for (const { count, added, removed } of changes ?? []) {
    for (let at = 0; at < count && !added; at++) moved.push(removed ? next : next + at);
    if (!removed) next += count;
  }
  return (last = { before, after, moved }).moved;
}

/** A copy of what was said about the file `before`, with the locations of the file `after`. */
export function followLines<T>(result: T, before: string, after: string): T {
  if (before === after) return result;
  const moved = movesOf(before, after);
  return relocated(result, (at) => ({ ...at, line: moved[at.line] ?? at.line }));
}
