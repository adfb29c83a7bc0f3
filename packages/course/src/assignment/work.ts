// The files on disk that a command is about: the student's own, the reference, or one that is named.
import { userError } from "@gridbook/common";
import { type Assignment, givenIn } from "@gridbook/grader/front-end";
import { isCodeFile, type Submission, withImports } from "@gridbook/source";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { commandLine, shownPath, userPath } from "../disk/invocation";
import { readCodeFile } from "../disk/source-file";
import { type AssignmentFolder } from "./folder";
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

/** What `--file` or `--solution` picks, or else the student's own, in `home`. */
export function readWork(
  folder: AssignmentFolder,
  assignment: Assignment,
  { file, solution }: FileChoice,
  home = ownFolderOf(folder),
): Work {
  if (solution) return readReference(folder);
  return file === undefined ? readOwn(home, assignment) : readNamed(userPath(file), assignment);
}

function readReference(folder: AssignmentFolder): Work {
  const { reference, referenceFiles: paths, referencePlace: place } = folder;
  if (reference) return { files: { ...reference, ...readEach(paths) }, place, paths };
  throw userError`This copy has no reference solution. Leave out --solution to use your own file.`;
}

function readOwn(home: string, assignment: Assignment): Work {
  const { files: names, slug } = assignment;
  const paths = Object.fromEntries(names.map((name) => [name, path.join(home, name)]));
  const absent = Object.values(paths).find((file) => !existsSync(file));
  const hasSeveral = names.length > 1;
  if (absent)
    throw userError`There is no ${shownPath(absent)}. If your work is in another ${hasSeveral ? "folder" : "file"}, name it with --file. For a new starter file, run:\n\n  ${commandLine("stub", slug)}`;
  return {
    ...readWithImports(home, paths, assignment),
    place: hasSeveral ? home : paths[names[0]],
  };
}

function readNamed(file: string, assignment: Assignment): Work {
  const { files: names, slug } = assignment;
  if (names.filter(isCodeFile).length > 1 && existsSync(file))
    throw userError`${slug} has ${names.length} files: ${names.join(", ")}. Give --file the folder or the zip that holds them.`;
  const root = path.join(path.dirname(file), path.relative(path.dirname(names[0]), "."));
  const { files, paths } = readWithImports(root, { [names[0]]: file }, assignment);
  for (const name of names) files[name] ??= "";
  return { files, paths, place: file };
}

/** Reads the files at `paths`, and whatever they import from `root`. */
function readWithImports(
  root: string,
  paths: Work["paths"],
  assignment: Assignment,
): Omit<Work, "place"> {
  const pathOf = (name: string): string => paths[name] ?? path.join(root, name);
  const files = withImports(readEach(paths), givenIn(assignment), (name) => {
    const isFile = existsSync(pathOf(name)) && statSync(pathOf(name)).isFile();
    return isFile ? readCodeFile(pathOf(name)) : undefined;
  });
  const allPaths = Object.keys(files).map((name) => [name, pathOf(name)]);
  return { files, paths: Object.fromEntries(allPaths) };
}

function readEach(paths: Work["paths"]): Submission {
  const texts = Object.entries(paths).map(([name, file]) => [name, readCodeFile(file)]);
  return Object.fromEntries(texts);
}
