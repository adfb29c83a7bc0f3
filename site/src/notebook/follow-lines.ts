// When lines are added or taken away, the locations in a result follow them.
import { ensured, relocated } from "@gridbook/common";
import { diffArrays } from "diff";
import { textOfFile } from "./cells";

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
  const moves = new Map<string, number[]>();
  const movesIn = (file: string): number[] =>
    ensured(moves, file, () => movesOf(textOfFile(before, file), textOfFile(after, file)));
  return relocated(result, (at) => ({ ...at, line: movesIn(at.file)[at.line] ?? at.line }));
}
