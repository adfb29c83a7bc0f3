// Sorts a download into students and their attempts.
import { UserError } from "@gridbook/grader/engine";
import { existsSync, statSync } from "node:fs";
import { shownPath } from "../invocation";
import { isNamedFor } from "./choose";
import { downloadBudget, isZip, listFolder, listZip, type Entry } from "./entries";
import { LMS_LAYOUTS, PLAIN, type Layout, type Owner } from "./layouts";

export interface Attempt extends Pick<Owner, "time" | "isLate"> {
  entries: Entry[];
}

export interface Student extends Pick<Owner, "id" | "name" | "email"> {
  /** The latest first. */
  attempts: Attempt[];
}

export interface Download {
  layout: string;
  students: Student[];
  /** Files that belong to no student. */
  strays: string[];
}

const MAX_WRAPPERS = 4;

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

  for (let depth = 0; entries && depth <= MAX_WRAPPERS; depth++) {
    for (const layout of LMS_LAYOUTS) {
      const download = await sortBy(layout, entries);
      const strayTops = new Set(download.strays.map((stray) => stray.split("/")[0]));
      if (download.students.length > 0 && download.students.length * 2 >= strayTops.size)
        return download;
    }
    // A folder that the user named holds the students. A zip often has one more folder round them.
    if (!isFolder && !isOneStudent(entries, slug)) plain = entries;
    const isOneZip: boolean = entries.length === 1 && isZip(entries[0]);
    entries = isOneZip
      ? await listZip(entries[0], budget).catch(() => undefined)
      : unwrapped(entries);
    if (entries && isOneStudent(entries, slug)) break;
    if (entries && isOneZip) plain = entries;
  }

  const download = await sortBy(PLAIN, plain);
  if (download.students.length > 0) return download;
  throw new UserError(
    `${shownPath(place)} holds no submissions. Give a folder with one folder per student, or the zip that your LMS made.`,
  );
}

function isOneStudent(entries: Entry[], slug: string): boolean {
  return entries.some(
    ({ path }) =>
      /^(assignments|src|package\.json)(\/|$)/.test(path) ||
      (!path.includes("/") && isNamedFor(slug, path)),
  );
}

/** The contents of the only folder, if there is nothing beside it. */
function unwrapped(entries: Entry[]): Entry[] | undefined {
  const top = entries[0]?.path.split("/")[0];
  const inside = entries.filter(({ path }) => path !== top);
  if (inside.length === 0 || !inside.every(({ path }) => path.startsWith(`${top}/`)))
    return undefined;
  return inside.map((entry) => ({ ...entry, path: entry.path.slice(top.length + 1) }));
}

async function sortBy(layout: Layout, entries: Entry[]): Promise<Download> {
  const ownersOf = await layout.prepare(entries);
  const students = new Map<string, Student>();
  const strays: string[] = [];
  for (const entry of entries) {
    const owners = ownersOf(entry);
    if (owners.length === 0 && entry.kind !== "folder") strays.push(entry.path);
    for (const { id, name, email, file, time, isLate } of owners) {
      if (!students.has(id)) students.set(id, { id, name, email, attempts: [] });
      const { attempts } = students.get(id)!;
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
  return { layout: layout.name, students: [...students.values()], strays };
}
