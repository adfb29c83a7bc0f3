// The files on disk that a command is about: the student's own, the reference, or one that is named.
import { userError } from "@gridbook/common";
import { type Assignment, givenIn } from "@gridbook/grader/front-end";
import { type Submission, withImports } from "@gridbook/source";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { commandLine, shownPath, userPath } from "../disk/invocation";
import { readCodeFile } from "../disk/source-file";
import { referenceFilesOf, referencePlaceOf } from "./job";
import { ownFolderOf } from "./project";

export interface FileChoice {
  file?: string;
  solution?: boolean;
}

export interface Work {
  files: Submission;
  /** The one file, or the folder or the zip that has them. */
  place: string;
  /** Where each is. */
  paths: Record<string, string>;
}

const readEach = (paths: Work["paths"]): Submission =>
  Object.fromEntries(Object.entries(paths).map(([name, file]) => [name, readCodeFile(file)]));

/** What `--file` or `--solution` picks, or else the student's own, in `home`. */
export function readWork(
  folder: string,
  assignment: Assignment,
  { file, solution }: FileChoice,
  home = ownFolderOf(folder),
): Work {
  const { files: names, slug } = assignment;
  if (solution) {
    const paths = referenceFilesOf(folder);
    if (names[0] in paths)
      return { files: readEach(paths), place: referencePlaceOf(folder), paths };
    throw userError`This copy has no reference solution. Leave out --solution to use your own file.`;
  }
  if (file !== undefined && names.length > 1 && existsSync(userPath(file)))
    throw userError`${slug} has ${names.length} files: ${names.join(", ")}. Give --file the folder or the zip that holds them.`;
  const root = file === undefined ? home : path.dirname(userPath(file));
  const pathOf = (name: string): string =>
    file !== undefined && name === names[0] ? userPath(file) : path.join(root, name);
  const absent = file === undefined && names.map(pathOf).find((each) => !existsSync(each));
  if (absent)
    throw userError`There is no ${shownPath(absent)}. If your work is in another ${names.length > 1 ? "folder" : "file"}, name it with --file. For a new starter file, run:\n\n  ${commandLine("stub", slug)}`;
  const pathsOf = (all: string[]): Work["paths"] =>
    Object.fromEntries(all.map((name) => [name, pathOf(name)]));
  const files = withImports(readEach(pathsOf(names)), givenIn(assignment), (name) =>
    statSync(pathOf(name), { throwIfNoEntry: false })?.isFile()
      ? readCodeFile(pathOf(name))
      : undefined,
  );
  return {
    files,
    place: names.length > 1 ? root : pathOf(names[0]),
    paths: pathsOf(Object.keys(files)),
  };
}
