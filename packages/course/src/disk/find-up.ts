import path from "node:path";

/** The nearest of a folder and its parents that passes `test`. */
export function findUp(folder: string, test: (folder: string) => boolean): string | undefined {
  if (test(folder)) return folder;
  return path.dirname(folder) === folder ? undefined : findUp(path.dirname(folder), test);
}
