// What a student handed in beside the files that are graded, for markers to read.
import { decodeText } from "@gridbook/common/decode";
import { MAX_FILE_BYTES } from "@gridbook/source";
import { createHash } from "node:crypto";
import { imageTypeOf } from "../pages/images";
import type { DownloadEntry } from "./entries";
import { isStaffFile } from "./file-names";

export interface OtherFiles {
  /** The folder that stands for the assignment's, among the entries' paths. */
  root: string;
  entries: DownloadEntry[];
}

export interface Attachments {
  /** The hash under which each is kept, by its name. An image is kept as a data URL. */
  attached?: Record<string, string>;
  /** The names of those that are neither text nor an image, or are past the limits. */
  unshown?: string[];
}

const MAX_FILES = 50;
const MAX_IMAGE_BYTES = 5 * MAX_FILE_BYTES;
const MAX_TOTAL_BYTES = 20 * MAX_FILE_BYTES;
const MAX_NAMED = 20;

/** What a package manager writes, and a handout's copies of the starter. */
const BY_PRODUCT =
  /(^|\/)(package-lock\.json|yarn\.lock|pnpm-lock\.yaml|(.*\.)?starter\.txt|measured\.json)$/;

/** Stands for a file's contents, whichever line ends it was saved with. */
export const contentKeyOf = (bytes: Buffer): string =>
  createHash("sha256").update(bytes.toString("latin1").replaceAll("\r\n", "\n")).digest("hex");

export interface Keeper {
  /** The content keys of the course's own files. An unchanged copy of one is no work of the student's. */
  handedOut: Set<string>;
  /** The names of the graded files. */
  taken: string[];
  keep: (text: string) => string;
}

export async function keepAttachments(others: OtherFiles, keeper: Keeper): Promise<Attachments> {
  const attached = new Map<string, string>();
  const unshown: string[] = [];
  let total = 0;
  for (const entry of worthShowing(others)) {
    let name = nameOf(entry.path, others.root);
    while (attached.has(name) || keeper.taken.includes(name)) name = `another/${name}`;
    const limit = imageTypeOf(name) ? MAX_IMAGE_BYTES : MAX_FILE_BYTES;
    const fits =
      attached.size < MAX_FILES && entry.size <= Math.min(limit, MAX_TOTAL_BYTES - total);
    const bytes = fits ? await entry.read().catch(() => undefined) : undefined;
    if (bytes && keeper.handedOut.has(contentKeyOf(bytes))) continue;
    const text = bytes && shownFormOf(name, bytes);
    if (text === undefined) {
      unshown.push(name);
      continue;
    }
    attached.set(name, keeper.keep(text));
    total += entry.size;
  }
  if (unshown.length > MAX_NAMED)
    unshown.splice(MAX_NAMED, Infinity, `${unshown.length - MAX_NAMED} more`);
  return {
    attached: attached.size > 0 ? Object.fromEntries(attached) : undefined,
    unshown: unshown.length > 0 ? unshown : undefined,
  };
}

/** Those in the assignment's folder come first. Of a whole handout, only they are this assignment's. */
function worthShowing({ root, entries }: OtherFiles): DownloadEntry[] {
  const files = entries.filter(
    ({ kind, path }) => kind === "file" && !isStaffFile(path) && !BY_PRODUCT.test(path),
  );
  const inside = files.filter(({ path }) => root === "" || path.startsWith(`${root}/`));
  const isHandout = /(^|\/)assignments\/[^/]+$/.test(root);
  return isHandout ? inside : [...new Set([...inside, ...files])];
}

/** A zip or an outer folder often bears the student's name, which markers may have hidden. */
function nameOf(path: string, root: string): string {
  const outer = root.split("/");
  const parts = path.split("/");
  const shared = parts.findIndex((part, at) => part !== outer[at]);
  return parts
    .slice(shared)
    .join("/")
    .replace(/^.*\.zip\//i, "");
}

function shownFormOf(name: string, bytes: Buffer): string | undefined {
  const type = imageTypeOf(name);
  if (type) return `data:${type};base64,${bytes.toString("base64")}`;
  const text = decodeText(bytes);
  return text.includes("\0") || text.startsWith("%PDF") ? undefined : text;
}
