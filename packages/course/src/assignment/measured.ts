// measured.json: an assignment as it was last measured, with hashes of what it was made from.
import type { Assignment } from "@gridbook/grader/front-end";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { writeByRename } from "../disk/files";

export const MEASURED = "measured.json";
const VERSION = 1;

export interface Measured<Key extends string> {
  from: Record<Key, string>;
  assignment: Assignment;
}

export const inputsHashOf = (...texts: string[]): string =>
  createHash("sha1").update(JSON.stringify(texts)).digest("hex");

export const textOf = (measured: Measured<string>): string =>
  JSON.stringify({ version: VERSION, ...measured });

export function readMeasured<Key extends string>(
  file: string,
  slug: string,
): Measured<Key> | undefined {
  try {
    const { version, ...measured } = JSON.parse(readFileSync(file, "utf8"));
    return version === VERSION && measured.assignment.slug === slug ? measured : undefined;
  } catch {
    return undefined;
  }
}

export function writeMeasured(file: string, measured: Measured<string>): void {
  try {
    // By rename, because several commands may be at this at once.
    writeByRename(file, textOf(measured));
  } catch {
    // A folder that cannot be written is measured each time.
  }
}
