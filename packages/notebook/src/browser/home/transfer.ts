// Takes all a student's work out of this browser's storage, and puts it back in.
import { listed, plural } from "@gridbook/common";
import { filesOf, unpacked } from "../cells";
import { notebookOf } from "../notebook";
import type { StoredNotebook } from "../stored-notebook";
import { isLesson } from "../work/course-work";
import { cellChanges } from "../work/open";
import type { Entries } from "../work/storage";
import type { AllWork, LessonWork } from "./work-zip";

const under = (prefix: string, entries: Entries): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => key.startsWith(prefix)));

export function collectWork(notebooks: StoredNotebook[]): AllWork {
  const work: AllWork = { lessons: {}, readings: {} };
  for (const { data, storage, store, history } of notebooks) {
    const written = history.currentWork();
    if (!isLesson(data)) work.readings = written;
    if (!isLesson(data) || Object.keys(written).length === 0) continue;
    work.lessons[data.slug] = {
      files: unpacked(store.file.value.source, data.cells[0].file),
      entries: { ...under("try/", written), ...under("progress/", storage.entries.value) },
    };
  }
  return work;
}

/** Gives what to tell the student. One lesson that cannot be opened does not stop the others. */
export function restoreWork(notebooks: StoredNotebook[], work: AllWork, zipName: string): string {
  const opened: string[] = [];
  const remarks: string[] = [];
  const unknown = [...(work.others ?? [])];
  for (const [slug, lesson] of Object.entries(work.lessons)) {
    const notebook = notebooks.find(({ data }) => isLesson(data) && data.slug === slug);
    if (!notebook) {
      unknown.push(slug);
      continue;
    }
    try {
      restoreLesson(notebook, lesson, zipName);
      opened.push(slug);
    } catch (error) {
      remarks.push(`${notebook.data.title}: ${(error as Error).message}`);
    }
  }
  if (unknown.length > 0)
    remarks.push(`This course has no place for ${listed(unknown)}, so keep the zip.`);

  const readings = notebooks.find(({ data }) => !isLesson(data));
  if (readings) remarks.push(...restoreReadings(readings, work.readings));
  const safety = opened.length > 0 ? " Any code that it replaced is in that lesson's History." : "";
  return [
    `Opened ${zipName}, with your work on ${plural(opened.length, "lesson")}.${safety}`,
    ...remarks,
  ].join(" ");
}

function restoreLesson(
  stored: StoredNotebook,
  { files, entries }: LessonWork,
  zipName: string,
): void {
  const notebook = notebookOf(stored);
  const { data, storage, store, undo } = notebook;
  const lessonFiles = filesOf(data.cells);
  const added = Object.entries(files).filter(([name]) => !lessonFiles.includes(name));
  const changes = {
    ...cellChanges(notebook, files, lessonFiles),
    ...under("try/", entries),
    added: JSON.stringify(Object.fromEntries(added)),
  };
  undo.replace(changes, `opening ${zipName}`);
  // A score holds a checksum of its code, so one that no longer fits shows as out of date.
  storage.sync(under("progress/", entries));
  if (storage.isUnsaved.value)
    throw new Error(
      "This browser has no room for all of it. Keep the zip, and remove your work on finished lessons.",
    );
  if (lessonFiles.every((name) => name in files)) store.noteDownload();
}

/** A reading has no History, so an edit that is here already is never replaced. */
function restoreReadings({ storage }: StoredNotebook, edits: Entries): string[] {
  const here = storage.entries.value;
  const clashes = Object.keys(edits).filter((key) => key in here && here[key] !== edits[key]);
  storage.sync({ ...under("try/", edits), ...under("try/", here) });
  if (storage.isUnsaved.value) return ["This browser has no room for your edits to readings."];
  if (clashes.length === 0) return [];
  return [
    `In the readings, ${plural(clashes.length, "example")} that you had edited here too stayed as it was.`,
  ];
}
