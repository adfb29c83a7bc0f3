// Sorts a download into students and their attempts.
import { shownPath } from "@gridbook/course";
import { UserError } from "@gridbook/sandbox";
import { existsSync, statSync } from "node:fs";
import { isNamedFor, mayBeWork } from "./choose";
import { downloadBudget, isZip, listFolder, listZip, type Budget, type Entry } from "./entries";
import { LMS_LAYOUTS, PLAIN, type Layout, type Owner } from "./layouts";

export interface Attempt extends Pick<Owner, "time" | "isLate"> {
  entries: Entry[];
}

export interface Student extends Pick<Owner, "id" | "name" | "email"> {
  /** The latest first. */
  attempts: Attempt[];
}

export interface Download {
  layout: Layout;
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
  slug: string,
  skipped: string,
): Promise<Download> {
  if (!existsSync(place))
    throw new UserError(`There is no folder or zip named ${shownPath(place)}. Check the path.`);
  const isFolder = statSync(place).isDirectory();
  const budget = downloadBudget();
  let entries: Entry[] | undefined = isFolder
    ? listFolder(place, skipped)
    : await listZip(place, budget);
  let plain = entries;

  // Zipping and unzipping both wrap a class in folders, so look inside until one shows.
  for (let depth = 0; entries && depth <= MAX_WRAPPERS; depth++) {
    for (const layout of LMS_LAYOUTS) {
      const download = await sortBy(layout, entries);
      if (download) return download;
    }
    const tops = possibleStudents(entries, slug);
    if (tops.length > 1) plain = entries;
    entries = tops.length === 1 ? await inside(tops[0], entries, budget) : undefined;
  }

  const download = await sortBy(PLAIN, plain);
  if (download) return download;
  throw new UserError(
    `${shownPath(place)} holds no submissions. Give a folder with one folder per student, or the zip that your LMS made.`,
  );
}

/** The top-level folders and files that could each be a student, unless this is one student's project. */
function possibleStudents(entries: Entry[], slug: string): string[] {
  if (entries.some(({ path }) => ONE_PROJECT.test(path))) return [];
  const couldBe = ({ kind, path }: Entry): boolean =>
    kind === "folder" ||
    path.includes("/") ||
    (WORK.test(path) && mayBeWork(path) && !isNamedFor(slug, path));
  return [...new Set(entries.filter(couldBe).map(({ path }) => path.split("/")[0]))];
}

async function inside(top: string, entries: Entry[], budget: Budget): Promise<Entry[] | undefined> {
  const zip = entries.find((entry) => entry.path === top && isZip(entry));
  // If it is refused, it is taken for a student, whose row then gives the reason.
  if (zip) return listZip(zip, budget).catch(() => undefined);
  return entries
    .filter(({ path }) => path.startsWith(`${top}/`))
    .map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) }));
}

/** Gives nothing if the layout does not fit. */
async function sortBy(layout: Layout, entries: Entry[]): Promise<Download | undefined> {
  const [ownersOf, plainOwnersOf] = [await layout.prepare(entries), await PLAIN.prepare(entries)];
  const recognised = new Set<Student>();
  const students = new Map<string, Student>();
  const strays: string[] = [];
  for (const entry of entries) {
    const known = ownersOf(entry);
    // Work that was added to a download by hand gets a row too.
    const owners = known.length === 0 && WORK.test(entry.path) ? plainOwnersOf(entry) : known;
    if (owners.length === 0 && entry.kind !== "folder") strays.push(entry.path);
    for (const { id, name, email, file, time, isLate } of owners) {
      // Two people who share an id, such as "N/A", must not become one.
      const key = JSON.stringify([id, email ?? name]);
      if (!students.has(key)) students.set(key, { id, name, email, attempts: [] });
      if (known.length > 0) recognised.add(students.get(key)!);
      const { attempts } = students.get(key)!;
      if (!attempts.some((each) => Object.is(each.time, time)))
        attempts.push({ time, entries: [] });
      const attempt = attempts.find((each) => Object.is(each.time, time))!;
      attempt.isLate ||= isLate;
      if (entry.kind === "link" || (file && entry.kind === "file"))
        attempt.entries.push({ ...entry, path: file || entry.path });
    }
  }
  for (const { attempts } of students.values())
    attempts.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  const ids = new Set([...recognised].map(({ id }) => id));
  // A name such as amy_2027_01_work.ts looks like Canvas's, until a second one has the same "id".
  const isFluke = layout.ids === "canvas" && ids.size < recognised.size;
  if (ids.size === 0 || isFluke || recognised.size * 2 < students.size) return undefined;
  return { layout, students: [...students.values()], strays };
}
