import type { Assignment } from "@gridbook/grader/front-end";
import { statSync } from "node:fs";
import { allowanceOf, listFolder, listZip } from "./entries";
import { assembleWork, type WorkFile } from "./work";

/** One student's work in a folder or a zip on disk, or what that has in its place. */
export async function chooseIn(assignment: Assignment, place: string): Promise<WorkFile | string> {
  const entries = statSync(place).isDirectory()
    ? listFolder(place)
    : await listZip(place, allowanceOf("A zip", 50_000, 1));
  return assembleWork(assignment, [entries]);
}
