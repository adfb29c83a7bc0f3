import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

/** Contents by path, with "/" between a path's parts. */
export type Files = Record<string, string | Buffer>;

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file).isFile())
    .sort();
}

/** The paths of what is right inside a folder. */
export const pathsIn = (folder: string): string[] =>
  readdirSync(folder).map((name) => path.join(folder, name));

/** Without what git and editors change unasked: a BOM, and line endings. */
export const readText = (file: string): string =>
  readFileSync(file, "utf8")
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n");

/** Undefined if the file is missing or damaged. */
export function readJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(readText(file)) ?? undefined;
  } catch {
    return undefined;
  }
}

export const relativeName = (root: string, file: string): string =>
  path.relative(root, file).replaceAll(path.sep, "/");

export function readAll(root: string, files: string[], prefix = ""): Files {
  return Object.fromEntries(
    files.map((file) => [prefix + relativeName(root, file), readFileSync(file)]),
  );
}

/** Fails rather than overwrite. */
export function writeNewFiles(root: string, files: Files): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), contents, { flag: "wx" });
  }
}

/**
 * Writes `draft` and renames it, so that `file` is never half written, even if this process is
 * killed or another is writing it too.
 */
export function writeByRename(
  file: string,
  contents: string | Buffer,
  draft = `${file}.${process.pid}`,
): void {
  mkdirSync(path.dirname(file), { recursive: true });
  // A draft may be left from a run that was stopped. If it is a link, it must not be followed.
  rmSync(draft, { force: true });
  writeFileSync(draft, contents, { flag: "wx" });
  renameSync(draft, file);
}

/** Moves a file to a free .bak name, and returns that. */
export function backUp(file: string): string {
  let backup = `${file}.bak`;
  for (let count = 2; existsSync(backup); count++) backup = `${file}.${count}.bak`;
  renameSync(file, backup);
  return backup;
}
