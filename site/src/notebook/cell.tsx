import { canReplay, type CheckResult } from "@gridbook/grader/report";
import { Checks, ProblemView } from "@gridbook/widgets";
import { useComputed } from "@preact/signals";
import { render, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CellPlayer } from "./cell-player";
import { ask } from "./client";
import { mountEditor } from "./editor";
import { asked, isBusy, results, run } from "./results";
import { stepping, stepThrough } from "./stepping";
import { cells, texts, type Cell } from "./store";

/** Turns each cell's placeholder into an editor, and starts the grader ahead of the first Run. */
export function mountCells(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-cell]")) {
    const cell = cells.find(({ about }) => about.name === element.dataset.cell)!;
    element.replaceChildren();
    render(<CellView cell={cell} />, element);
  }
  ask({ texts: texts.value }, "parse").catch(() => undefined);
}

function CellView({ cell }: { cell: Cell }): JSX.Element {
  const editor = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountEditor(editor.current!, cell), []);
  const { name, starter } = cell.about;
  const earlier = cell.earlier.value;
  const result = results[cell.index].value;
  const isAsked = asked.value === cell;
  const isStale = result !== undefined && result.snapshot[cell.index] !== cell.text;
  const verdict = isAsked && isBusy.value ? "Running…" : result?.verdict;
  const open = useComputed(() =>
    stepping.value?.cell === cell ? stepping.value : undefined,
  ).value;

  const actionsFor = (check: CheckResult): JSX.Element | false =>
    canReplay(check) && (
      <div class="controls">
        <button type="button" data-steps={check.id} onClick={() => stepThrough(cell, check.id)}>
          Step through
        </button>
      </div>
    );

  return (
    <>
      <div class="bench">
        <div ref={editor} />
        {open && <CellPlayer key={open.check.id} open={open} />}
      </div>
      <div class="controls">
        <button type="button" class="primary" aria-label={`Run ${name}`} onClick={() => run(cell)}>
          Run
        </button>
        <button
          type="button"
          aria-label={`Reset ${name}`}
          aria-disabled={cell.text === starter}
          onClick={() => cell.replace(starter)}
        >
          Reset
        </button>
        {earlier !== undefined && earlier !== cell.text && (
          <button type="button" onClick={() => cell.replace(earlier)}>
            {cell.text === starter ? "Undo reset" : "Swap with earlier code"}
          </button>
        )}
        <span class="keys">Ctrl/⌘+Enter runs. Esc, then Tab, leaves.</span>
      </div>
      <div class="results">
        <p class="verdict" aria-live={isAsked ? "polite" : "off"}>
          {verdict}
        </p>
        {isStale && <p class="caption">You have edited the code since. Run it again.</p>}
        {result?.problem && <ProblemView {...result.problem} />}
        {result?.checks && <Checks checks={result.checks} actionsFor={actionsFor} />}
        {result?.notes?.map((note) => (
          <p class="caption">Note: {note}</p>
        ))}
      </div>
    </>
  );
}
