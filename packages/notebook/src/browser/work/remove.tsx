// "Remove my work from this browser", for a computer that others use too.
import { plural } from "@gridbook/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button";
import type { NotebookData } from "../cells";
import { showModal } from "../modal";
import type { StoredNotebook } from "../stored-notebook";
import { notice } from "../notice";
import { checksumOf } from "./checksum";
import { entriesOf, fetchNotebooks, hasWork, isLesson, sourceOf } from "./course-work";
import { saveFile } from "./save";

export async function showRemoval(notebook: StoredNotebook): Promise<void> {
  const { data, storage } = notebook;
  const published = await fetchNotebooks(`${data.href}../`);
  // A newer build may have changed this lesson's cells, or withdrawn it.
  const others = published.filter(({ href }) => href !== data.href);
  const lessons = [data, ...others].filter((lesson) => hasWork(entriesOf(lesson, storage)));
  showModal("Remove my work", "removal", (close) => (
    <Removal notebook={notebook} lessons={lessons} close={close} />
  ));
}

interface Props {
  notebook: StoredNotebook;
  lessons: NotebookData[];
  close: () => void;
}

function Removal({ notebook: { data, storage, store }, lessons, close }: Props): JSX.Element {
  const [spared, setSpared] = useState<NotebookData[]>([]);
  const [downloadedChecksums, setDownloadedChecksums] = useState<string[]>([]);
  if (lessons.length === 0) return <p>This browser has no work of yours on this course.</p>;
  const chosen = lessons.filter((lesson) => !spared.includes(lesson));

  function isDownloaded(lesson: NotebookData): boolean {
    const checksum = checksumOf(sourceOf(lesson, storage));
    const { downloaded } = entriesOf(lesson, storage);
    return checksum === downloaded || downloadedChecksums.includes(checksum);
  }

  function choose(lesson: NotebookData, isChosen: boolean): void {
    setSpared(isChosen ? spared.filter((each) => each !== lesson) : [...spared, lesson]);
  }

  async function download(lesson: NotebookData): Promise<void> {
    const source = sourceOf(lesson, storage);
    await saveFile(lesson, source);
    setDownloadedChecksums([...downloadedChecksums, checksumOf(source)]);
    if (lesson === data) store.noteDownload();
  }

  function remove(): void {
    if (chosen.length === 0) return;
    close();
    storage.removeWork(chosen);
    const count = chosen.filter(isLesson).length;
    const removed = count > 0 ? `work on ${plural(count, "lesson")}` : "edits to the readings";
    notice.value = { text: `Removed your ${removed}.` };
  }

  return (
    <>
      <p>
        This removes your code, your Try it cells, your scores and your History, and cannot be
        undone. Download first. A download has your code, and not the rest.
      </p>
      <ul class="bare">
        {lessons.map((lesson) => (
          <li class="controls">
            <label>
              <input
                type="checkbox"
                checked={chosen.includes(lesson)}
                onChange={(event) => choose(lesson, event.currentTarget.checked)}
              />
              {lesson.title}
            </label>
            {isLesson(lesson) && (
              <>
                <small class="caption" role="status">
                  {isDownloaded(lesson) ? "downloaded" : "not downloaded"}
                </small>
                <Button
                  label="Download"
                  of={lesson.title}
                  class={isDownloaded(lesson) ? "" : "primary"}
                  action={() => download(lesson)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <footer class="controls ruled">
        <p class="caption">
          On a shared computer, take your files with you, and delete them from its Downloads.
        </p>
        <Button
          label={
            chosen.filter(isLesson).every(isDownloaded) ? "Remove" : "Remove without downloading"
          }
          aria-disabled={chosen.length === 0}
          action={remove}
        />
      </footer>
    </>
  );
}
