// What one student's marks come to, for the files that they have now.
import { printable } from "@gridbook/common";
import type { Submission } from "@gridbook/source";
import { rounded } from "../adjustments/adjustment";
import { linesOf } from "../pages/listing";
import type { Mark, Rubric, Version } from "./mark";

export interface Comment extends Pick<Mark, "marker" | "item" | "file" | "line"> {
  /** See `commentKeyOf`. */
  key: string;
  text: string;
  /** For a comment on no line of today's files: its function, or where it once stood. */
  placeInWords?: string;
}

export interface MarkedItem {
  name: string;
  /** The most points that it can earn. */
  most: number;
  points?: number;
  marker?: string;
}

export interface Marked {
  items: MarkedItem[];
  points: number;
  /** The items that have no points yet. */
  open: string[];
  comments: Comment[];
  /** The markers who marked an earlier version, and have not confirmed those marks since. */
  staleBy: string[];
  /** The lines that comments name, and that the work never had. */
  strays: string[];
}

export interface WorkHistory {
  files: Submission;
  now: Version;
  /** The version of the last class run, which is the latest that a marker can have seen. */
  last: Version;
  /** Gives the text of an earlier file, by its hash. */
  handedIn: (hash: string) => string | undefined;
}

/** The hash of what a mark is about: its file for a comment on a line, and else all the work. */
export function hashFor(mark: Pick<Mark, "file" | "line">, version: Version): string | undefined {
  const file = mark.line ? findFile(mark.file, version) : undefined;
  return file ? { ...version.attached, ...version.hashes }[file] : version.fileHash;
}

/** The hash of what the marker saw. A row that does not say is about the `last` version. */
export function madeOn(mark: Mark, last: Version): string | undefined {
  return mark.cells.work ?? last.marked?.[mark.key] ?? hashFor(mark, last);
}

/** Whether the work has changed since the mark was made, and its marker has yet to look again. */
export function isStale(mark: Mark, now: Version, last: Version = now): boolean {
  const current = hashFor(mark, now);
  return madeOn(mark, last) !== current && mark.cells.confirmed_work !== current;
}

/** Tells a student's comments apart, even two that were written with the same words on one line. */
export function commentKeyOf({ marker, key, cells }: Mark): string {
  return [marker, key, cells.time].join(" ");
}

export function markedOf(marks: Mark[], rubric: Rubric = {}, work: WorkHistory): Marked {
  const items = Object.entries(rubric).map(([name, most]): MarkedItem => {
    const given = marks.find((mark) => mark.item === name && mark.points !== undefined);
    return { name, most, points: given?.points, marker: given?.marker };
  });

  const comments: Comment[] = [];
  const strays: string[] = [];
  for (const mark of marks) {
    if (!mark.comment) continue;
    const { missingLine, ...place } = placeOf(mark, work);
    const { marker, item } = mark;
    comments.push({ key: commentKeyOf(mark), marker, item, text: mark.comment, ...place });
    if (missingLine) strays.push(missingLine);
  }

  const stale = marks.filter((mark) => isStale(mark, work.now, work.last));
  return {
    items,
    points: rounded(items.reduce((sum, { points = 0 }) => sum + points, 0)),
    open: items.filter(({ points }) => points === undefined).map(({ name }) => name),
    comments,
    staleBy: [...new Set(stale.map(({ marker }) => marker))],
    strays,
  };
}

/** The text, after what it is about, for a comment that is not shown under its line. */
export function describeComment({ text, item, placeInWords }: Comment): string {
  const subject = [item, placeInWords && `on ${placeInWords}`].filter(Boolean).join(", ");
  if (!subject) return printable(text);
  return printable(`${subject[0].toUpperCase()}${subject.slice(1)}: ${text}`);
}

type Placement = Pick<Comment, "file" | "line" | "placeInWords"> & { missingLine?: string };

/** No comment follows its line into a changed file, where it might land on other code. */
function placeOf(mark: Mark, work: WorkHistory): Placement {
  const { line } = mark;
  if (!line) return { placeInWords: mark.functionName };

  const names = Object.keys(work.files);
  const file = findFile(mark.file, work.now);
  const fileName = names.length === 1 && file === names[0] ? undefined : (file ?? mark.file);
  const lineInWords = fileName ? `line ${line} of ${printable(fileName)}` : `line ${line}`;

  const markedHash = madeOn(mark, work.last);
  if (markedHash !== hashFor(mark, work.now)) {
    const code = earlierLine(work, markedHash, line);
    const quotation = code ? ` (${printable(code)})` : "";
    return { placeInWords: `${lineInWords} in an earlier version${quotation}` };
  }
  const text = file && (work.files[file] ?? work.handedIn(markedHash ?? ""));
  if (file && line <= linesOf(text ?? "").length) return { file, line };
  return { placeInWords: lineInWords, missingLine: lineInWords };
}

function earlierLine(work: WorkHistory, hash = "", line: number): string | undefined {
  // The hash comes from a cell that anyone may edit, and becomes part of a path.
  const text = /^\w+$/.test(hash) ? work.handedIn(hash) : undefined;
  if (text?.startsWith("data:image/")) return undefined;
  const lines = linesOf(text ?? "");
  return lines.at(line - 1)?.trim();
}

/** A person may write a file's name with another folder or case, or leave it out if there is one. */
function findFile(written = "", { hashes = {}, attached = {} }: Version): string | undefined {
  const graded = Object.keys(hashes);
  const names = [...graded, ...Object.keys(attached)];
  if (names.includes(written)) return written;
  const baseName = (name: string): string => name.replace(/.*[\\/]/, "").toLowerCase();
  const matches = names.filter((name) => baseName(name) === baseName(written));
  if (matches.length === 1) return matches[0];
  return graded.length === 1 ? graded[0] : undefined;
}
