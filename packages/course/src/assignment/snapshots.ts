// Records an assignment's snapshots from its reference, in the files where Jest keeps them.
import { userError } from "@gridbook/common";
import { measure, type Recording, type SnapshotTable } from "@gridbook/grader/front-end";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { relativeName, writeByRename } from "../disk/files";
import { withPossibleData } from "./data";
import { engine } from "./engine";
import { type AssignmentFolder } from "./folder";
import { packagesOf } from "./packages";
import { readSources, snapshotFileOf } from "./sources";

const HEADER = "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing";

export interface SnapshotFile {
  file: string;
  count: number;
}

/** Gives the files that it has written. One whose tests take no snapshot is removed. */
export async function updateSnapshots(folder: AssignmentFolder): Promise<SnapshotFile[]> {
  const { reference } = folder;
  if (reference === undefined)
    throw userError`Snapshots are recorded from the solution in the staff folder. Run this in the instructors' repository.`;
  const hasHidden = folder.hasHiddenFile;
  const read = { ...readSources(folder, reference, hasHidden), packages: packagesOf(folder) };
  const sources = withPossibleData(folder, read, hasHidden);
  const recording: Recording = {};
  await measure(engine, sources, reference, { title: "", summary: "" }, recording);

  const written: SnapshotFile[] = [];
  for (const testFile of [...folder.testFiles, folder.hiddenFile]) {
    const table = recording[`./${relativeName(folder.path, testFile)}`] ?? {};
    const count = Object.keys(table).length;
    const file = snapshotFileOf(testFile);
    if (count === 0) {
      rmSync(file, { force: true });
      continue;
    }
    mkdirSync(path.dirname(file), { recursive: true });
    writeByRename(file, textOf(table));
    written.push({ file, count });
  }
  return written;
}

function textOf(table: SnapshotTable): string {
  const quoted = (text: string): string => `\`${text.replace(/`|\\|\$\{/g, "\\$&")}\``;
  const keys = Object.keys(table).sort(new Intl.Collator("en-US", { numeric: true }).compare);
  const entries = keys.map((key) => `exports[${quoted(key)}] = ${quoted(table[key])};`);
  return `${[HEADER, ...entries].join("\n\n")}\n`;
}
