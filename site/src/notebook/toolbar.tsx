import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { fileOf, totalOf } from "./cells";
import { ask } from "./client";
import { notice, run, totals } from "./results";
import { data, functionCells, isUnsaved, texts } from "./store";

const complain = (error: Error): void => void (notice.value = { text: error.message });

/** Saves first and checks afterwards, so that a grader that fails cannot keep work from leaving. */
async function download(): Promise<void> {
  const link = document.createElement("a");
  link.download = `${data.slug}.ts`;
  link.href = URL.createObjectURL(new Blob([fileOf(data.cells, texts.value)]));
  link.click();
  const [error] = await ask({ texts: texts.value }, "parse");
  const warning = error ? ` It has a syntax error, so mend that first. ${error.message}` : "";
  notice.value = { text: `Downloaded ${link.download}.${warning}` };
}

export function Toolbar(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { score, waiting } = totals.value;

  async function openPicked(): Promise<void> {
    const [file] = picker.current!.files!;
    // Cleared, so that picking the same file again is a change.
    picker.current!.value = "";
    if (file) await (await import("./open")).open(file);
  }

  return (
    <section class="toolbar" aria-label="Your work">
      <div role="alert">
        {isUnsaved.value && (
          <p class="says wrong">
            This browser cannot save your work: its storage is full or switched off. Download your
            file before you leave.
          </p>
        )}
      </div>
      <div role="status">
        {notice.value && (
          <p class="controls">
            <span style={{ flex: 1 }}>{notice.value.text}</span>
            {notice.value.undo && (
              <button type="button" onClick={notice.value.undo}>
                Undo
              </button>
            )}
            <button type="button" aria-label="Dismiss" onClick={() => (notice.value = undefined)}>
              ×
            </button>
          </p>
        )}
      </div>
      <div class="controls">
        <p class="score">
          <b>{`${score}/${totalOf(data.cells)}`}</b>
          {waiting > 0 && <small>{waiting} waiting</small>}
          <span class="meter">
            {functionCells.map(({ about, progress }) => (
              <i
                style={{
                  flex: about.points,
                  "--earned": `${(100 * (progress?.score ?? 0)) / about.points}%`,
                }}
              />
            ))}
          </span>
        </p>
        <button type="button" onClick={() => run()}>
          Run all
        </button>
        <button type="button" onClick={() => picker.current!.click()}>
          Open
        </button>
        <button type="button" onClick={() => download().catch(complain)}>
          Download
        </button>
        <input type="file" hidden ref={picker} onChange={() => openPicked().catch(complain)} />
      </div>
    </section>
  );
}
