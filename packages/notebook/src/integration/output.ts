// A build is made aside, and takes the last one's place only when it is whole and has no leak.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { CurrentSite } from "./current-site";

/** Where the build is made. It is in the project, so that a rename can move it. */
export const stagingIn = (root: string): string => path.join(root, ".astro", "next-build");

export async function publish(
  current: CurrentSite,
  staging: string,
  target: string,
): Promise<void> {
  const { files } = await current.get();
  for (const [name, contentsOf] of files) {
    const file = path.join(staging, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, contentsOf());
  }
  try {
    current.reader.refuseLeaksIn(staging);
  } catch (error) {
    rmSync(staging, { recursive: true });
    throw error;
  }

  const old = `${staging}-replaced`;
  rmSync(old, { recursive: true, force: true });
  if (existsSync(target)) renameSync(target, old);
  mkdirSync(path.dirname(target), { recursive: true });
  renameSync(staging, target);
  rmSync(old, { recursive: true, force: true });
}
