// The files that lie in an assignment's folder, whatever they are for.
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { readJson } from "../disk/files";

/** What editors, package managers and Gridbook itself leave in a folder. */
const BY_PRODUCT = /^(\.|node_modules$|coverage$|measured\.json)|(^|\.)starter\.txt$|\.(bak|new)$/;

/** Names are paths from the assignment's folder, with "/" between their parts. */
export interface Listing {
  files: string[];
  /** The folders that `grade-class` wrote. Their files are not among the others. */
  classRuns: string[];
}

export function isClassRun(folder: string): boolean {
  const manifest = readJson<{ assignment?: unknown }>(path.join(folder, "run.json"));
  if (typeof manifest?.assignment === "string") return true;
  // The grades are no less private where the manifest is lost or damaged.
  return ["grades.csv", "handed-in"].every((name) => existsSync(path.join(folder, name)));
}

export function listFolder(folder: string): Listing {
  const listing: Listing = { files: [], classRuns: [] };
  function visit(prefix: string): void {
    const entries = readdirSync(path.join(folder, prefix)).filter((each) => !BY_PRODUCT.test(each));
    for (const entry of entries.sort()) {
      const name = prefix + entry;
      const place = path.join(folder, name);
      const stats = statSync(place, { throwIfNoEntry: false });
      if (stats?.isFile()) listing.files.push(name);
      else if (isClassRun(place)) listing.classRuns.push(name);
      else if (stats?.isDirectory()) visit(`${name}/`);
    }
  }
  visit("");
  return listing;
}

/** Whether a name is that of `place`, or of something in it. */
export const isWithin = (name: string, place: string): boolean =>
  name === place || name.startsWith(`${place}/`);
