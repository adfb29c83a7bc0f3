// What `grade` and `play` are about. A folder or a zip is searched as a student's hand-in is.
import { printable, userError } from "@gridbook/common";
import {
  type AssignmentFolder,
  type FileChoice,
  readWork,
  shownPath,
  userPath,
  type Work,
} from "@gridbook/course";
import { officialOf } from "@gridbook/course/direct";
import { statSync } from "node:fs";
import path from "node:path";

export async function chosenWork(folder: AssignmentFolder, choice: FileChoice): Promise<Work> {
  const { assignment } = await officialOf(folder);
  const place = choice.file === undefined ? undefined : userPath(choice.file);
  const stats = place && statSync(place, { throwIfNoEntry: false });
  if (!stats || !(stats.isDirectory() || /\.zip$/i.test(place)))
    return readWork(folder, assignment, choice);
  const { chooseIn } = await import("@gridbook/classroom/choose");
  const found = await chooseIn(assignment, place);
  if (typeof found === "string")
    throw userError`${shownPath(place)} has ${found}. Is it the right one?`;
  if (found.passedOver) console.error(`Note   ${printable(found.passedOver)}`);
  const paths = Object.fromEntries(
    Object.entries(found.paths).map(([name, file]) => [name, path.join(place, file)]),
  );
  return {
    files: found.files,
    place: assignment.files.length > 1 ? place : paths[assignment.files[0]],
    paths,
  };
}

/** For a report. A single file needs none. */
export function shownPathsOf({ paths }: Work): Record<string, string> | undefined {
  const shown = Object.entries(paths).map(([name, file]) => [name, shownPath(file)]);
  return shown.length > 1 ? Object.fromEntries(shown) : undefined;
}
