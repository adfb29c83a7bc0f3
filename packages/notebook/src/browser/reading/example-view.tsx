// An example that has been used: its editor and its buttons, with the player and the result.
import { lineNumbers, type EditorView } from "@codemirror/view";
import { exampleName } from "@gridbook/feedback/report";
import { Player } from "@gridbook/widgets/player";
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../button";
import type { NotebookData } from "../cells";
import { GraderClient } from "../client";
import { createEditor } from "../code-editor";
import { lightLine } from "../lit-line";
import { Outcome } from "../outcome";
import { SavedText } from "../store";
import { LessonStorage } from "../work/storage";
import { ExampleRunner, type SavedBlock } from "./example-runner";
import type { PageExample } from "./examples";

interface Reading {
  storage: LessonStorage;
  grader: GraderClient;
  blocks: SavedBlock[];
}

let reading: Reading | undefined;

function openReading(data: NotebookData, examples: PageExample[]): Reading {
  const storage = new LessonStorage(data, window);
  for (const name of ["storage", "pageshow"]) addEventListener(name, () => storage.sync());
  const blocks = examples.map(({ key, text, language }) => ({
    saved: new SavedText(storage, key, text),
    language,
  }));
  return { storage, grader: new GraderClient(data), blocks };
}

/** `action` is that of the button which was pressed, if any was. */
export function mountExample(
  data: NotebookData,
  examples: PageExample[],
  index: number,
  action?: string,
): void {
  const { element } = examples[index];
  if (element.querySelector(".cell")) return;
  reading ??= openReading(data, examples);
  const runner = new ExampleRunner(reading.blocks.slice(0, index + 1), reading.grader);
  const cell = element.appendChild(document.createElement("div"));
  cell.className = "cell panel not-content";
  render(<ExampleView reading={reading} index={index} runner={runner} />, cell);

  // The button that was pressed is now hidden, and would take the focus with it.
  const heir = action === "run" ? "button.primary" : ".cm-content";
  if (action) cell.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
  if (action === "run") void runner.run();
}

interface Props {
  reading: Reading;
  index: number;
  runner: ExampleRunner;
}

function ExampleView(props: Props): JSX.Element {
  const { reading, index, runner } = props;
  const { saved } = reading.blocks[index];
  const name = exampleName(index);
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  useLayoutEffect(() => {
    const options = { label: `Code of ${name}`, saved, run: () => runner.run() };
    if (parent.current) view.current = createEditor(parent.current, options, lineNumbers());
  }, []);

  const stepping = runner.isCurrent.value ? runner.stepping.value : undefined;
  const at = stepping?.replay.steps[stepping.at].at;
  const litLine = at?.file === name ? at.line : 0;
  useLayoutEffect(() => view.current && lightLine(view.current, litLine), [litLine]);

  function closePlayer(): void {
    runner.stepping.value = undefined;
    parent.current?.closest(".cell")?.querySelector<HTMLElement>("[data-steps]")?.focus();
  }

  const stepIsIn = reading.blocks.find((_, each) => exampleName(each) === at?.file);
  return (
    <>
      <div class="bench">
        <div ref={parent} class="editing" />
        {stepping && (
          <div class="beside-code ruled">
            <Player
              {...stepping}
              lines={stepIsIn?.saved.text.value.split("\n") ?? []}
              onMove={(to) => (runner.stepping.value = { ...stepping, at: to })}
              onClose={closePlayer}
            />
          </div>
        )}
      </div>
      <div class="controls ruled">
        <Button label="Run" of={name} class="primary" action={() => runner.run()} />
        <Button label="Step through" of={name} data-steps="" action={() => runner.stepThrough()} />
        <PutBack saved={saved} name={name} />
        <span class="caption number">Example {index + 1}</span>
      </div>
      <Result {...props} />
    </>
  );
}

/** One button serves both ways, so that it keeps the focus. */
function PutBack({ saved, name }: { saved: SavedText; name: string }): JSX.Element {
  const [replaced, setReplaced] = useState<string>();
  const isOriginal = saved.text.value === saved.starter;
  const canUndo = isOriginal && replaced !== undefined;
  function press(): void {
    setReplaced(isOriginal ? undefined : saved.text.value);
    saved.write(canUndo ? replaced : saved.starter);
  }
  const label = canUndo ? "Undo" : "Put back";
  return (
    <Button
      label={label}
      of={name}
      class="quiet"
      aria-disabled={isOriginal && !canUndo}
      action={press}
    />
  );
}

function Result({ reading, runner }: Props): JSX.Element {
  const run = runner.lastRun.value;
  const isRunning = runner.isRunning.value;
  // Examples are mostly there to print, and their variables would crowd that out.
  const isPrintEnough = run && run.events.length > 0 && Boolean(run.values[0]?.label);
  return (
    <div class="outcome column" aria-live="polite" aria-busy={isRunning}>
      {reading.storage.isUnsaved.value && (
        <p class="says wrong">
          This browser cannot save your edits: its storage is full or switched off.
        </p>
      )}
      {runner.complaint.value && <p class="says wrong">{runner.complaint.value}</p>}
      {isRunning && !run && <p class="caption">Running…</p>}
      {!isRunning && run && !runner.isCurrent.value && (
        <p class="caption">
          This code, or an example above it, has been edited since. Run it again.
        </p>
      )}
      {run && <Outcome {...run} values={isPrintEnough ? [] : run.values} />}
    </div>
  );
}
