import {
  type AssignmentFolder,
  readAssignmentFolder,
  shownPath,
  type Work,
} from "@gridbook/course";
import { gradingOf } from "@gridbook/course/direct";
import type { Grading } from "@gridbook/feedback";
import { watch as watchFolders } from "chokidar";
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { renderError } from "../render/error";
import { styleFor } from "../render/style";
import { functionLines } from "../render/text";
import { gradeFile, present, type GradeOptions } from "./report";
import { chosenWork } from "./work";

export async function watch(
  folders: AssignmentFolder[],
  works: Work[],
  options: GradeOptions,
): Promise<void> {
  let shown: string | undefined;
  const filesIn = ({ place, paths }: Work): string[] =>
    /\.zip/i.test(place) ? [place.replace(/(?<=\.zip).*/i, "")] : Object.values(paths);
  const places = folders.map((folder) => folder.path);
  await onEachSave(places, works.map(filesIn), async (place, follow, savedAgain) => {
    const graded = await Promise.resolve()
      .then(async () => {
        // The file that was saved may be the reference.
        const folder = readAssignmentFolder(place);
        const work = await chosenWork(folder, options);
        // A file may have begun to import another.
        follow(filesIn(work));
        await showEdited(folder, work, options);
        return gradeFile(folder, work, options);
      })
      .catch((error: Error) => error);
    // At the start, each assignment's report stays on the screen.
    if (options.format === "text" && (folders.length === 1 || shown === place)) console.clear();
    shown = place;
    try {
      if (graded instanceof Error) throw graded;
      await present([graded], options, savedAgain);
    } catch (error) {
      console.error(renderError(error));
    }
    if (savedAgain.aborted) return;
    const time = new Date().toTimeString().slice(0, 8);
    const advice = "Watching. Save to grade again, or press Ctrl-C to stop.";
    console.error(styleFor(process.stderr).dim(`${time}  ${advice}`));
  });
}

const lastSaves = new Map<string, Grading>();

/** The whole report waits for the callers of what was edited. That function's own line need not. */
async function showEdited(
  folder: AssignmentFolder,
  { files, place }: Work,
  options: GradeOptions,
): Promise<void> {
  if (options.format !== "text" || options.only !== undefined) return;
  const grading = await gradingOf(folder, files, options.seed);
  const before = lastSaves.get(folder.path);
  lastSaves.set(folder.path, grading);
  const edited = before && grading.editedSince(before);
  if (!edited) return;
  const report = await grading.report(shownPath(place), edited);
  console.log(functionLines(report, styleFor(process.stdout)).join("\n"));
}

/** Calls `onSave` for each key, now and after each save of one of its files, never twice at once. */
async function onEachSave(
  keys: string[],
  files: string[][],
  onSave: (key: string, follow: (more: string[]) => void, savedAgain: AbortSignal) => Promise<void>,
): Promise<void> {
  const byTarget = new Map(
    files.flatMap((own, at) =>
      own.filter(existsSync).map((file) => [realpathSync(file), keys[at]]),
    ),
  );
  const folders = (): string[] => [...byTarget.keys()].map((target) => path.dirname(target));
  const due = new Set<string>();
  const latest = new Map<string, AbortController>();
  let queue = Promise.resolve();

  function follow(key: string, more: string[]): void {
    for (const target of more.filter(existsSync).map((file) => realpathSync(file)))
      if (!byTarget.has(target) && byTarget.set(target, key))
        watcher.add([path.dirname(target), target]);
  }

  const schedule = (key: string): void => {
    if (due.has(key)) return;
    due.add(key);
    latest.get(key)?.abort();
    const turn = new AbortController();
    latest.set(key, turn);
    queue = queue.then(() => {
      due.delete(key);
      return onSave(key, (more) => follow(key, more), turn.signal);
    });
  };
  // The folders, because an editor that saves by rename replaces the file itself.
  const watcher = watchFolders(folders(), {
    depth: 0,
    ignoreInitial: true,
    ignored: (each) => ![...folders(), ...byTarget.keys()].includes(path.resolve(each)),
    // Many editors empty the file first, and write it a moment later.
    awaitWriteFinish: { stabilityThreshold: 15, pollInterval: 5 },
  });
  watcher.on("all", (_event, changed) => byTarget.has(changed) && schedule(byTarget.get(changed)!));
  await new Promise<void>((resolve, reject) =>
    watcher.once("ready", resolve).once("error", reject),
  );
  keys.forEach(schedule);
}
