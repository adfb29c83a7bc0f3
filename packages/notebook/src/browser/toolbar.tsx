// The bar at the foot of a lesson: the score, what there is to say, and the buttons for all the work.
import { textOf } from "@gridbook/common";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";
import { totalOf } from "./cells";
import type { StoredNotebook } from "./stored-notebook";
import type { Notebook } from "./notebook";
import { asides, complain, dismissNotices, fetched, notice } from "./notice";
import { saveFile } from "./work/save";

interface Props {
  notebook: StoredNotebook;
}

export function Toolbar({ notebook }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const canRun = notebook.data.cells.some(({ isText, isUngraded }) => !isText || !isUngraded);
  return (
    <section class="toolbar panel" aria-label="Your work">
      <div role="alert">
        {notebook.storage.isUnsaved.value && (
          <p class="says wrong">
            This browser cannot save your work: its storage is full or switched off. Download your
            file before you leave. To make room, remove your work on finished lessons, with the
            button at the end of this page.
          </p>
        )}
      </div>
      <Notices notebook={notebook} />
      <div class="controls">
        <Score notebook={notebook} />
        {canRun && <Button label="Run all" action={() => runAll(notebook)} />}
        <Button label="History" action={() => showHistory(notebook)} />
        <Button label="Open" action={() => picker.current?.click()} />
        <Button label="Download" action={() => download(notebook)} />
        <input
          type="file"
          multiple
          hidden
          ref={picker}
          onChange={(event) => openPicked(notebook, event.currentTarget).catch(complain)}
        />
      </div>
    </section>
  );
}

function Notices({ notebook: { store } }: Props): JSX.Element {
  const { text = "", summary, undo, stop } = notice.value ?? {};
  const currentSummary = summary?.source === store.file.value.source ? summary.text : "";
  const message = [text.trim(), currentSummary, ...asides.value].filter(Boolean).join(" ");
  return (
    <div role="status">
      {message && (
        <p class="controls">
          <span style={{ flex: 1 }}>{message}</span>
          {undo && <Button label="Undo" action={undo} />}
          {stop && <Button label="Stop" action={stop} />}
          <Button label="×" aria-label="Dismiss" action={dismissNotices} />
        </p>
      )}
    </div>
  );
}

function Score({ notebook: { data, store } }: Props): JSX.Element {
  const { score, waiting, isOutOfDate } = store.totals.value;
  const remarks: string[] = [];
  if (isOutOfDate) remarks.push("out of date");
  else if (waiting > 0) remarks.push(`${waiting} waiting`);
  if (store.needsDownload.value) remarks.push("not downloaded");
  return (
    <p class={isOutOfDate ? "score old" : "score"}>
      {store.gradedCells.length > 0 && <b>{`${score}/${totalOf(data.cells)}`}</b>}
      <small class="caption">{remarks.join(" · ")}</small>
      <span class="meter">
        {store.gradedCells.map(({ about, progress }) => {
          const percent = (100 * (progress.value?.score ?? 0)) / (about.points || 1);
          return <i style={{ flex: about.points, "--earned": `${percent}%` }} />;
        })}
      </span>
    </p>
  );
}

/** Saves first and checks afterwards, so that a grader that fails cannot keep work from leaving. */
async function download({ data, store, grader }: StoredNotebook): Promise<void> {
  const name = await saveFile(data, store.file.value.source);
  const text = `Downloaded ${name}.`;
  store.noteDownload();
  notice.value = { text };
  const [error] = await grader.ask(store.file.value, "parse").catch(() => []);
  if (error)
    notice.value = { text: `${text} It has a syntax error, so mend that first. ${textOf(error)}` };
}

async function loadNotebook(stored: StoredNotebook): Promise<Notebook> {
  const { notebookOf } = await fetched(import("./notebook"));
  return notebookOf(stored);
}

async function runAll(stored: StoredNotebook): Promise<void> {
  const { runner } = await loadNotebook(stored);
  await runner.run();
}

async function showHistory(notebook: StoredNotebook): Promise<void> {
  const dialog = await fetched(import("./history/dialog"));
  dialog.showHistory(await loadNotebook(notebook));
}

async function openPicked(notebook: StoredNotebook, picker: HTMLInputElement): Promise<void> {
  const picked = [...(picker.files ?? [])];
  // It is cleared, so that picking the same file again counts as a change.
  picker.value = "";
  if (picked.length === 0) return;
  const { open } = await fetched(import("./work/open"));
  await open(await loadNotebook(notebook), picked);
}
