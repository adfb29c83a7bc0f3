// The give list of assignment.yaml, in which an author names what students get beyond what the tests need.
import { nearest, userError } from "@gridbook/common";
import { Program, type Submission } from "@gridbook/source";
import path from "node:path";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder } from "./folder";
import { isWithin } from "./listing";

/** What the `give` list names. A folder there stands for each file in it. */
export interface Named {
  files: string[];
  classes: string[];
}

/** `model` is the reference, or the starter where there is none. */
export function readNamed(folder: AssignmentFolder, model: Submission): Named {
  const named: Named = { files: [], classes: [] };
  const file = folder.settingsFile;
  const { give = [] } = folder.settings;
  if (give.length === 0) return named;

  const { files, classRuns } = folder.listing();
  const classes = classesOf(model);
  for (const entry of give) {
    const name = path.posix.normalize(entry.replaceAll("\\", "/")).replace(/\/$/, "");
    const refusal = (why: string): Error => userError`${shownPath(file)} gives "${entry}", ${why}`;
    if (isWithin(name, "staff"))
      throw refusal("and nothing in staff is ever given. Move it beside the tests.");
    if (classRuns.some((run) => isWithin(name, run)))
      throw refusal("which a class run wrote, and that is never given. Take it off the list.");

    const inside = files.filter((each) => isWithin(each, name));
    if (inside.length > 0) named.files.push(...inside);
    else if (classes.includes(name)) named.classes.push(name);
    else throw refusal(unknownName(name, [...files, ...classes]));
  }
  return named;
}

function classesOf(model: Submission): string[] {
  const { exported } = new Program(model);
  return exported.filter(({ kind }) => kind === "class").map(({ name }) => name);
}

function unknownName(name: string, known: string[]): string {
  const guess = nearest(name, known);
  const advice = guess ? `Did you mean ${guess}?` : "Correct the name, or take it off the list.";
  return `which is neither in the assignment's folder nor a class that the solution exports. ${advice}`;
}
