import { MAX_FILE_BYTES, type Submission } from "@gridbook/source";
import { strToU8, unzipSync, zipSync } from "fflate";

const MAX_FILES = 200;
const LITTER = /(^|\/)(__MACOSX|node_modules|grader|staff|\.[^/]*)\//;

export const zipped = (files: Submission): Uint8Array<ArrayBuffer> =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  ) as Uint8Array<ArrayBuffer>;

/** The code in a zip, by its paths there. */
export function unzipped(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  let count = 0;
  try {
    const files = unzipSync(bytes, {
      filter: ({ name: path, originalSize }) =>
        /\.[cm]?[jt]s$/i.test(path) &&
        !LITTER.test(path) &&
        originalSize <= MAX_FILE_BYTES &&
        ++count <= MAX_FILES,
    });
    // Windows may write its own separator.
    return Object.fromEntries(
      Object.entries(files).map(([path, each]) => [path.replaceAll("\\", "/"), each]),
    );
  } catch {
    throw new Error(`${name} is damaged, or is not a zip. Nothing was changed.`);
  }
}
