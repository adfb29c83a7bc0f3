// One attempt's files, with its zips opened.
import { UserError, userError } from "@gridbook/common";
import { MAX_FILE_BYTES } from "@gridbook/source";
import { decodeSource } from "@gridbook/source/decode";
import { allowanceOf, isZip, listZip, type DownloadEntry } from "./entries";

export interface CodeFile {
  /** Its path in what was handed in. */
  file: string;
  source: string;
  /** The path in the LMS's download of this file, or of the zip that holds it. */
  origin?: string;
}

/** A file or a zip that might have held work, and could not be looked into. */
export interface Unusable {
  file: string;
  reason: string;
}

export interface Contents {
  entries: DownloadEntry[];
  unusable: Unusable[];
}

const MAX_NESTING = 3;
const MAX_ZIPS = 20;

export async function unpack(handedIn: DownloadEntry[]): Promise<Contents> {
  const allowance = allowanceOf("One student's zips", 50_000, 1);
  const contents: Contents = { entries: [], unusable: [] };
  let zipCount = 0;

  async function open(zip: DownloadEntry, depth: number): Promise<DownloadEntry[]> {
    if (depth > MAX_NESTING || ++zipCount > MAX_ZIPS)
      throw userError`${zip.path} was refused: one student may have ${MAX_ZIPS} zips, nested ${MAX_NESTING} deep.`;
    const inside = await listZip(zip, allowance);
    return inside.map((entry) => ({
      ...entry,
      path: `${zip.path}/${entry.path}`,
      origin: zip.origin,
    }));
  }

  async function add(entries: DownloadEntry[], depth: number): Promise<void> {
    for (const entry of entries)
      if (entry.kind !== "folder" && !isZip(entry)) contents.entries.push(entry);
    for (const zip of entries.filter(isZip)) {
      try {
        await add(await open(zip, depth), depth + 1);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        contents.unusable.push({ file: zip.path, reason: error.message });
      }
    }
  }

  await add(handedIn, 1);
  return contents;
}

export async function readCode(entry: DownloadEntry): Promise<CodeFile> {
  const { path, size, origin } = entry;
  if (size > MAX_FILE_BYTES) throw userError`${path} is larger than 1 MB.`;
  const bytes = await entry.read().catch((error: Error) => {
    throw new UserError(error.message);
  });
  return { file: path, origin, source: decodeSource(bytes, path) };
}

/** Copies that differ only in their line endings are one file. */
export function areAllAlike(files: CodeFile[]): boolean {
  const texts = files.map(({ source }) => source.replace(/\r\n?/g, "\n").trim());
  return new Set(texts).size <= 1;
}

export function listOf(names: string[]): string {
  return names.slice(0, 4).join(", ") + (names.length > 4 ? ` and ${names.length - 4} more` : "");
}
