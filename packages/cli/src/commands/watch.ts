import { readCodeFile, shownPath } from "@gridbook/course";
import { gradingOf } from "@gridbook/course/direct";
import type { Grading } from "@gridbook/grader/front-end";
import { watch as watchFolders } from "chokidar";
import { realpathSync } from "node:fs";
import path from "node:path";
import { renderError } from "../render/error";
import { styleFor } from "../render/style";
import { functionLines } from "../render/text";
import { gradeFile, present, type GradeOptions } from "./report";

export async function watch(
  folders: string[],
  files: string[],
  options: GradeOptions,
): Promise<void> {
  let shown: string | undefined;
  await onEachSave(files, async (file) => {
    const folder = folders[files.indexOf(file)];
    const graded = await showEdited(folder, file, options)
      .then(() => gradeFile(folder, file, options))
      .catch((error: Error) => error);
    // At the start, each assignment's report stays on the screen.
    if (options.format === "text" && (files.length === 1 || shown === file)) console.clear();
    shown = file;
    try {
      if (graded instanceof Error) throw graded;
      await present([graded], options);
    } catch (error) {
      console.error(renderError(error));
    }
    const time = new Date().toTimeString().slice(0, 8);
    const advice = "Watching. Save to grade again, or press Ctrl-C to stop.";
    console.error(styleFor(process.stderr).dim(`${time}  ${advice}`));
  });
}

const lastSaves = new Map<string, Grading>();

/** The whole report waits for the callers of what was edited. That function's own line need not. */
async function showEdited(folder: string, file: string, options: GradeOptions): Promise<void> {
  if (options.format !== "text" || options.only !== undefined) return;
  const grading = await gradingOf(folder, readCodeFile(file), options.seed);
  const before = lastSaves.get(file);
  lastSaves.set(file, grading);
  const edited = before && grading.editedSince(before);
  if (!edited) return;
  const report = await grading.report(shownPath(file), edited);
  console.log(functionLines(report, styleFor(process.stdout)).join("\n"));
}

/** Calls `onSave` now and after each save, never twice at once. */
async function onEachSave(files: string[], onSave: (file: string) => Promise<void>): Promise<void> {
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
  const watcher = watchFolders(folders, {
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
