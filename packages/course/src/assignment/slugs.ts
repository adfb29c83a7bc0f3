import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { checksFileIn, settingsFileIn, testFileIn } from "./layout";

/** The names of the folders that hold an assignment. */
export function slugsIn(assignmentsFolder: string): string[] {
  // Git keeps no empty folder.
  if (!existsSync(assignmentsFolder)) return [];
  const hasTests = (name: string): boolean =>
    [testFileIn, checksFileIn, settingsFileIn].some((fileIn) =>
      existsSync(fileIn(path.join(assignmentsFolder, name))),
    );
  return readdirSync(assignmentsFolder).filter(hasTests).sort();
}
