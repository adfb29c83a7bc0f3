// The assignment's folder while an import is under way. It is written afresh for each try.
import type { Assignment } from "@gridbook/grader/front-end";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { type AssignmentFolder, readAssignmentFolder } from "../assignment/folder";
import { SETTINGS } from "../assignment/layout";
import { loadAssignment } from "../assignment/load";
import type { Settings } from "../assignment/settings-file";
import { type Files, relativeName, writeNewFiles } from "../disk/files";
import { isCode, type Project } from "./project";
import { settingsText } from "./settings-text";

export interface Loaded {
  folder: AssignmentFolder;
  assignment: Assignment;
}

export class Draft {
  /** `root` is the folder of the project that becomes the assignment's, at `place`. */
  constructor(
    private readonly project: Project,
    readonly root: string,
    readonly place: string,
  ) {}

  /** A file's path in the assignment. A package keeps its name. */
  readonly nameOf = (file: string): string =>
    path.isAbsolute(file) ? relativeName(this.root, file) : file;

  readonly fileNamed = (name: string): string => path.join(this.root, name);

  /** Copies some of the project's files, adds others, and measures the result. */
  async load(copied: string[], settings: Settings, added: Files = {}): Promise<Loaded> {
    const files: Files = {};
    // Code is saved as UTF-8, however it came.
    for (const file of copied)
      files[this.nameOf(file)] =
        isCode(file) || !existsSync(file) ? this.project.textOf(file) : readFileSync(file);
    this.remove();
    writeNewFiles(this.place, { ...files, ...added, [SETTINGS]: settingsText(settings) });
    const folder = readAssignmentFolder(this.place);
    return { folder, assignment: await loadAssignment(folder) };
  }

  remove(): void {
    rmSync(this.place, { recursive: true, force: true });
  }
}
