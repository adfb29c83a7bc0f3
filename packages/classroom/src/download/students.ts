// Sorts a download into students and their attempts.
import { groupBy, userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import type { Assignment } from "@gridbook/grader/front-end";
import { existsSync, statSync } from "node:fs";
import { type Timing, timingOf } from "../late/timing";
import { ADAPTERS } from "../lms";
import { canvas } from "../lms/canvas";
import type { Book, Lms, Owner } from "../lms/lms";
import { plain } from "../lms/plain";
import { bare } from "../names";
import type { Attachments } from "./attachments";
import { allowanceOf, isZip, listFolder, listZip, type DownloadEntry } from "./entries";
import { isOwnName, mayBeWork } from "./file-names";
import { assembleWork } from "./work";

export interface HandIn extends Timing {
  entries: DownloadEntry[];
}

export interface Identity extends Pick<
  Owner,
  "id" | "name" | "email" | "login" | "doubt" | "team" | "mayBeGroup"
> {
  /** Set for work that was put into an LMS's download by hand, and so has none of its ids. */
  isAdded?: boolean;
  /** Set if it came in a download of its own. Its row is then the one that the student had. */
  isLateAddition?: boolean;
}

export interface Student extends Identity {
  /** The latest first. */
  attempts: HandIn[];
  /** A group's members share it. Someone who handed in nothing has none. */
  submission?: Submission;
  /** Set if that is from an earlier download. */
  isKept?: boolean;
  /** Their submission as the last run had it. */
  previous?: Submission;
}

/** The files that were graded, of which handed-in/ has copies. */
export interface StoredWork extends Timing {
  /** Their path in what was handed in, and in the download. */
  file?: string;
  origin?: string;
  /** The hash of the first, and if there are several, of each by its name. */
  hash?: string;
  hashes?: Record<string, string>;
}

/** What a run remembers of one student's, or one group's, part of a download. */
export interface Submission extends StoredWork, Attachments {
  /** As the download has it, before any gradebook. */
  who: Identity;
  /** Hashes of the download's path, and of that with the names and sizes of these files. */
  from: string;
  stamp: string;
  /** The stamps that it has taken the place of, in other downloads. */
  overtaken: string[];
  /** The work that this came after, which counts as an earlier attempt. */
  earlier?: StoredWork;
  passedOver?: string;
  /** Why nothing was graded, if there is no `file`. */
  reason?: string;
}

export interface Download {
  lms: Lms;
  students: Student[];
  /** Files that belong to no student. */
  strays: string[];
}

type OwnedFile = Owner & { entry: DownloadEntry; isAdded: boolean };

const MAX_WRAPPERS = 4;
const MAX_SAMPLED = 24;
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
  const allowance = allowanceOf("A download", 200_000, 10);
  let entries: DownloadEntry[] | undefined = statSync(place).isDirectory()
    ? listFolder(place, skipped)
    : await listZip(place, allowance);
  let outermost = entries;

  async function inside(top: string, all: DownloadEntry[]): Promise<DownloadEntry[] | undefined> {
    const zip = all.find((entry) => entry.path === top && isZip(entry));
    // If it is refused, it is taken for a student, whose row then gives the reason.
    if (zip) return listZip(zip, allowance).catch(() => undefined);
    return all
      .filter(({ path }) => path.startsWith(`${top}/`))
      .map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) }));
  }

  // Zipping and unzipping both wrap a class in folders, so look inside until one shows.
  for (let depth = 0; entries && depth <= MAX_WRAPPERS; depth++) {
    for (const lms of ADAPTERS) {
      const download = await sortBy(lms, entries, book);
      if (download) return download;
    }
    const tops = possibleStudents(entries, assignment);
    if (depth > 0 && tops.length > 1 && (await isClass(tops, entries, assignment)))
      outermost = entries;
    entries = tops.length === 1 ? await inside(tops[0], entries) : undefined;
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
    (WORK.test(path) && mayBeWork(assignment, path) && !isOwnName(assignment, path));
  return [...new Set(entries.filter(couldBe).map(({ path }) => path.split("/")[0]))];
}

/** Whether the folders in a lone folder or zip are students, and not the parts of one's project. */
async function isClass(
  tops: string[],
  entries: DownloadEntry[],
  assignment: Assignment,
): Promise<boolean> {
  const byTop = groupBy(entries, ({ path }) => path.split("/")[0]);
  const sample = tops.filter((_, at) => at % Math.ceil(tops.length / MAX_SAMPLED) === 0);
  let withWork = 0;
  for (const top of sample) {
    // It throws only where there is work that it cannot use.
    const choice = await assembleWork(assignment, [byTop.get(top) ?? []]).catch(() => undefined);
    if (typeof choice !== "string") withWork++;
  }
  if (withWork > 1) return withWork * 4 >= sample.length;
  const hasOwnFile = [...byTop.keys()].some((top) => WORK.test(top) && isOwnName(assignment, top));
  return withWork === 1 && tops.length === 2 && !hasOwnFile;
}

/** Gives nothing if the names are not this LMS's. */
async function sortBy(
  lms: Lms,
  entries: DownloadEntry[],
  book?: Book,
): Promise<Download | undefined> {
  const ownersOf = await lms.readNames(entries, book);
  const plainOwnersOf = await plain.readNames(entries);
  const strays: string[] = [];
  const files = entries.flatMap((entry): OwnedFile[] => {
    const known = ownersOf(entry);
    // Work that was added to a download by hand gets a row too.
    const isAdded = known.length === 0 && WORK.test(entry.path);
    const owners = isAdded ? plainOwnersOf(entry) : known;
    if (owners.length === 0 && entry.kind !== "folder") strays.push(entry.path);
    return owners.map((owner) => ({ ...owner, entry, isAdded }));
  });
  // Two people who share an id, such as "N/A", must not become one.
  const owned = groupBy(files, ({ id, email, name }) => JSON.stringify([id, email ?? bare(name)]));
  const students = [...owned.values()].map(studentOf);
  const ids = students.flatMap(({ id, isAdded }) => (isAdded ? [] : id));
  // A name such as amy_2027_01_work.ts looks like Canvas's, until a second one has the same "id".
  const isFluke = lms === canvas && new Set(ids).size < ids.length;
  if (ids.length === 0 || isFluke || ids.length * 2 < students.length) return undefined;
  return { lms, students, strays };
}

function studentOf(files: OwnedFile[]): Student {
  const [{ id, name, email, login, doubt }] = files;
  const attempts = attemptsIn(files);
  const teams = files.flatMap(({ team }) => team ?? []).sort();
  // Those who share a file in the download handed it in together.
  const team = teams.at(0) ?? attempts[0].entries[0]?.origin;
  const isAdded = files.every((each) => each.isAdded);
  const mayBeGroup = files.some((each) => each.mayBeGroup);
  return { id, name, email, login, doubt, isAdded, team, mayBeGroup, attempts };
}

function attemptsIn(files: OwnedFile[]): HandIn[] {
  // With one time unread, no attempt is known to be the latest, so they count as one.
  const isOrdered = !files.some(({ time }) => Number.isNaN(time));
  return [...groupBy(files, ({ time }) => (isOrdered ? time : undefined))]
    .sort(([a = 0], [b = 0]) => b - a)
    .map(([time, own]) => ({
      ...timingOf(own[0]),
      time,
      isLate: own.some(({ isLate }) => isLate) || own[0].isLate,
      entries: own
        .filter(({ entry: { kind }, file }) => kind === "link" || (file && kind === "file"))
        .map(({ entry, file }) => ({ ...entry, path: file || entry.path, origin: entry.path })),
    }));
}
