// A marker's name, and the lock that keeps two servers from writing one marker's file.
import { userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import { mkdirSync } from "node:fs";
import { hostname, userInfo } from "node:os";
import path from "node:path";
import lockfile from "proper-lockfile";
import { looksLikeCopy, markerOfFile, marksFileOf, readMarksFolder } from "../marks/folder";

const FILE_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u;

/** A server renews its lock every second. One that is older than this was left by a killed server. */
const STALE_MS = 4000;
/** Long enough for such a lock to expire, so that `mark` can be started again at once. */
const RETRIES = { retries: 12, factor: 1, minTimeout: 500 };

/** The name of the marker's file, without ".csv". */
export function markerName(out: string, given?: string): string {
  const name = given?.replace(/\.csv$/i, "") ?? defaultName();
  if (!FILE_NAME.test(name))
    throw userError`"${name}" cannot name a file. Give --as letters and digits, such as your login.`;

  // Some disks take "Ann" and "ann" for one file, so a known name keeps its spelling.
  const known = readMarksFolder(out).files.map(markerOfFile);
  if (known.includes(name)) return name;
  const otherSpelling = known.find((each) => each.toLowerCase() === name.toLowerCase());
  if (otherSpelling) return otherSpelling;

  if (looksLikeCopy(name, known))
    throw userError`${shownPath(marksFileOf(out, name))} would be taken for a stray copy. Give --as another name.`;
  return name;
}

/** Two people may share a login's name, but hardly a computer's too. */
function defaultName(): string {
  const [computer] = hostname().split(".");
  return `${userInfo().username}-${computer}`.replace(/[^\p{L}\p{N}]+/gu, "-");
}

/** Holds the lock until the process ends. Gives a check that throws if it has been lost since. */
export async function lockMarksFile(file: string): Promise<() => void> {
  const folder = path.dirname(file);
  mkdirSync(folder, { recursive: true });
  let isLost = false;
  try {
    await lockfile.lock(file, {
      lockfilePath: path.join(folder, `.${path.basename(file).toLowerCase()}.lock`),
      // A new marker has no file yet.
      realpath: false,
      stale: STALE_MS,
      update: 1000,
      retries: RETRIES,
      onCompromised: () => (isLost = true),
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    throw userError`Another mark command is writing ${shownPath(file)}. Use the address that it printed, or stop it with Ctrl-C. If it is someone else's, give --as a name of your own.`;
  }
  return () => {
    if (isLost)
      throw userError`Another mark command may have taken over ${shownPath(file)}. Stop this one with Ctrl-C, start it again, and open its new address.`;
  };
}
