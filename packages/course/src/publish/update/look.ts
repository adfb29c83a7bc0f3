import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";

/**
 * What is at this name in a handout. No link is followed: it is an obstacle, as is a file where a
 * folder belongs, or the reverse.
 */
export function lookAt(target: string, name: string): { contents?: Buffer; obstacle?: string } {
  const parts = name.split("/");
  for (let depth = 1; depth <= parts.length; depth++) {
    const place = parts.slice(0, depth).join("/");
    const stats = lstatSync(path.join(target, place), { throwIfNoEntry: false });
    if (!stats) return {};
    if (!(place === name ? stats.isFile() : stats.isDirectory())) return { obstacle: place };
  }
  return { contents: readFileSync(path.join(target, name)) };
}
