// A marker cannot write another's file. To edit a comment that others have used too, they add a row
// with the old text in `was`, which then applies to every file.
import type { MarksFile } from "./files";
import type { Cells } from "./mark";

export interface Rewording {
  from: string;
  to: string;
  /** In ISO 8601 and UTC, so that times compare as text. */
  time: string;
}

/** A rewording that a person typed without a time applies after all the others. */
const END_OF_TIME = "9999";

/** The earliest first. */
export function rewordingsIn(files: MarksFile[]): Rewording[] {
  const rewordings: Rewording[] = [];
  for (const { cells } of files.flatMap(({ rows }) => rows)) {
    const { was, comment, time = END_OF_TIME } = cells;
    if (was && comment) rewordings.push({ from: was, to: comment, time });
  }
  return rewordings.sort((a, b) => a.time.localeCompare(b.time));
}

/** A rewording applies only to comments that had been written by its time. */
export function rewordedComment(cells: Cells, rewordings: Rewording[]): string | undefined {
  const writtenAt = cells.time ?? "";
  let text = cells.comment;
  for (const { from, to, time } of rewordings) if (text === from && writtenAt <= time) text = to;
  return text;
}

/**
 * The time to put on a new row. It is later than every row's so far, so that a rewording keeps its
 * place among them even if another marker's clock is ahead of this one.
 */
export function nextTime(files: MarksFile[]): string {
  let next = Date.now();
  for (const { cells } of files.flatMap(({ rows }) => rows)) {
    const written = Date.parse(cells.time ?? "");
    if (written >= next) next = written + 1;
  }
  return new Date(next).toISOString();
}
