// "Remove my work from this browser", for a computer that others use too.
import { plural } from "@gridbook/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button";
import { join, type NotebookData } from "../cells";
import { showModal } from "../modal";
import type { StoredNotebook } from "../stored-notebook";
import { fetched, notice } from "../notice";
import { checksumOf } from "./checksum";
import { saveFile } from "./save";
import { type Entries, firstPrefixOf, isWork, type LessonStorage, prefixOf } from "./storage";

export async function showRemoval(notebook: StoredNotebook): Promise<void> {
  const { data, storage } = notebook;
  const request = fetch(`${data.href}../all.notebooks.json`, { cache: "no-cache" });
  const published = await fetched<NotebookData[]>(request.then((response) => response.json()));
  // A newer build may have changed this lesson's cells, or withdrawn it.
  const others = published.filter(({ href }) => href !== data.href);
  const lessons = [data, ...others].filter((lesson) => hasWork(entriesOf(lesson, storage)));
  showModal("Remove my work", "removal", (close) => (
    <Removal notebook={notebook} lessons={lessons} close={close} />
  ));
}

/** This lesson's work may be in memory alone, and another's may still be in format 1. */
function entriesOf(lesson: NotebookData, storage: LessonStorage): Entries {
  if (lesson === storage.data) return storage.entries.value;
  return { ...storage.readUnder(firstPrefixOf(lesson)), ...storage.readUnder(prefixOf(lesson)) };
}

function hasWork(entries: Entries): boolean {
  return Object.keys(entries).some((key) => isWork(key) || key.startsWith("history/"));
}

function sourceOf(lesson: NotebookData, storage: LessonStorage): string {
  const entries = entriesOf(lesson, storage);
  const texts = lesson.cells.map(({ name, starter }) => entries[`code/${name}`] ?? starter);
  const layout = JSON.parse(entries.layout ?? "[]");
  const added = JSON.parse(entries.added ?? "{}");
  return join(lesson.cells, texts, layout, added).source;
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
    notice.value = { text: `Removed your work on ${plural(chosen.length, "lesson")}.` };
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
            <small class="caption" role="status">
              {isDownloaded(lesson) ? "downloaded" : "not downloaded"}
            </small>
            <Button
              label="Download"
              of={lesson.title}
              class={isDownloaded(lesson) ? "" : "primary"}
              action={() => download(lesson)}
            />
          </li>
        ))}
      </ul>
      <footer class="controls ruled">
        <p class="caption">
          On a shared computer, take your files with you, and delete them from its Downloads.
        </p>
        <Button
          label={chosen.every(isDownloaded) ? "Remove" : "Remove without downloading"}
          aria-disabled={chosen.length === 0}
          action={remove}
        />
      </footer>
    </>
  );
}
