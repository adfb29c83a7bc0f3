// A result speaks of lines by number. When lines are added or taken away, its numbers follow them.
import type { Excerpt } from "@gridbook/source";
import { diffArrays } from "diff";

type Mover = (line: number) => number;

/** Past this many changed lines it is another file, and no line of it is the same one. */
const MAX_EDITS = 200;
/** The fields of a result that are Gridbook's own words. */
const PROSE = ["verdict", "message", "text", "notes"];
const VERBATIM = ["snapshot", "printed", "transcript", "grids", "tables"];

let last: { before: string; after: string; move: Mover } | undefined;

function moverOf(before: string, after: string): Mover {
  if (last?.before === before && last.after === after) return last.move;
  const changes = diffArrays(before.split("\n"), after.split("\n"), { maxEditLength: MAX_EDITS });
  const moved = [0];
  let next = 1;
  for (const { count, added, removed } of changes ?? []) {
    for (let at = 0; at < count && !added; at++) moved.push(removed ? next : next + at);
    if (!removed) next += count;
  }
  return (last = { before, after, move: (line) => moved[line] ?? line }).move;
}

/** A copy of what was said about the file `before`, with the line numbers of the file `after`. */
export function renumbered<T>(result: T, before: string, after: string): T {
  if (before === after) return result;
  const move = moverOf(before, after);
  // What stands in quotes or backticks is the student's, whatever it says.
  const reword = (text: string): string =>
    text.replace(/`[^`]*`|"[^"]*"|\b[Ll]ines? \d+(?:(?:, | and | to )\d+)*/g, (found) =>
      /^[`"]/.test(found) ? found : found.replace(/\d+/g, (line) => `${move(Number(line))}`),
    );

  function copy(value: unknown, key: string): unknown {
    if (typeof value === "string") return PROSE.includes(key) ? reword(value) : value;
    if (typeof value === "number") return key === "line" ? move(value) : value;
    if (typeof value !== "object" || value === null || VERBATIM.includes(key)) return value;
    if (Array.isArray(value)) return value.map((each) => copy(each, key));
    if (key === "excerpt") {
      const { line, firstLine } = value as Excerpt;
      return { ...value, line: move(line), firstLine: firstLine + move(line) - line };
    }
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, copy(each, name)]),
    );
  }
  return copy(result, "") as T;
}
