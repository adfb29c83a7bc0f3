// One cell: its editor and buttons, with the results, the player and Try it under them.
import { computed, type ReadonlySignal, useComputed } from "@preact/signals";
import { render, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "./button";
import { CellPlayer } from "./cell-player";
import type { CellProps } from "./cell-props";
import type { CellResult } from "./cell-result";
import { isTop } from "./cells";
import { type MountedEditor, useEditor } from "./editor";
import { cellElement } from "./elements";
import { followLines } from "./follow-lines";
import { LanguageClient } from "./language/client";
import { format } from "./language/extensions";
import { notebookOf } from "./notebook";
import { fetched } from "./notice";
import { OtherCode } from "./other-code";
import { ResultView } from "./result-view";
import { ScratchRunner } from "./scratch/scratch-runner";
import { TryIt } from "./scratch/try-it";
import { Stepper } from "./stepping";
import type { StoredNotebook } from "./stored-notebook";
import { reset } from "./work/actions";

/** Turns each cell's placeholder into an editor, and starts the grader ahead of the first Run. */
export async function mountCells(stored: StoredNotebook): Promise<void> {
  const notebook = notebookOf(stored);
  const previewBeside = await loadPreview(stored);
  const stepper = new Stepper(notebook);
  const language = new LanguageClient(notebook.data);
  for (const cell of notebook.store.cells) {
    const element = cellElement(cell.about.name);
    if (!element) continue;
    // The placeholder stays for printing, since an editor draws only what is near the screen.
    const parent = element.appendChild(document.createElement("div"));
    const props = { cell, notebook, stepper, language };
    render(<CellView {...props} preview={previewBeside(cell.about.file)} />, parent);
  }
  notebook.grader.ask(notebook.store.file.value, "parse").catch(() => undefined);
}

/** Gives the way to make the preview that stands beside a file, if one does. */
async function loadPreview({
  data,
  store,
}: StoredNotebook): Promise<(file: string) => JSX.Element | undefined> {
  if (!data.pages) return () => undefined;
  const { LivePage, PreviewView } = await fetched(import("./preview"));
  const live = new LivePage(store, data.pages);
  return (file) =>
    /\.(html?|css|[cm]?js)$/i.test(file) ? <PreviewView live={live} beside={file} /> : undefined;
}

function CellView({ preview, ...props }: CellProps & { preview?: JSX.Element }): JSX.Element {
  const { cell, notebook, stepper, language } = props;
  const { about, code, index } = cell;
  const { store, runner } = notebook;
  const scratchRunner = useMemo(() => new ScratchRunner(cell, notebook, stepper), []);
  const result = useComputed(() => {
    const graded = runner.results[index].value;
    return graded && followLines(graded, graded.snapshot.source, store.file.value.source);
  });
  const isEdited = useComputed(() => result.value?.snapshot.texts[index] !== code.text.value);
  const { parent, view, remark } = useCodeEditor(props, result, isEdited);
  const replay = useComputed(() => {
    const open = stepper.open.value;
    return open?.cell === cell ? open : undefined;
  }).value;
  const canRun = !about.isText || !about.isUngraded;

  return (
    <>
      <div class="bench">
        <div ref={parent} class={about.isFile ? "editing whole-file" : "editing"} />
        {preview}
        {replay && <OtherCode {...props} />}
        {replay && <CellPlayer key={replay.check?.id} {...props} open={replay} />}
      </div>
      <div class="controls ruled">
        {canRun && (
          <Button label="Run" of={about.name} class="primary" action={() => runner.run(cell)} />
        )}
        <span class="keys caption">{canRun && "Ctrl/⌘+Enter runs. "}Esc, then Tab, leaves.</span>
        {!about.isText && (
          <Button
            label="Format"
            of={about.name}
            class="quiet"
            action={() => view.current && format(view.current, language)}
          />
        )}
        <Button
          label="Reset"
          of={about.name}
          class="quiet"
          aria-disabled={code.text.value === code.starter}
          action={() => reset(notebook, cell)}
        />
      </div>
      <ResultView
        {...props}
        result={result.value}
        isEdited={isEdited.value}
        isReplaying={replay !== undefined}
        remark={remark.value}
        scratchRunner={scratchRunner}
      />
      {!isTop(about) && !about.isScript && !about.isText && !preview && (
        <TryIt {...props} scratchRunner={scratchRunner} />
      )}
    </>
  );
}

function useCodeEditor(
  { cell, notebook: { store, runner }, stepper, language }: CellProps,
  result: ReadonlySignal<CellResult | undefined>,
  isEdited: ReadonlySignal<boolean>,
): MountedEditor {
  return useEditor(() => ({
    label: `${cell.about.isText ? "Text of" : "Code for"} ${cell.about.name}`,
    isText: cell.about.isText,
    file: cell.about.file,
    saved: cell.code,
    store,
    language,
    run: () => runner.run(cell),
    setting: computed(() => {
      const { source, places } = store.file.value;
      return { source, ...places[cell.index] };
    }),
    lit: computed(() => {
      const lit = stepper.litLine.value;
      return lit?.cell === cell && lit.file === cell.about.file ? lit : undefined;
    }),
    fault: computed(() => {
      if (isEdited.value || !result.value) return undefined;
      const { problem, checks } = result.value;
      return problem ?? checks?.find(({ failure }) => failure?.excerpt)?.failure;
    }),
  }));
}
