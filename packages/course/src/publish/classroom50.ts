// Classroom 50 serves an autograder's folder in public, so this has only what a handout has.
import { userError } from "@gridbook/common";
import { zipSync } from "fflate";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS, folderOf } from "../assignment/project";
import { backUp, readText, writeByRename } from "../disk/files";
import { commandLine, shownPath, userPath } from "../disk/invocation";
import { assignmentFiles, graderFiles } from "./handout";
import { refuseLeaks } from "./leaks";
import { fromTemplate } from "./package-files";

export async function classroom50(typed: string, { out }: { out: string }): Promise<void> {
  const [folder, target] = [folderOf(typed), userPath(out)];
  const slug = path.basename(folder);
  if (existsSync(target) && !statSync(target).isDirectory())
    throw userError`${shownPath(target)} is a file. Give --out a folder, such as cs1/autograders/${slug}.`;
  const files = { ...graderFiles(), ...(await assignmentFiles(folder)) };
  refuseLeaks(files, ASSIGNMENTS);
  const entries = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)]);
  const [script, text] = [
    path.join(target, "autograder.py"),
    fromTemplate("classroom50", { slug })["autograder.py"],
  ];
  if (existsSync(script) && readText(script) !== text)
    console.log(`Kept the old autograder.py as ${shownPath(backUp(script))}.`);
  writeByRename(script, text);
  // With a fixed time, the same checks give the same bytes, and git sees no change.
  const zip = zipSync(Object.fromEntries(entries), { mtime: "2000-01-01T12:00" });
  writeByRename(path.join(target, "gridbook.zip"), Buffer.from(zip));
  console.log(`Wrote ${shownPath(target)}, with the public checks and nothing from staff.
Commit it as <classroom>/autograders/<assignment>/, and give that assignment
the runtime {"node": "22"}. For a template with no workflow of its own, run:

  ${commandLine("handout", slug, "--classroom50", "--out", `../${slug}-template`)}
`);
}
