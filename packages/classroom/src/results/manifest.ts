// run.json, and its earlier formats. docs/formats.md describes what it holds.
import { userError } from "@gridbook/common";
import { readJson, shownPath } from "@gridbook/course";
import { existsSync } from "node:fs";
import path from "node:path";
import { ADAPTERS } from "../lms";
import type { Archived, Remembered } from "./remembered";

export const MANIFEST = "run.json";
export const VERSION = 3;

/** What a run writes, and so must not find in a folder that is not a run's. */
const OUTPUTS = [
  "grades.csv",
  "gradebook.csv",
  "index.html",
  "alike.html",
  "return.zip",
  "feedback",
  "saved",
];

export interface Manifest {
  version: number;
  assignment: string;
  /** The hash of each file as it was written, to notice an instructor's edits. */
  written: Record<string, string>;
  /** Set while a run moves its files into place, and so left behind if it is killed then. */
  replacing?: {
    /** The hashes of the files of the run before. */
    written: Record<string, string>;
    /** The hash of the grades.csv whose edits `last` has taken in. */
    grades?: string;
  };
  last?: Remembered;
  archived?: Archived;
}

/** Undefined for a new folder. Throws for one that holds something else. */
export function readManifest(folder: string, assignment: string): Manifest | undefined {
  const refusal = (why: string): Error =>
    userError`${shownPath(folder)} ${why} Give --out a new folder.`;
  const file = path.join(folder, MANIFEST);
  if (!existsSync(file)) {
    if (!OUTPUTS.some((name) => existsSync(path.join(folder, name)))) return undefined;
    throw refusal("has files that a class run would overwrite.");
  }
  const manifest = readJson<Manifest>(file);
  if (!manifest)
    throw refusal(
      "has a run.json that is damaged, or is from another program. Restore it from a copy, or start again.",
    );
  if (![1, 2, VERSION].includes(manifest.version))
    throw refusal("holds a run from a later Gridbook, or from another program.");
  if (manifest.assignment !== assignment)
    throw refusal(`holds the grades for ${manifest.assignment}.`);
  return migrated(manifest);
}

/**
 * Version 2 only added keys. It read Blackboard's and Brightspace's times on the computer's clock,
 * so those are read again from the names of the files.
 */
function migrated(manifest: Manifest): Manifest {
  const { version, archived } = manifest;
  const localTimeInName = ADAPTERS.find(({ name }) => name === archived?.lms)?.localTimeInName;
  if (version === 2 && archived && localTimeInName)
    for (const submission of archived.submissions) {
      const time = localTimeInName(submission.origin ?? "");
      if (time) Object.assign(submission, { time, isLocalTime: true });
    }
  return { ...manifest, version: VERSION };
}
