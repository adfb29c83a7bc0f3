// "Download all my work", and the Open that takes it back. work-zip.ts has the format.
import { listed, plural } from "@gridbook/common";
import type { NotebookData } from "../cells";
import { GraderClient } from "../client";
import { openNotebook, type StoredNotebook } from "../stored-notebook";
import { fetchNotebooks } from "../work/course-work";
import { download } from "../work/save";
import { collectWork, restoreWork } from "./transfer";
import { readWorkZip, writeWorkZip } from "./work-zip";

const ZIP_NAME = "my-work.zip";

/** Nothing is run here, so no worker ever starts. */
const open = (data: NotebookData): StoredNotebook =>
  openNotebook(data, window, new GraderClient(data));

/** Each of these gives what to tell the student. */
export async function downloadAll(home: string): Promise<string> {
  const notebooks = (await fetchNotebooks(home)).map(open);
  const work = collectWork(notebooks);
  const count = Object.keys(work.lessons).length;
  const hasEdits = Object.keys(work.readings).length > 0;
  if (count === 0 && !hasEdits) return "This browser has no work of yours on this course.";

  download(ZIP_NAME, writeWorkZip(work));
  for (const { data, store } of notebooks) if (data.slug in work.lessons) store.noteDownload();
  const parts = [
    count > 0 && `your work on ${plural(count, "lesson")}`,
    hasEdits && "your edits to readings",
  ];
  return `Downloaded ${ZIP_NAME}, with ${listed(parts.filter((part) => part !== false))}.`;
}

export async function openAll(home: string, file: File): Promise<string> {
  const lessons = await fetchNotebooks(home);
  const files = lessons.flatMap(({ slug, cells }) => cells.map((cell) => `${slug}/${cell.file}`));
  const work = readWorkZip(new Uint8Array(await file.arrayBuffer()), file.name, files);
  return restoreWork(lessons.map(open), work, file.name);
}
