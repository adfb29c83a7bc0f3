// "Remove my work from this browser", for a computer that others use too.
import { plural } from "@gridbook/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button";
import { join, type NotebookData } from "../cells";
import { showModal } from "../modal";
import { fetched, notice } from "../notice";
import { noteDownload } from "../store";
import { saveFile } from "./save";
import {
  checksumOf,
  data,
  firstPrefixOf,
  isWork,
  prefixOf,
  readUnder,
  removeWork,
  shelf,
  type Entries,
} from "./storage";

const isHere = ({ href }: NotebookData): boolean => href === data.href;

/** This lesson's work may be in memory alone, and another's may still be in format 1. */
const entriesOf = (lesson: NotebookData): Entries =>
  isHere(lesson)
    ? shelf.value
    : { ...readUnder(firstPrefixOf(lesson)), ...readUnder(prefixOf(lesson)) };

function sourceOf(lesson: NotebookData): string {
  const entries = entriesOf(lesson);
  const texts = lesson.cells.map(({ name, starter }) => entries[`code/${name}`] ?? starter);
  return join(
    lesson.cells,
    texts,
    JSON.parse(entries.layout ?? "[]"),
    JSON.parse(entries.added ?? "{}"),
  ).source;
}

const hasWork = (lesson: NotebookData): boolean =>
  Object.keys(entriesOf(lesson)).some((key) => isWork(key) || key.startsWith("history/"));

export async function showRemoval(): Promise<void> {
  const asking = fetch(`${data.href}../all.notebooks.json`, { cache: "no-cache" });
  const all = await fetched<NotebookData[]>(asking.then((response) => response.json()));
  // A newer build may have changed this lesson's cells, or withdrawn it.
  const lessons = [data, ...all.filter((lesson) => !isHere(lesson))].filter(hasWork);
  showModal("Remove my work", "removal", (close) => <Removal lessons={lessons} close={close} />);
}

function Removal({ lessons, close }: { lessons: NotebookData[]; close: () => void }): JSX.Element {
  const [spared, setSpared] = useState<NotebookData[]>([]);
  const [saved, setSaved] = useState<string[]>([]);
  if (lessons.length === 0) return <p>This browser has no work of yours on this course.</p>;

  const chosen = lessons.filter((lesson) => !spared.includes(lesson));
  const isSaved = (lesson: NotebookData): boolean =>
    [...saved, entriesOf(lesson).downloaded].includes(checksumOf(sourceOf(lesson)));
  const choose = (lesson: NotebookData, isChosen: boolean): void =>
    setSpared(isChosen ? spared.filter((each) => each !== lesson) : [...spared, lesson]);

  async function download(lesson: NotebookData): Promise<void> {
    await saveFile(lesson, sourceOf(lesson));
    setSaved([...saved, checksumOf(sourceOf(lesson))]);
    if (isHere(lesson)) noteDownload();
  }

  function remove(): void {
    if (chosen.length === 0) return;
    close();
    removeWork(chosen);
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
              {isSaved(lesson) ? "downloaded" : "not downloaded"}
            </small>
            <Button
              label="Download"
              of={lesson.title}
              class={isSaved(lesson) ? "" : "primary"}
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
          label={chosen.every(isSaved) ? "Remove" : "Remove without downloading"}
          aria-disabled={chosen.length === 0}
          action={remove}
        />
      </footer>
    </>
  );
}
