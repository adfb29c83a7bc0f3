// Cuts a file that does not parse into fragments, about one for each declaration. Indents and braces
// suggest where to cut, and the parser says which fragments are sound.
import { joined, type Line } from "../layout";
import { blockOn, isDeclaration, isModuleLine, methodOn } from "./headers";
import type { ParseFailure, Parsed } from "./parse";

/** The lines from `start` up to `end`, counted from 0. */
export interface Fragment {
  start: number;
  end: number;
  result: Parsed | ParseFailure;
}

type Parser = (text: string) => Parsed | ParseFailure;

/** How many later cuts are tried for a fragment that the layout may have cut short. */
const MAX_JOINS = 8;

/** `lines` ends with an empty one. */
export function* fragmentsOf(lines: Line[], parse: Parser): Generator<Fragment> {
  const last = lines.length - 1;
  const fragmentOf = (start: number, end: number): Fragment => ({
    start,
    end,
    result: parse(joined(lines.slice(start, end))),
  });
  const floors = floorsOf(lines);
  const cuts = [...lines.keys()].filter((at) => at === last || isDeclaration(lines[at]));

  function fragmentAt(start: number): Fragment {
    const first = lines[start];
    const flat = isFlat(lines, start);
    let end = (flat && afterClass(lines, start)) || start + 1;
    while (end < last && !endsBefore(lines, start, end, flat, floors)) end++;
    const fragment = fragmentOf(start, end);
    if ("tree" in fragment.result) return fragment;

    // Nested declarations, and code in a comment or a template, look like cuts and are none.
    if (lines[end].depth > first.depth || lines.slice(start, end).some(({ open }) => open)) {
      const later = cuts.filter((at) => at > end && lines[at].depth === first.depth);
      for (const at of later.slice(0, MAX_JOINS)) {
        const longer = fragmentOf(start, at);
        if ("tree" in longer.result) return longer;
      }
    }

    // The mistake may come after the declaration. But an extra } also ends a function, too early.
    const isBalanced = lines[end].depth >= first.depth;
    for (let at = Math.min(start + fragment.result.line, end) - 1; at > start; at--) {
      if (lines[at].depth !== first.depth || !/[;}]$/.test(lines[at - 1].head)) continue;
      const isOutside = ({ head, indent }: Line): boolean => !head || indent <= first.indent;
      if (!isBalanced && (flat || !lines.slice(at - 1, end).every(isOutside))) break;
      const before = fragmentOf(start, at);
      return "tree" in before.result ? before : fragment;
    }
    return fragment;
  }

  let start = 0;
  while (start < last) {
    if (lines[start].head || lines[start].open) {
      const fragment = fragmentAt(start);
      yield fragment;
      start = fragment.end;
    } else {
      start++;
    }
  }
}

/** Whether a new declaration starts at `at`, rather than something inside the one at `start`. */
function endsBefore(
  lines: Line[],
  start: number,
  at: number,
  flat: boolean,
  floors: number[],
): boolean {
  const first = lines[start];
  const line = lines[at];
  const isLevel = line.indent <= first.indent;
  const isClosed = line.depth <= first.depth;
  if (isModuleLine(line)) return isLevel || !/^(export )?namespace\b/.test(first.head);
  if (blockOn(line)) return isLevel || line.depth === first.depth;
  if (!isLevel || !isDeclaration(line)) return false;
  // A variable is a local one if a } is still to come for it.
  const isOutermost = floors[at] >= line.depth;
  if (!flat) return isClosed || isOutermost;
  let previous = at - 1;
  while (previous > start && !lines[previous].head) previous--;
  // A function that was only just begun must not take the constants below it for its body.
  const isOver = previous === start ? onlyDeclares(lines, at) : /\};?$/.test(lines[previous].head);
  return isOutermost && isOver;
}

/** Whether there is nothing but declarations from a line to the next function, class or export. */
function onlyDeclares(lines: Line[], from: number): boolean {
  for (const line of lines.slice(from)) {
    if (isModuleLine(line) || blockOn(line)) break;
    if (/^\w/.test(line.head) && line.indent <= lines[from].indent && !isDeclaration(line))
      return false;
  }
  return true;
}

/** Whether a declaration has a body that is not indented, so that only its braces show its end. */
function isFlat(lines: Line[], start: number): boolean {
  const first = lines[start];
  if (first.head.endsWith("}") || !(first.head.endsWith("{") || blockOn(first))) return false;
  let body = start + 1;
  while (body < lines.length - 1 && !lines[body].head) body++;
  return lines[body].indent <= first.indent;
}

/** The line after a class whose braces close. With no indent, its members look like declarations of the file. */
function afterClass(lines: Line[], start: number): number | undefined {
  if (blockOn(lines[start])?.kind !== "class") return undefined;
  for (let at = start + 1; at < lines.length; at++) {
    if (lines[at].depth <= lines[start].depth) return at;
    if (isModuleLine(lines[at])) break;
  }
  return undefined;
}

/** For each line, the least depth from there to the next function, class, import or export. */
function floorsOf(lines: Line[]): number[] {
  const floors = lines.map(({ depth }) => depth);
  for (let at = lines.length - 2; at >= 0; at--) {
    const next = lines[at + 1];
    const floor = isModuleLine(next) || blockOn(next) ? next.depth : floors[at + 1];
    floors[at] = Math.min(floors[at], floor);
  }
  return floors;
}

/** The members of a class, or nothing if its own first or last line is at fault. */
export function membersOf(lines: Line[], { start, end }: Fragment, parse: Parser): Fragment[] {
  const filled: number[] = [];
  for (let at = start + 1; at < end; at++) if (lines[at].head || lines[at].open) filled.push(at);
  const close = filled.pop() ?? start;
  const first = lines[start];
  const closer = lines[close];
  if (!first.head.endsWith("{") || closer.head !== "}" || closer.indent > first.indent) return [];
  if (!("tree" in parse(`${first.text}\n}`))) return [];
  const level = lines[filled[0]]?.indent;
  const isField = ({ head }: Line): boolean => level > first.indent && /^[#\w]/.test(head);
  const starts = filled.filter((at, order) => {
    const line = lines[at];
    return order === 0 || (line.indent <= level && (methodOn(line) || isField(line)));
  });
  return starts.map((from, order) => {
    const to = starts[order + 1] ?? close;
    const result = parse(`class A extends B {${joined(lines.slice(from, to))}\n}`);
    return { start: from, end: to, result };
  });
}
