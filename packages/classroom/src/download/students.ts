// Sorts a download into students and their attempts.
import { userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import type { Assignment } from "@gridbook/grader/front-end";
import { existsSync, statSync } from "node:fs";
import { ADAPTERS } from "../lms";
import { canvas } from "../lms/canvas";
import type { Book, Lms, Owner } from "../lms/lms";
import { plain } from "../lms/plain";
import { bare } from "../names";
import {
  downloadAllowance,
  isZip,
  listFolder,
  listZip,
  type DownloadEntry,
  type ZipAllowance,
} from "./entries";
import { isNamedFor, mayBeWork } from "./file-names";

export interface HandIn extends Pick<Owner, "time" | "isLate"> {
  entries: DownloadEntry[];
}

export interface Student extends Pick<Owner, "id" | "name" | "email" | "doubt"> {
  /** Set for work that was put into an LMS's download by hand, and so has none of its ids. */
  isAdded?: boolean;
  /** The latest first. */
  attempts: HandIn[];
}

export interface Download {
  lms: Lms;
  students: Student[];
  /** Files that belong to no student. */
  strays: string[];
}

const MAX_WRAPPERS = 4;
const WORK = /\.(ts|js|zip)$|\.ts\.txt$/i;
const ONE_PROJECT = /^(assignments|src|package\.json)(\/|$)/;

/** `skipped` is the output folder, in case it is inside the download. */
export async function readDownload(
  place: string,
  assignment: Assignment,
  skipped?: string,
  book?: Book,
): Promise<Download> {
  if (!existsSync(place))
    throw userError`There is no folder or zip named ${shownPath(place)}. Check the path.`;
  const isFolder = statSync(place).isDirectory();
  const allowance = downloadAllowance();
  let entries: DownloadEntry[] | undefined = isFolder
    ? listFolder(place, skipped)
    : await listZip(place, allowance);
  let outermost = entries;

  // Zipping and unzipping both wrap a class in folders, so look inside until one shows.
  for (let depth = 0; entries && depth <= MAX_WRAPPERS; depth++) {
    for (const lms of ADAPTERS) {
      const download = await sortBy(lms, entries, book);
      if (download) return download;
    }
    const tops = possibleStudents(entries, assignment);
    if (tops.length > 1) outermost = entries;
    entries = tops.length === 1 ? await inside(tops[0], entries, allowance) : undefined;
  }

  const download = await sortBy(plain, outermost);
  if (download) return download;
  throw userError`${shownPath(place)} holds no submissions. Give a folder with one folder per student, or the zip that your LMS made.`;
}

/** The top-level folders and files that could each be a student, unless this is one student's project. */
function possibleStudents(entries: DownloadEntry[], assignment: Assignment): string[] {
  if (entries.some(({ path }) => ONE_PROJECT.test(path))) return [];
  const couldBe = ({ kind, path }: DownloadEntry): boolean =>
    kind === "folder" ||
    path.includes("/") ||
    (WORK.test(path) && mayBeWork(assignment, path) && !isNamedFor(assignment.slug, path));
  return [...new Set(entries.filter(couldBe).map(({ path }) => path.split("/")[0]))];
}

async function inside(
  top: string,
  entries: DownloadEntry[],
  allowance: ZipAllowance,
): Promise<DownloadEntry[] | undefined> {
  const zip = entries.find((entry) => entry.path === top && isZip(entry));
  // If it is refused, it is taken for a student, whose row then gives the reason.
  if (zip) return listZip(zip, allowance).catch(() => undefined);
  return entries
    .filter(({ path }) => path.startsWith(`${top}/`))
    .map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) }));
}

/** Gives nothing if the names are not this LMS's. */
async function sortBy(
  lms: Lms,
  entries: DownloadEntry[],
  book?: Book,
): Promise<Download | undefined> {
  const ownersOf = await lms.readNames(entries, book);
  const plainOwnersOf = await plain.readNames(entries);
  const owned = new Map<string, [Owner, DownloadEntry][]>();
  const recognised = new Map<string, Owner>();
  const strays: string[] = [];
  for (const entry of entries) {
    const known = ownersOf(entry);
    // Work that was added to a download by hand gets a row too.
    const owners = known.length === 0 && WORK.test(entry.path) ? plainOwnersOf(entry) : known;
    if (owners.length === 0 && entry.kind !== "folder") strays.push(entry.path);
    for (const owner of owners) {
      // Two people who share an id, such as "N/A", must not become one.
      const key = JSON.stringify([owner.id, owner.email ?? bare(owner.name)]);
      if (!owned.has(key)) owned.set(key, []);
      owned.get(key)!.push([owner, entry]);
      if (known.length > 0) recognised.set(key, owner);
    }
  }
  const ids = new Set([...recognised.values()].map(({ id }) => id));
  // A name such as amy_2027_01_work.ts looks like Canvas's, until a second one has the same "id".
  const isFluke = lms === canvas && ids.size < recognised.size;
  if (ids.size === 0 || isFluke || recognised.size * 2 < owned.size) return undefined;
  const students = [...owned].map(([key, files]) => {
    const [[{ id, name, email, doubt }]] = files;
    return { id, name, email, doubt, isAdded: !recognised.has(key), attempts: attemptsIn(files) };
  });
  return { lms, students, strays };
}

function attemptsIn(files: [Owner, DownloadEntry][]): HandIn[] {
  // With one time unread, no attempt is known to be the latest, so they count as one.
  const isOrdered = !files.some(([{ time }]) => Number.isNaN(time));
  const attempts = new Map<number | undefined, HandIn>();
  for (const [owner, entry] of files) {
    const time = isOrdered ? owner.time : undefined;
    const attempt = attempts.get(time) ?? { time, entries: [] };
    attempts.set(time, attempt);
    attempt.isLate ||= owner.isLate;
    if (entry.kind === "link" || (owner.file && entry.kind === "file"))
      attempt.entries.push({ ...entry, path: owner.file || entry.path, origin: entry.path });
  }
  return [...attempts.values()].sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}
