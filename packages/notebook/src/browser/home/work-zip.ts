// A zip of all a student's work: a folder of code for each lesson, and a manifest with the rest.
// The code is only in those files, so an edit made to one in between comes back too.
import { MAX_FILE_BYTES, type Submission } from "@gridbook/source";
import { decodeSource } from "@gridbook/source/decode";
import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
import type { Entries } from "../work/storage";
import { manifestFolderIn, LITTER, MANIFEST, namesIn, withSlashes, zipped } from "../work/zip";

const VERSION = 1;
/** A browser's storage holds about 5 MB, so no real download is larger. */
const MAX_BYTES = 20 * MAX_FILE_BYTES;

export interface LessonWork {
  files: Submission;
  /** Its Try it cells and its last scores, by their keys in storage. */
  entries: Entries;
}

export interface AllWork {
  /** By slug. */
  lessons: Record<string, LessonWork>;
  /** The edits to readings, by their keys in storage. */
  readings: Entries;
  /** The paths of files that someone has added to the zip, and that are no code. */
  others?: string[];
}

interface Manifest {
  version: number;
  lessons: Record<string, Entries>;
  readings: Entries;
}

export function writeWorkZip({ lessons, readings }: AllWork): Uint8Array<ArrayBuffer> {
  const manifest: Manifest = { version: VERSION, lessons: {}, readings };
  const all: Submission = {};
  for (const [slug, { files, entries }] of Object.entries(lessons)) {
    manifest.lessons[slug] = entries;
    for (const [name, text] of Object.entries(files)) all[`${slug}/${name}`] = text;
  }
  return zipped({ ...all, [MANIFEST]: JSON.stringify(manifest, null, 2) });
}

/** It takes code, and the `lessonFiles`, whose paths start with their lesson's slug. */
export function readWorkZip(
  bytes: Uint8Array,
  zipName: string,
  lessonFiles: string[] = [],
): AllWork {
  const refusal = (why: string): Error => new Error(`${zipName} ${why} Nothing was changed.`);
  const files = unpack(bytes, refusal);
  const manifest = parseManifest(files.get(MANIFEST));
  if (!manifest)
    throw refusal(`has a damaged ${MANIFEST}. Open each lesson's file on that lesson's page.`);
  if (manifest.version > VERSION)
    throw refusal("is from a newer version of this site. Reload the page, and try again.");
  files.delete(MANIFEST);

  const lessons: AllWork["lessons"] = Object.create(null);
  const others: string[] = [];
  for (const [path, contents] of files) {
    const [slug, ...rest] = path.split("/");
    const isCode = rest.length > 0 && /\.([cm]?[jt]s|json)$/i.test(path);
    if (!isCode && !lessonFiles.includes(path)) {
      others.push(path);
      continue;
    }
    lessons[slug] ??= { files: {}, entries: textsIn(manifest.lessons?.[slug]) };
    lessons[slug].files[rest.join("/")] = decodeSource(contents, path);
  }
  return { lessons, readings: textsIn(manifest.readings), others };
}

/** By their paths from the manifest's folder. */
function unpack(bytes: Uint8Array, refusal: (why: string) => Error): Map<string, Uint8Array> {
  let home: string | undefined;
  let size = 0;
  function isWanted({ name, originalSize }: UnzipFileInfo): boolean {
    const path = withSlashes(name);
    if (home === undefined || !path.startsWith(home) || path.endsWith("/") || LITTER.test(path))
      return false;
    size += originalSize;
    return size <= MAX_BYTES;
  }

  let entries: [string, Uint8Array][];
  try {
    home = manifestFolderIn(namesIn(bytes));
    entries = Object.entries(unzipSync(bytes, { filter: isWanted }));
  } catch {
    throw refusal("is damaged, or is not a zip. To open one lesson's file, go to that lesson.");
  }
  if (home === undefined)
    throw refusal(
      'did not come from "Download all my work". To open one lesson\'s zip, go to that lesson.',
    );
  if (size > MAX_BYTES)
    throw refusal("holds over 20 MB, far more than any work. Check that it is the right file.");
  const { length } = home;
  return new Map(entries.map(([name, contents]) => [withSlashes(name).slice(length), contents]));
}

function parseManifest(bytes = new Uint8Array() as Uint8Array): Manifest | undefined {
  try {
    const manifest = JSON.parse(strFromU8(bytes));
    return typeof manifest?.version === "number" ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** A manifest is a file like any other, so only what a download would have put there is taken. */
function textsIn(entries: unknown): Entries {
  const isText = ([key, text]: [string, unknown]): boolean =>
    /^(try|progress)\//.test(key) && typeof text === "string";
  return Object.fromEntries(Object.entries(Object(entries)).filter(isText)) as Entries;
}
