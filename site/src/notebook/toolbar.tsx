import { textOf } from "@gridbook/common";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";
import { totalOf } from "./cells";
import { ask } from "./client";
import { asides, complain, fetched, notice } from "./notice";
import { data, file, functionCells, needsDownload, noteDownload, totals } from "./store";
import { saveFile } from "./work/save";
import { isUnsaved } from "./work/storage";

/** Saves first and checks afterwards, so that a grader that fails cannot keep work from leaving. */
async function download(): Promise<void> {
  const text = `Downloaded ${await saveFile(data, file.value.source)}.`;
  noteDownload();
  notice.value = { text };
  const [error] = await ask(file.value, "parse").catch(() => []);
  if (error)
    notice.value = { text: `${text} It has a syntax error, so mend that first. ${textOf(error)}` };
}

function dismiss(): void {
  notice.value = undefined;
  asides.value = [];
}

const runAll = async (): Promise<void> => (await fetched(import("./runner"))).run();

const showHistory = async (): Promise<void> =>
  (await fetched(import("./history/dialog"))).showHistory();

export function Toolbar(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { score, waiting, isOutOfDate } = totals.value;

  async function openPicked(): Promise<void> {
    const picked = [...picker.current!.files!];
    // Cleared, so that picking the same file again is a change.
    picker.current!.value = "";
    if (picked.length > 0) await (await fetched(import("./work/open"))).open(picked);
  }

  const { text = "", summary, undo } = notice.value ?? {};
  const found = summary?.source === file.value.source && summary.text;
  const message = [text.trim(), found, ...asides.value].filter(Boolean).join(" ");
  const remarks = [
    isOutOfDate ? "out of date" : waiting > 0 && `${waiting} waiting`,
    needsDownload.value && "not downloaded",
  ];
  return (
    <section class="toolbar panel" aria-label="Your work">
      <div role="alert">
        {isUnsaved.value && (
          <p class="says wrong">
            This browser cannot save your work: its storage is full or switched off. Download your
            file before you leave. To make room, remove your work on finished lessons, with the
            button at the end of this page.
          </p>
        )}
      </div>
      <div role="status">
        {message && (
          <p class="controls">
            <span style={{ flex: 1 }}>{message}</span>
            {undo && <Button label="Undo" action={undo} />}
            <Button label="×" aria-label="Dismiss" action={dismiss} />
          </p>
        )}
      </div>
      <div class="controls">
        <p class={isOutOfDate ? "score old" : "score"}>
          <b>{`${score}/${totalOf(data.cells)}`}</b>
          <small class="caption">{remarks.filter(Boolean).join(" · ")}</small>
          <span class="meter">
            {functionCells.map(({ about, progress }) => (
              <i
                style={{
                  flex: about.points,
                  "--earned": `${(100 * (progress.value?.score ?? 0)) / about.points}%`,
                }}
              />
            ))}
          </span>
        </p>
        <Button label="Run all" action={runAll} />
        <Button label="History" action={showHistory} />
        <Button label="Open" action={() => picker.current!.click()} />
        <Button label="Download" action={download} />
        <input
          type="file"
          multiple
          hidden
          ref={picker}
          onChange={() => openPicked().catch(complain)}
        />
      </div>
    </section>
  );
}
