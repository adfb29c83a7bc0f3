// Makes an autograder's folder for Classroom 50. That is served in public, so it has only what a
// handout has.
import { userError } from "@gridbook/common";
import { zipSync } from "fflate";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS, folderOf } from "../assignment/project";
import { backUp, type Files, readText, writeByRename } from "../disk/files";
import { commandLine, shownPath, userPath } from "../disk/invocation";
import { assignmentFiles, graderFiles } from "./handout";
import { refuseLeaks } from "./leaks";
import { fromTemplate } from "./package-files";

export async function classroom50(typed: string, { out }: { out: string }): Promise<void> {
  const folder = folderOf(typed);
  const { slug } = folder;
  const target = userPath(out);
  if (existsSync(target) && !statSync(target).isDirectory())
    throw userError`${shownPath(target)} is a file. Give --out a folder, such as cs1/autograders/${slug}.`;

  const files = { ...graderFiles(), ...(await assignmentFiles(folder)) };
  refuseLeaks(files, ASSIGNMENTS);
  writeScript(path.join(target, "autograder.py"), slug);
  writeByRename(path.join(target, "gridbook.zip"), zipOf(files));
  console.log(`Wrote ${shownPath(target)}, with the public checks and nothing from staff.
Commit it as <classroom>/autograders/<assignment>/, and give that assignment
the runtime {"node": "22"}. For a template with no workflow of its own, run:

  ${commandLine("handout", slug, "--classroom50", "--out", `../${slug}-template`)}
`);
}

/** A script that is there already may be the instructor's own, so it is kept. */
function writeScript(file: string, slug: string): void {
  const script = fromTemplate("classroom50", { slug })["autograder.py"];
  if (existsSync(file) && readText(file) !== script)
    console.log(`Kept the old autograder.py as ${shownPath(backUp(file))}.`);
  writeByRename(file, script);
}

/** With a fixed time, the same checks give the same bytes, and git sees no change. */
function zipOf(files: Files): Buffer {
  const entries = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2000-01-01T12:00" }));
}
