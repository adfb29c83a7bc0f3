// An assignment's data files: those in its folder that are not code.
import { decodeText, userError } from "@gridbook/common";
import type { Sources } from "@gridbook/grader/front-end";
import { MAX_FILE_BYTES, specifiersIn, type Submission } from "@gridbook/source";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { shownPath } from "../disk/invocation";

/** Code, a lesson, and what Gridbook and other tools keep in a folder. */
const NOT_DATA =
  /^(\.|node_modules$|demo$|__snapshots__$|solution$|coverage$|(measured|package|package-lock|[jt]sconfig)\.json|(pnpm-\w+\.yaml|yarn\.lock|feedback\.txt|README\.md)$)|(^|\.)starter\.txt$|\.([cm]?[jt]sx?|mdx|css|bak|new|png|jpe?g|gif|webp|pdf|zip)$/i;

export const readsFiles = (codes: string[]): boolean =>
  codes.some(
    (code) =>
      code.includes("fs") && specifiersIn(code).some(({ path }) => /^(node:)?fs\b/.test(path)),
  );

/** By paths from the folder, which start with "./". */
export function dataIn(folder: string, withStaff = false, lead = "./"): Record<string, string> {
  const entries = readdirSync(folder)
    .filter((name) => !NOT_DATA.test(name) && (withStaff || name !== "staff"))
    .sort()
    .flatMap((name): [string, string][] => {
      const file = path.join(folder, name);
      const stats = statSync(file);
      if (stats.isDirectory()) return Object.entries(dataIn(file, withStaff, `${lead}${name}/`));
      if (stats.size > MAX_FILE_BYTES)
        throw userError`${shownPath(file)} is over 1 MB, which is too large for a data file. Shorten it, or move it out of the folder.`;
      // Git and editors change line ends unasked, and a grade must not follow that.
      return [[lead + name, decodeText(readFileSync(file)).replaceAll("\r\n", "\n")]];
    });
  return Object.fromEntries(entries);
}

/** There are none unless something imports `fs`, so that a stray note in a folder is never handed out. */
export function dataOf(
  folder: string,
  { suite, modules }: Sources,
  model: Submission,
  withStaff = false,
): Sources["data"] {
  const codes = [
    ...Object.values(suite.files).map(({ code }) => code),
    ...Object.values({ ...modules, ...model }),
  ];
  return !suite.packages && readsFiles(codes) ? dataIn(folder, withStaff) : undefined;
}
