import type { Assignment } from "@gridbook/grader/front-end";
import { statSync } from "node:fs";
import { chooseFile, type WorkFile } from "./choose";
import { allowanceOf, listFolder, listZip } from "./entries";

/** One student's work in a folder or a zip on disk, or what that has in its place. */
export async function chooseIn(assignment: Assignment, place: string): Promise<WorkFile | string> {
  const isFolder = statSync(place).isDirectory();
  return chooseFile(
    assignment,
    isFolder ? listFolder(place) : await listZip(place, allowanceOf("A zip", 50_000, 1)),
  );
}
