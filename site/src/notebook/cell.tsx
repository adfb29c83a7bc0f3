import { textOf } from "@gridbook/common";
import { canReplay, type CheckResult } from "@gridbook/grader/report";
import { Checks, ProblemView, Prose } from "@gridbook/widgets";
import { computed, useComputed } from "@preact/signals";
import { render, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { CellPlayer } from "./cell-player";
import { isTop } from "./cells";
import { ask } from "./client";
import { useEditor } from "./editor";
import { followLines } from "./follow-lines";
import { format } from "./language/extensions";
import { asked, isBusy, results, run } from "./runner";
import { tryCall } from "./scratch/scratch-runner";
import { TryIt } from "./scratch/try-it";
import { litLine, stepping, stepThrough } from "./stepping";
import { cells, file, type Cell } from "./store";
import { Visit } from "./other-code";
import { reset } from "./work/actions";

/** Turns each cell's placeholder into an editor, and starts the grader ahead of the first Run. */
export function mountCells(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-cell]")) {
    const cell = cells.find(({ about }) => about.name === element.dataset.cell)!;
    // The placeholder stays for printing, since an editor draws only what is near the screen.
    render(<CellView cell={cell} />, element.appendChild(document.createElement("div")));
  }
  ask(file.value, "parse").catch(() => undefined);
}

function CellView({ cell }: { cell: Cell }): JSX.Element {
  const { about, code, index } = cell;
  const shown = useComputed(() => {
    const result = results[index].value;
    return result && followLines(result, result.snapshot.source, file.value.source);
  });
  const isEdited = useComputed(() => shown.value?.snapshot.texts[index] !== code.text.value);
  const { parent, view, remark } = useEditor(() => ({
    label: `Code for ${about.name}`,
    sheet: code,
    setting: computed(() => ({ source: file.value.source, ...file.value.places[index] })),
    lit: computed(() =>
      litLine.value?.cell === cell && litLine.value.file === about.file ? litLine.value : undefined,
    ),
    run: () => run(cell),
    fault: computed(() => {
      const { problem, checks } = (!isEdited.value && shown.value) || {};
      return problem ?? checks?.find(({ failure }) => failure?.excerpt)?.failure;
    }),
  }));
  const result = shown.value;
  const isAsked = asked.value === cell;
  const isRunning = isAsked && isBusy.value;
  const isOld = result && !isRunning && result.snapshot.source !== file.value.source;
  const objection = remark.value === textOf(result?.problem) ? undefined : remark.value;
  const hasFailure = !isEdited.value && result?.checks?.some(({ failure }) => failure);
  const open = useComputed(() => stepping.value?.cell === cell && stepping.value).value;

  const verdict = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const hasFocus = parent.current!.closest("[data-cell]")!.contains(document.activeElement);
    if (isAsked && hasFocus && !open) verdict.current!.scrollIntoView({ block: "nearest" });
  }, [isAsked, isRunning]);

  const actionsFor = (check: CheckResult): JSX.Element | false =>
    canReplay(check) && (
      <div class="controls">
        <Button
          label="Step through"
          data-steps={check.id}
          action={() => stepThrough(cell, check.id)}
        />
        {check.failure!.call && !about.isScript && (
          <Button label="Try this call" action={() => tryCall(cell, check.id)} />
        )}
      </div>
    );

  return (
    <>
      <div class="bench">
        <div ref={parent} class="editing" />
        {open && <Visit cell={cell} />}
        {open && <CellPlayer key={open.check?.id} open={open} />}
      </div>
      <div class="controls ruled">
        <Button label="Run" of={about.name} class="primary" action={() => run(cell)} />
        <span class="keys caption">Ctrl/⌘+Enter runs. Esc, then Tab, leaves.</span>
        <Button label="Format" of={about.name} class="quiet" action={() => format(view.current!)} />
        <Button
          label="Reset"
          of={about.name}
          class="quiet"
          aria-disabled={code.text.value === code.starter}
          action={() => reset(cell)}
        />
      </div>
      <div class={`results column ${isOld ? "old" : ""}`}>
        <p ref={verdict} class="verdict" aria-live={isAsked ? "polite" : "off"}>
          {isRunning ? "Running…" : textOf(result?.verdict)}
          {isOld && !isEdited.value && <small> out of date</small>}
        </p>
        {isOld && isEdited.value && (
          <p class="caption">You have edited the code since. Run it again.</p>
        )}
        {objection && !hasFailure && <p class="remark caption wraps">{objection}</p>}
        {result?.printed && (
          <figure class="printed">
            <figcaption class="caption">Printed as the file loaded</figcaption>
            <pre class="paper" tabIndex={0}>
              {result.printed}
            </pre>
          </figure>
        )}
        {result?.problem && <ProblemView {...result.problem} />}
        {result?.checks && (
          <Checks
            checks={result.checks}
            tests={result.tests}
            seeking={result.seeking}
            remark={hasFailure ? objection : undefined}
            actionsFor={actionsFor}
          />
        )}
        {result?.notes?.map((note) => (
          <p class="caption">
            Note: <Prose words={note.words} />
          </p>
        ))}
      </div>
      {!isTop(about) && !about.isScript && <TryIt cell={cell} />}
    </>
  );
}
