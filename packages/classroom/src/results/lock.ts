// Keeps two runs out of one folder, where each would replace the other's files.
import { userError } from "@gridbook/common";
import { shownPath } from "@gridbook/course";
import { existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { lock } from "proper-lockfile";

/** A run renews its lock every second. One that is older than this was left by a killed run. */
const STALE_SECONDS = 8;

/** Makes the folder, and holds it until this process ends. */
export async function lockFolder(folder: string): Promise<void> {
  const name = shownPath(folder);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw userError`${name} is a file. Give --out a new folder.`;
  mkdirSync(folder, { recursive: true });
  await lock(folder, {
    lockfilePath: path.join(folder, ".run.lock"),
    stale: STALE_SECONDS * 1000,
    update: 1000,
    // Only by waiting can a killed run be told from a live one.
    retries: { retries: STALE_SECONDS + 2, minTimeout: 1000, factor: 1 },
    onCompromised: () => {
      console.error(`Another run has taken over ${name}, so this one stops and changes no result.`);
      process.exit();
    },
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
    throw userError`Another run is writing to ${name}. Let it finish, and then run this again.`;
  });
}
