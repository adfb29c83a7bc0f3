// What one student's marks come to, for the files that they have now.
import { printable } from "@gridbook/common";
import type { Submission } from "@gridbook/source";
import { rounded } from "../adjustments/adjustment";
import { linesOf } from "../pages/listing";
import type { Mark, Rubric, Version } from "./mark";

export interface Comment extends Pick<Mark, "key" | "marker" | "item" | "file" | "line"> {
  text: string;
  /** In place of a line: where it stood, in words. */
  formerPlace?: string;
}

export interface Marked {
  items: { name: string; most: number; points?: number; marker?: string }[];
  points: number;
  /** The items that have no points yet. */
  open: string[];
  comments: Comment[];
  /** The markers of marks that were made on other work. */
  staleBy: string[];
  /** The places that comments name, and that the work never had. */
  strays: string[];
}

/** A person may write the name that the student gave the file, or none if there is only one. */
function fileOf({ file }: Mark, names: string[]): string | undefined {
  const endOf = (name: string): string => name.replace(/.*[\\/]/, "").toLowerCase();
  const alike = names.filter((name) => names.length === 1 || endOf(name) === endOf(file ?? ""));
  return names.includes(file!) ? file : alike.length === 1 ? alike[0] : undefined;
}

/** A comment on a line is about its file, and any other mark about all the work. */
export function hashFor(mark: Mark, { fileHash, hashes = {} }: Version): string | undefined {
  return (mark.line && hashes[fileOf(mark, Object.keys(hashes))!]) || fileHash;
}

/** A row that does not say is about the work that its marker can have seen: that of the last run. */
export const madeOn = (mark: Mark, last: Version): string | undefined =>
  mark.cells.work ?? last.marked?.[mark.key] ?? hashFor(mark, last);

export interface Work {
  files: Submission;
  now: Version;
  last: Version;
  /** The text of an earlier file, by its hash. */
  handedIn: (hash: string) => string | undefined;
}

export function markedOf(marks: Mark[], rubric: Rubric = {}, work: Work): Marked {
  const { files, now, last, handedIn } = work;
  const isStale = (mark: Mark): boolean => madeOn(mark, last) !== hashFor(mark, now);
  const strays: string[] = [];

  /** No comment follows its line into a changed file, where it might be on other code. */
  function placeOf(mark: Mark): Pick<Comment, "file" | "line" | "formerPlace"> {
    const [{ line }, file] = [mark, fileOf(mark, Object.keys(files))];
    if (!line) return {};
    const named = file && Object.keys(files).length === 1 ? undefined : (file ?? mark.file);
    const place = `line ${line}${named ? ` of ${printable(named)}` : ""}`;
    if (isStale(mark)) {
      const hash = madeOn(mark, last)!;
      const code = linesOf((/^\w+$/.test(hash) && handedIn(hash)) || "")[line - 1]?.trim();
      return {
        formerPlace: `${place} in an earlier version${code ? ` (${printable(code)})` : ""}`,
      };
    }
    if (file && line <= linesOf(files[file]).length) return { file, line };
    strays.push(place);
    return { formerPlace: place };
  }

  const items = Object.entries(rubric).map(([name, most]) => {
    const { points, marker } =
      marks.find((mark) => mark.item === name && mark.points !== undefined) ?? {};
    return { name, most, points, marker };
  });
  const comments = marks.flatMap((mark) => {
    const { key, marker, item, comment } = mark;
    return comment ? { key, marker, item, text: comment, ...placeOf(mark) } : [];
  });
  return {
    ...{ items, comments, strays },
    points: rounded(items.reduce((sum, { points = 0 }) => sum + points, 0)),
    open: items.flatMap(({ name, points }) => (points === undefined ? name : [])),
    staleBy: [...new Set(marks.filter(isStale).map(({ marker }) => marker))],
  };
}

/** With what it is about, unless its place on the page shows that. */
export function describeComment({ text, item, formerPlace }: Comment): string {
  const about = [item, formerPlace && `on ${formerPlace}`].filter(Boolean).join(", ");
  return printable(about ? `${about[0].toUpperCase()}${about.slice(1)}: ${text}` : text);
}
