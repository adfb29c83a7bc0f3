// The record, in a handout, of what we wrote there. Any other contents are the student's.
import { userError } from "@gridbook/common";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import { readJson } from "../../disk/files";
import { shownPath } from "../../disk/invocation";

export const MANIFEST = "gridbook-handout.json";
const VERSION = 1;

/** The hashes that are ours, by file name. While an update is under way, a file has two. */
export type Written = Record<string, string[]>;

/** In place of a hash: we wrote this file, and nothing shows whether it has been edited since. */
export const UNKNOWN = "unknown";

/** Bytes as text, without what git and editors change unasked: a BOM, and line endings. */
export const plainText = (contents: string | Buffer): string =>
  Buffer.from(contents)
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .replaceAll("\r\n", "\n");

export const plainTextHashOf = (contents: string | Buffer): string =>
  createHash("sha1").update(plainText(contents)).digest("hex");

export function manifestText(written: Written): string {
  const files = Object.fromEntries(Object.entries(written).sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`;
}

/** An update deletes files by these names, so none may lead out of what is ours. */
const isOurName = (name: string): boolean =>
  name.split("/").every((part) => !/^(\.{0,2}|\.git|node_modules)$|[\\:]/i.test(part));

export function readManifest(target: string): Written | undefined {
  const file = path.join(target, MANIFEST);
  if (!existsSync(file)) return undefined;
  const { version = 0, files } = readJson<{ version?: number; files?: Written }>(file) ?? {};
  if (version > VERSION)
    throw userError`${shownPath(target)} was written by a later Gridbook. Update it with that one, or give --out a new folder.`;
  const isSound = ([name, hashes]: [string, unknown]): boolean =>
    isOurName(name) && Array.isArray(hashes);
  if (version === VERSION && files && Object.entries(files).every(isSound)) return files;
  throw userError`${shownPath(file)} is damaged, so nothing was changed. Restore it from git, or give --out a new folder.`;
}
