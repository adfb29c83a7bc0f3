// An assignment's folder as a value, which says what each file is for.
import { userError } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import path from "node:path";
import { relativeName } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { type AssignmentFolder } from "./folder";
import { isClassRun, isWithin } from "./listing";
import { type Named, readNamed } from "./named";
import { filesOf, refusePrivateFiles } from "./sources";

export type Role =
  /** A file that the student writes. What lies in the folder is its starter. */
  | "student"
  /** The test file, what only the tests can use, and assignment.yaml. */
  | "test"
  /** Code that the student's may import, or any other file that the author names. */
  | "given"
  /** Text that is read through `node:fs`. */
  | "data"
  /** Everything else. Of this, students get only the lesson's text and the files that it links to. */
  | "staff";

export interface FolderWithRoles extends AssignmentFolder {
  assignment: Assignment;
  /** By each file's path from the folder. */
  roles: Map<string, Role>;
  named: Named;
}

/** It takes the loaded assignment, since only running the tests shows which files are data. */
export function withRoles(folder: AssignmentFolder, assignment: Assignment): FolderWithRoles {
  refusePrivateFiles(folder, assignment);
  const named = readNamed(folder, folder.model ?? folder.shippedStarter());
  const { files, classRuns } = folder.listing();

  // Each line overrules those above it.
  const roles = new Map<string, Role>();
  const assign = (role: Role, names: string[]): void => {
    for (const name of names) roles.set(path.posix.normalize(name), role);
  };
  assign("staff", files);
  assign("given", named.files);
  assign("test", testFilesOf(folder, assignment));
  assign("given", Object.keys(assignment.modules));
  assign("data", Object.keys(assignment.data ?? {}));
  assign("student", assignment.files);

  const value = { ...folder, assignment, roles, named };
  refuseClassRuns(value, classRuns);
  return value;
}

export function filesWithRole({ roles }: FolderWithRoles, ...wanted: Role[]): string[] {
  const entries = [...roles].filter(([, role]) => wanted.includes(role));
  return entries.map(([name]) => name).sort();
}

export const handedOutFiles = (folder: FolderWithRoles): string[] =>
  filesWithRole(folder, "student", "test", "given", "data");

function testFilesOf(folder: AssignmentFolder, assignment: Assignment): string[] {
  const files = [...filesOf(folder, assignment), folder.settingsFile];
  return files.filter(existsSync).map((file) => relativeName(folder.path, file));
}

function refuseClassRuns(folder: FolderWithRoles, classRuns: string[]): void {
  if (isClassRun(folder.path))
    throw userError`A class run has written its grades among the files of ${shownPath(folder.path)}. Move run.json, grades.csv and the rest of its output to a folder of their own.`;
  const used = handedOutFiles(folder).find((name) => classRuns.some((run) => isWithin(name, run)));
  if (used)
    throw userError`The assignment imports ${shownPath(path.join(folder.path, used))}, which is in a class run's folder, and that is never given. Take the import out.`;
}
