import { userError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type AssignmentFolder } from "../assignment/folder";
import { loadAssignment } from "../assignment/load";
import { foldersOf, IS_INSTALLED, ownFolderOf } from "../assignment/project";
import { backUp, relativeName, writeNewFiles } from "../disk/files";
import { commandLine, shownPath, USER_FOLDER, userPath } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";
import { editorFiles } from "./editor-files";
import { starterOf } from "./starter";

interface StubOptions {
  check?: boolean;
  replace?: boolean;
}

export async function stub(slug: string | undefined, options: StubOptions): Promise<void> {
  for (const folder of foldersOf(slug)) await writeStarter(folder, options);
}

export async function writeStarter(
  folder: AssignmentFolder,
  { check, replace }: StubOptions,
): Promise<void> {
  const assignment = await loadAssignment(folder);
  const starter = Object.entries(starterOf(folder, assignment)).map(([name, text]) => {
    const file = path.join(ownFolderOf(folder), name);
    const found = existsSync(file)
      ? readFileSync(file, "utf8").replaceAll("\r\n", "\n")
      : undefined;
    return { file, text, found };
  });
  // Of several files, one that is missing is written, and the student's work in the others stays.
  const hasGap = starter.some(({ found }) => found === undefined);
  for (const { file, text, found } of starter) {
    if (found === text) console.log(`${shownPath(file)} is the current starter file.`);
    if (found === text || (found !== undefined && hasGap && !check && !replace)) continue;
    if (check || (found !== undefined && !replace))
      throw userError`${shownPath(file)} ${found === undefined ? "is missing" : "differs from the starter file, and was left alone"}. To write a new starter file and keep the old one as a .bak file, run:\n\n  ${commandLine("stub", assignment.slug, "--replace")}`;
    if (found !== undefined) console.log(`Kept the old file as ${shownPath(backUp(file))}.`);
    writeIfAbsent(file, text);
    if (IS_INSTALLED) writeEditorFiles(assignment);
  }
}

/** What an editor needs to resolve the starter's imports. Grading uses none of it. */
function writeEditorFiles({ modules, data }: Assignment): void {
  for (const [name, source] of Object.entries({ ...modules, ...data }))
    writeIfAbsent(userPath(name), source);
  const kit = `./${relativeName(USER_FOLDER, path.join(PACKAGE_ROOT, "packages/kit/src"))}`;
  const layout = { kit, globals: "gridbook.d.ts", include: ["*.ts"], exclude: ["*.test.ts"] };
  // Beside a tsconfig.json of the student's own, these globals would clash with the ones that it has.
  if (existsSync(userPath("tsconfig.json"))) return;
  for (const [name, text] of Object.entries(editorFiles(layout)))
    writeIfAbsent(userPath(name), text);
}

function writeIfAbsent(file: string, text: string): void {
  if (existsSync(file)) return;
  writeNewFiles(path.dirname(file), { [path.basename(file)]: text });
  console.log(`Wrote ${shownPath(file)}.`);
}
