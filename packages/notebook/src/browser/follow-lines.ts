// When lines are added or taken away, the locations in a result follow them.
import { ensured, relocated } from "@gridbook/common";
import { diffArrays } from "diff";
import { textOfFile } from "./cells";

/** Past this many changed lines it is another file, and no line of it is the same one. */
const MAX_EDITS = 200;

/** Every cell asks about the same two texts after each keystroke. */
let cached: { before: string; after: string; newLines: number[] } | undefined;

/** By each line's old number, its new one. A line that is gone leads to the one that follows it. */
function newLinesOf(before: string, after: string): number[] {
  if (cached?.before === before && cached.after === after) return cached.newLines;
  const changes = diffArrays(before.split("\n"), after.split("\n"), { maxEditLength: MAX_EDITS });
  // Lines count from 1, so the first entry is never used.
  const newLines = [0];
  let nextLine = 1;
  for (const { count, added, removed } of changes ?? []) {
    if (added) nextLine += count;
    else for (let done = 0; done < count; done++) newLines.push(removed ? nextLine : nextLine++);
  }
  cached = { before, after, newLines };
  return newLines;
}

/** A copy of what was said about the file `before`, with the locations of the file `after`. */
export function followLines<T>(result: T, before: string, after: string): T {
  if (before === after) return result;
  const byFile = new Map<string, number[]>();
  const newLinesIn = (file: string): number[] =>
    ensured(byFile, file, () => newLinesOf(textOfFile(before, file), textOfFile(after, file)));
  return relocated(result, (at) => ({ ...at, line: newLinesIn(at.file)[at.line] ?? at.line }));
}
