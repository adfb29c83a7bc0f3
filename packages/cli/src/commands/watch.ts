import { watch } from "chokidar";
import { realpathSync } from "node:fs";
import path from "node:path";

/** Calls `onSave` now and after each save, never twice at once. */
export async function onEachSave(
  files: string[],
  onSave: (file: string) => Promise<void>,
): Promise<void> {
  const byTarget = new Map(files.map((file) => [realpathSync(file), file]));
  const folders = [...byTarget.keys()].map((target) => path.dirname(target));
  const due = new Set<string>();
  let queue = Promise.resolve();
  const schedule = (file: string): void => {
    if (due.has(file)) return;
    due.add(file);
    queue = queue.then(() => (due.delete(file), onSave(file)));
  };

  // The folders, because an editor that saves by rename replaces the file itself.
  const watcher = watch(folders, {
    depth: 0,
    ignoreInitial: true,
    ignored: (each) => ![...folders, ...byTarget.keys()].includes(path.resolve(each)),
    // Many editors empty the file first, and write it a moment later.
    awaitWriteFinish: { stabilityThreshold: 15, pollInterval: 5 },
  });
  watcher.on("all", (_event, changed) => byTarget.has(changed) && schedule(byTarget.get(changed)!));
  await new Promise<void>((resolve, reject) =>
    watcher.once("ready", resolve).once("error", reject),
  );
  files.forEach(schedule);
}
