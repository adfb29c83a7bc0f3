// Zips, for a lesson of several files. This is loaded only when one is opened or downloaded.
import { endingOf, isNamedFor, MAX_FILE_BYTES, type Submission } from "@gridbook/source";
import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";

const MAX_FILES = 200;
/** What a computer or a tool adds. Nobody would miss it. */
export const LITTER = /(^|\/)(__MACOSX\/|node_modules\/|\.[^/.]|Thumbs\.db$|desktop\.ini$)/;
/** These folders come with a handout or a course, and hold none of a student's work. */
const COURSE_FOLDER = /^(.*\/)?(grader|staff)\//;

/** A zip of all a student's work has this file, and a folder for each lesson. */
export const MANIFEST = "gridbook-work.json";

export interface Unzipped {
  /** By their paths in the zip. */
  code: Record<string, Uint8Array>;
  /** The paths of the other files, and of the course's folders. */
  others: string[];
  isAllWork?: boolean;
}

export function zipped(files: Submission): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

/** The folder with the manifest. Safari unpacks a download, and to zip it again adds a folder. */
export function manifestFolderIn(names: string[]): string | undefined {
  const manifest = names.find((name) => !LITTER.test(name) && `/${name}`.endsWith(`/${MANIFEST}`));
  return manifest?.slice(0, -MANIFEST.length);
}

/** Lists the paths in a zip, without unpacking any file. */
export function namesIn(bytes: Uint8Array): string[] {
  const names: string[] = [];
  function note({ name }: UnzipFileInfo): boolean {
    names.push(withSlashes(name));
    return false;
  }
  unzipSync(bytes, { filter: note });
  return names;
}

/** Of a zip of all a student's work, it gives only the folder `slug`. It takes code, and the `lessonFiles`. */
export function unzipped(
  bytes: Uint8Array,
  zipName: string,
  slug: string,
  lessonFiles: string[] = [],
): Unzipped {
  const others = new Set<string>();
  let count = 0;
  let ownFolder = "";

  function isWanted({ name, originalSize }: UnzipFileInfo): boolean {
    const path = withSlashes(name);
    if (path.endsWith("/") || LITTER.test(path) || !path.startsWith(ownFolder)) return false;
    const courseFolder = COURSE_FOLDER.exec(path)?.[0];
    const isCode = /\.[cm]?[jt]s$/i.test(path);
    const isWork =
      !courseFolder &&
      (isCode ||
        lessonFiles.some((each) => isNamedFor(each, path) && endingOf(each) === endingOf(path)));
    const isTaken = isWork && originalSize <= MAX_FILE_BYTES && count < MAX_FILES;
    if (isTaken) count++;
    else others.add(courseFolder ?? path);
    return isTaken;
  }

  try {
    const home = manifestFolderIn(namesIn(bytes));
    if (home !== undefined) ownFolder = `${home}${slug}/`;
    const files = Object.entries(unzipSync(bytes, { filter: isWanted }));
    const code = Object.fromEntries(files.map(([name, each]) => [withSlashes(name), each]));
    return { code, others: [...others], isAllWork: home !== undefined };
  } catch {
    throw new Error(`${zipName} is damaged, or is not a zip. Nothing was changed.`);
  }
}

/** Windows may write its own separator into a zip. */
export const withSlashes = (path: string): string => path.replaceAll("\\", "/");
