// Gathers the students who fail in the same way.
import { clip } from "@gridbook/common";
import type { CheckResult, Report } from "@gridbook/feedback/report";
import { layoutOf, type Submission } from "@gridbook/source";
import { linesOf } from "../pages/listing";
import { byName, type Row } from "../results/row";
import { symptomsOf } from "./symptoms";

export interface Example {
  row: Row;
  check: CheckResult;
  lines: string[];
  firstLine: number;
  size: number;
}

export interface Group {
  names: string[];
  members: Row[];
  /** Its smallest failing case. */
  example: Example;
}

const MAX_LINES = 24;
const MAX_WIDTH = 200;

export class Groups {
  private readonly byKey = new Map<string, Group>();

  /** `order` has the names of the assignment's functions. */
  constructor(private readonly order: string[]) {}

  add(row: Row, report: Report, files: Submission): void {
    for (const { key, names, check, at } of symptomsOf(report)) {
      const { setup, call, typed, grids = [], tables = [] } = check.failure!;
      const size = JSON.stringify([setup, call, typed, grids[0]?.cells, tables[0]?.cells]).length;
      const group = this.byKey.get(key);
      const best = group?.example;
      // The names settle a tie, so that the page does not depend on who was graded first.
      const isBetter = !best || (size - best.size || byName(row, best.row)) < 0;
      const example = isBetter
        ? { row, check, size, ...excerptAround(files[at?.file ?? ""] ?? "", at?.line) }
        : best;
      const members = group?.members ?? [];
      members.push(row);
      const isInvolved = (name: string): unknown =>
        names.includes(name) || group?.names.includes(name);
      this.byKey.set(key, { names: this.order.filter(isInvolved), members, example });
    }
  }

  largestFirst(): Group[] {
    const placeOf = ({ names }: Group): number => this.order.indexOf(names[0]);
    return [...this.byKey]
      .sort(
        ([keyA, a], [keyB, b]) =>
          b.members.length - a.members.length || placeOf(a) - placeOf(b) || (keyA < keyB ? -1 : 1),
      )
      .map(([, group]) => ({ ...group, members: group.members.toSorted(byName) }));
  }
}

/** The declaration that a line is in, or as much of it as is near the line. */
function excerptAround(source: string, line?: number): Pick<Example, "lines" | "firstLine"> {
  const lines = linesOf(source);
  if (!line || line > lines.length) return { lines: [], firstLine: 1 };
  const layout = layoutOf(lines.join("\n"));
  const isOutermost = (at: number): boolean =>
    layout[at].depth <= 0 && layout[at].indent === 0 && /^[\w@]/.test(layout[at].head);
  let start = line - 1;
  let end = line;
  while (start > 0 && !isOutermost(start)) start--;
  while (end < lines.length && !isOutermost(end)) end++;
  while (end > line && !layout[end - 1].head) end--;
  if (end - start > MAX_LINES) {
    start = Math.max(start, Math.min(line - MAX_LINES / 2, end - MAX_LINES));
    end = start + MAX_LINES;
  }
  // A slice of a string would keep the whole file in memory.
  const copies = lines
    .slice(start, end)
    .map((text) => Buffer.from(clip(text, MAX_WIDTH)).toString());
  return { lines: copies, firstLine: start + 1 };
}
