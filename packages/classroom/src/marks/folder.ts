// Sorts what is in marks/ into the markers' files, and strays whose marks would otherwise be lost.
import { printable } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

export interface MarksFolder {
  /** The path of each marker's file. */
  files: string[];
  /** A sentence about each other file, which says what to do with it. */
  strays: string[];
}

/** What editors and operating systems leave behind, backups, and a note to the markers. */
const HOLDS_NO_MARKS = /^[.~]|(~|\.bak)$|^(thumbs\.db|desktop\.ini|icon\r|readme(\.md|\.txt)?)$/i;
/** Dropbox, Nextcloud and Syncthing put this word in the name of the copy that lost. */
const CONFLICT = /conflict|conflit|konflikt/i;
/** As in "kim (1)", "kim copy 2", "kim - Copy" and git mergetool's "kim_REMOTE_512". */
const COPY_SUFFIX = /( ?\(.*\)|[-_ ]+copy( \d+| \(\d+\))?|_(BACKUP|BASE|LOCAL|REMOTE)_\d+)$/i;

export const marksFileOf = (out: string, marker: string): string =>
  path.join(out, "marks", `${marker}.csv`);

export const markerOfFile = (file: string): string => path.parse(file).name;

/** Whether a file with this marker's name would be taken for a copy of another marker's. */
export function looksLikeCopy(marker: string, markers: string[]): boolean {
  const original = marker.replace(COPY_SUFFIX, "");
  return CONFLICT.test(marker) || (original !== marker && markers.includes(original));
}

export function readMarksFolder(out: string): MarksFolder {
  const folder = path.join(out, "marks");
  const all = existsSync(folder) ? filesUnder(folder) : [];
  const markers = all.map(markerOfFile);
  const files: string[] = [];
  const strays: string[] = [];
  for (const file of all) {
    const problem = whyNotRead(file, folder, markers);
    if (problem) strays.push(printable(`${shownPath(file)} ${problem}`));
    else files.push(file);
  }
  return { files, strays };
}

function filesUnder(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !HOLDS_NO_MARKS.test(name));
  return names.sort().flatMap((name) => {
    const entry = path.join(folder, name);
    // A synced file can vanish between the listing and this look at it.
    const stats = statSync(entry, { throwIfNoEntry: false });
    if (!stats) return [];
    return stats.isDirectory() ? filesUnder(entry) : [entry];
  });
}

function whyNotRead(file: string, folder: string, markers: string[]): string | undefined {
  if (!/\.csv$/i.test(file))
    return `is not read. If it has marks, save it as CSV, with a name that ends in .csv. Then move it out of ${shownPath(folder)}.`;
  if (path.dirname(file) !== folder)
    return `is not read, because it is in a subfolder. Move it into ${shownPath(folder)} itself, or out of it altogether.`;
  if (looksLikeCopy(markerOfFile(file), markers))
    return `looks like a copy of a marker's file, so it is not read. Put any rows that only it has into the original, and then move it out of ${shownPath(folder)}.`;
  return undefined;
}
