// Tells a handout from a folder that must not be written to.
import { userError } from "@gridbook/common";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS } from "../../assignment/project";
import { shownPath } from "../../disk/invocation";
import { DRAFT } from "./apply";
import { readManifest } from "./manifest";
import { slugsAmong } from "./names";
import { unrecordedSlugs } from "./unrecorded";

/** The assignments in the handout at `target`. A new or empty folder has none. */
export function slugsAt(target: string): string[] {
  if (!existsSync(target)) return [];
  if (realpathSync(target) === realpathSync(path.dirname(ASSIGNMENTS)))
    throw userError`${shownPath(target)} is the course itself. Give --out a new folder, or a handout to update.`;
  if (statSync(target).isDirectory()) {
    const written = readManifest(target);
    const slugs = written ? slugsAmong(Object.keys(written)) : unrecordedSlugs(target);
    const isEmpty = readdirSync(target).every((name) =>
      [".git", ".DS_Store", DRAFT].includes(name),
    );
    if (slugs.length > 0 || isEmpty) return slugs;
  }
  throw userError`${shownPath(target)} is neither a handout nor an empty folder, and may hold someone's work. Give --out a new folder.`;
}
