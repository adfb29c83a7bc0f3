// Lists what is in a folder or a zip. Nothing is unpacked to disk, and nothing is read until asked for.
import { UserError, userError } from "@gridbook/common";
import { lstatSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";

export interface DownloadEntry {
  /** With "/" between its parts. */
  path: string;
  /** A link is never followed: it could lead to someone else's work. */
  kind: "file" | "folder" | "link";
  size: number;
  /** The path in the LMS's download of this entry, or of the zip that holds it. */
  origin?: string;
  read: () => Promise<Buffer>;
}

/** What archives may still use. Zips inside a zip draw on their parent's allowance. */
export interface ZipAllowance {
  entries: number;
  bytes: number;
  /** The limits in words. */
  rule: string;
}

export const allowanceOf = (whose: string, entries: number, gigabytes: number): ZipAllowance => ({
  entries,
  bytes: gigabytes * 1e9,
  rule: `${whose} may hold ${entries.toLocaleString("en")} entries, and ${gigabytes} GB once unpacked.`,
});

/** A zip inside another has to be held in memory. */
const INNER_ZIP_BYTES = 100e6;
const LITTER = /(^|\/)(__MACOSX|node_modules|\.[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/i;
const LINK_MODE = 0xa;
const ZIP_OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

export const isZip = ({ kind, path }: DownloadEntry): boolean =>
  kind === "file" && /\.zip$/i.test(path);

export function listFolder(root: string, skipped?: string, inside = ""): DownloadEntry[] {
  return readdirSync(path.join(root, inside)).flatMap((item) => {
    const name = inside + item;
    const file = path.join(root, name);
    if (LITTER.test(item) || file === skipped) return [];
    // To readdir, a OneDrive file is a link. Only lstat tells it from a real one.
    const stats = lstatSync(file);
    const kind = stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "link";
    const size = kind === "file" ? stats.size : 0;
    const read = (): Promise<Buffer> => readFile(file);
    const entry: DownloadEntry = { path: name.normalize(), kind, size, read };
    if (kind !== "folder") return [entry];
    try {
      return [entry, ...listFolder(root, skipped, `${name}/`)];
    } catch {
      // An unreadable folder becomes one student with no file.
      return [entry];
    }
  });
}

/** `zip` is a path on disk, or an entry of something else. */
export async function listZip(
  zip: string | DownloadEntry,
  allowance: ZipAllowance,
): Promise<DownloadEntry[]> {
  const name = typeof zip === "string" ? path.basename(zip) : zip.path;
  const refuse = (why: string): never => {
    throw userError`${name} was refused: ${why}`;
  };
  if (typeof zip !== "string" && zip.size > INNER_ZIP_BYTES)
    refuse("a zip inside another may be 100 MB at most.");
  try {
    const archive = await (typeof zip === "string"
      ? yauzl.openPromise(zip, ZIP_OPTIONS)
      : yauzl.fromBufferPromise(await zip.read(), ZIP_OPTIONS));
    allowance.entries -= archive.entryCount;
    if (allowance.entries < 0) refuse(`it has too many entries. ${allowance.rule}`);

    const entries: DownloadEntry[] = [];
    for await (const item of archive.eachEntry()) {
      const entry = entryOf(archive, item);
      if (yauzl.validateFileName(entry.path))
        refuse(`its entry "${entry.path}" points outside the archive.`);
      allowance.bytes -= entry.size;
      if (allowance.bytes < 0) refuse(`it unpacks to too much. ${allowance.rule}`);
      if (entry.path && !LITTER.test(entry.path)) entries.push(entry);
    }
    return entries;
  } catch (error) {
    if (error instanceof UserError) throw error;
    if ((error as NodeJS.ErrnoException).syscall) refuse(`${(error as Error).message}.`);
    return refuse("it is damaged, or is not a zip archive.");
  }
}

function entryOf(archive: yauzl.ZipFile, item: yauzl.Entry): DownloadEntry {
  const name = nameOf(item)
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+/, "")
    .normalize();
  const isLink = item.externalFileAttributes >>> 28 === LINK_MODE;
  const kind = name.endsWith("/") ? "folder" : isLink ? "link" : "file";
  const read = async (): Promise<Buffer> => {
    try {
      // The stream fails if it is longer than it claimed, so `size` can be trusted.
      return await buffer(await archive.openReadStreamPromise(item));
    } catch {
      throw userError`${name} is damaged, or needs a password.`;
    }
  };
  return { path: name.replace(/\/$/, ""), kind, size: item.uncompressedSize, read };
}

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  try {
    // Macs write UTF-8 without setting the flag that says so.
    return new TextDecoder("utf-8", { fatal: true }).decode(fileNameRaw);
  } catch {
    return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  }
}
