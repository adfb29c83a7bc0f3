// Where each of an assignment's files belongs in its folder. Only folder.ts and the code that finds
// assignments should need this: everything else asks the AssignmentFolder.
import { isCodeFile, isOwnTests } from "@gridbook/source";
import { existsSync } from "node:fs";
import path from "node:path";
import { filesIn, readJson, relativeName } from "../disk/files";

export const MEASURED = "measured.json";
export const SETTINGS = "assignment.yaml";

const JEST_CONFIGS = ["js", "ts", "mjs", "cjs", "json"].map((ending) => `jest.config.${ending}`);

/** Adds ".ts" to a path, or ".js" if only that file exists. */
function withExtension(stem: string): string {
  const isJavaScript = !existsSync(`${stem}.ts`) && existsSync(`${stem}.js`);
  return isJavaScript ? `${stem}.js` : `${stem}.ts`;
}

export const testFileIn = (folder: string): string =>
  withExtension(path.join(folder, `${path.basename(folder)}.test`));

export const settingsFileIn = (folder: string): string => path.join(folder, SETTINGS);

export const hiddenFileIn = (folder: string): string =>
  withExtension(path.join(folder, "staff", "hidden.test"));

export const variantsFileIn = (folder: string): string =>
  withExtension(path.join(folder, "staff", "variants"));

/** The lesson is Markdown, or MDX if it has demos. */
export const lessonFilesIn = (folder: string): string[] =>
  ["spec.md", "spec.mdx"].map((name) => path.join(folder, name));

/** A file of this name is refused with advice, so its folder must still be found. */
export const checksFileIn = (folder: string): string => path.join(folder, "checks.ts");

/** Whether a file stands for an assignment's tests, under Jest. Where assignment.yaml lists them, that does. */
export const isSuiteFile = (file: string): boolean =>
  path.basename(file) === SETTINGS || file === testFileIn(path.dirname(file));

/** The reference solution is one file, or a folder with a file for each of the student's. */
export function referencePlaceIn(folder: string): string {
  const place = path.join(folder, "staff", "solution");
  return existsSync(place) ? place : withExtension(place);
}

/** The path of each file of the reference, by the name that the student's version of it has. */
export function referenceFilesAt(
  place: string,
  slug: string,
  student?: string[],
): Record<string, string> {
  if (!existsSync(place)) return {};
  const extension = path.extname(place);
  if (extension) return { [student?.find(isCodeFile) ?? slug + extension]: place };
  // The first file is taken as the main one, so a file of the student's own tests goes last.
  const files = filesIn(place)
    .filter((file) => /\.[jt]s$/.test(file) || student?.includes(relativeName(place, file)))
    .sort((a, b) => Number(isOwnTests(a)) - Number(isOwnTests(b)));
  return Object.fromEntries(files.map((file) => [relativeName(place, file), file]));
}

/** The name of a handout's untouched copy of a starter file. */
export const starterCopyOf = (slug: string, name: string): string =>
  name === `${slug}.ts` ? "starter.txt" : `${name}.starter.txt`;

/** The file in a folder that Jest would take its config from. */
export function jestConfigIn(folder: string): string | undefined {
  const config = JEST_CONFIGS.map((name) => path.join(folder, name)).find(existsSync);
  if (config) return config;
  const manifest = path.join(folder, "package.json");
  return readJson<{ jest?: object }>(manifest)?.jest ? manifest : undefined;
}
