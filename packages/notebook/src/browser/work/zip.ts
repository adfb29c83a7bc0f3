// Zips, for a lesson of several files. This is loaded only when one is opened or downloaded.
import { MAX_FILE_BYTES, type Submission } from "@gridbook/source";
import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";

const MAX_FILES = 200;
/** What a computer or a tool adds. Nobody would miss it. */
const LITTER = /(^|\/)(__MACOSX\/|node_modules\/|\.[^/.]|Thumbs\.db$|desktop\.ini$)/;
/** These folders come with a handout or a course, and hold none of a student's work. */
const COURSE_FOLDER = /^(.*\/)?(grader|staff)\//;

export interface Unzipped {
  /** By their paths in the zip. */
  code: Record<string, Uint8Array>;
  /** The paths of the other files, and of the course's folders. */
  others: string[];
}

export function zipped(files: Submission): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

export function unzipped(bytes: Uint8Array, zipName: string): Unzipped {
  const others = new Set<string>();
  let count = 0;

  function isWanted({ name, originalSize }: UnzipFileInfo): boolean {
    const path = withSlashes(name);
    if (path.endsWith("/") || LITTER.test(path)) return false;
    const courseFolder = COURSE_FOLDER.exec(path)?.[0];
    const isCode = !courseFolder && /\.[cm]?[jt]s$/i.test(path);
    if (isCode && originalSize <= MAX_FILE_BYTES && count++ < MAX_FILES) return true;
    others.add(courseFolder ?? path);
    return false;
  }

  try {
    const files = Object.entries(unzipSync(bytes, { filter: isWanted }));
    const code = Object.fromEntries(files.map(([name, each]) => [withSlashes(name), each]));
    return { code, others: [...others] };
  } catch {
    throw new Error(`${zipName} is damaged, or is not a zip. Nothing was changed.`);
  }
}

/** Windows may write its own separator into a zip. */
const withSlashes = (path: string): string => path.replaceAll("\\", "/");
