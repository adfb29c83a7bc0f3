import { textOf } from "@gridbook/common";
import { ProblemView } from "@gridbook/widgets";
import { DrawingView } from "@gridbook/widgets/drawing";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../button";
import { countLines, textOfFile } from "../cells";
import { useEditor } from "../editor";
import { announce, replace } from "../history/undo";
import { file, isCurrent, type Cell } from "../store";
import { panels, stepThroughTrial, tryOut, type Trial } from "./scratch-runner";

/** A function's scratch cell. It has no editor until it is first unfolded. */
export function TryIt({ cell }: { cell: Cell }): JSX.Element {
  const { isOpen } = panels[cell.index];
  const wasOpen = useRef(false);
  wasOpen.current ||= isOpen.value;
  return (
    <details
      class="try-it"
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>
        Try it <span class="caption">Call {cell.about.name} yourself. This is not graded.</span>
      </summary>
      {wasOpen.current && <Panel cell={cell} />}
    </details>
  );
}

function startOver({ scratch, about }: Cell): Promise<void> {
  replace({ [scratch.key]: scratch.starter }, `resetting Try it under ${about.name}`);
  return announce(`The example of ${about.name} is back in Try it.`);
}

function Panel({ cell }: { cell: Cell }): JSX.Element {
  const { scratch, about } = cell;
  const { isRunning, trial, summons } = panels[cell.index];
  const { parent, view, remark } = useEditor(() => ({
    label: `Scratch code for ${about.name}`,
    sheet: scratch,
    setting: computed(() => {
      const { source } = file.value;
      const above = textOfFile(source, about.file);
      const place = { file: about.file, offset: `${above}{\n`.length, line: countLines(above) };
      return { source, scratch: scratch.text.value, ...place };
    }),
    run: () => tryOut(cell),
    fault: computed(() => (isCurrent(cell, trial.value) ? trial.value!.problem : undefined)),
  }));

  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => void (summons.value > 0 && view.current!.focus()), [summons.value]);
  useEffect(() => {
    if (outcome.current!.closest(".try-it")!.contains(document.activeElement) && trial.value)
      outcome.current!.scrollIntoView({ block: "nearest" });
  }, [trial.value, summons.value]);

  const isOld = trial.value && !isCurrent(cell, trial.value);
  return (
    <>
      <div ref={parent} />
      <div class="controls">
        <Button label="Try" of={about.name} action={() => tryOut(cell)} />
        <Button label="Step through" data-steps="" action={() => stepThroughTrial(cell)} />
        {scratch.text.value !== scratch.starter && (
          <Button label="Back to the example" class="quiet" action={() => startOver(cell)} />
        )}
      </div>
      {remark.value && remark.value !== textOf(trial.value?.problem) && (
        <p class="remark caption wraps">{remark.value}</p>
      )}
      <div ref={outcome} class="outcome column" aria-live="polite" aria-busy={isRunning.value}>
        {isRunning.value
          ? !trial.value && <p class="caption">Running…</p>
          : isOld && <p class="caption">You have edited the code since. Try it again.</p>}
        {trial.value && <TrialView {...trial.value} />}
      </div>
    </>
  );
}

function TrialView({ events, values, problem }: Trial): JSX.Element {
  return (
    <>
      {events.length > 0 && (
        <figure class="printed">
          <figcaption class="caption">Printed</figcaption>
          <pre class="paper" tabIndex={0}>
            {events.map(([kind, text]) => (kind === "typed" ? <kbd>{`${text}⏎\n`}</kbd> : text))}
          </pre>
        </figure>
      )}
      {problem && <ProblemView {...problem} />}
      {values.length > 0 && (
        <figure class="value">
          <figcaption class="caption">
            {values[0].label
              ? "The last line gives undefined. The variables afterwards:"
              : "The last line gives"}
          </figcaption>
          <div class="pictures">
            {values.map((value) => (
              <DrawingView {...value} isOpen />
            ))}
          </div>
        </figure>
      )}
      {!problem && values.length === 0 && <p class="caption">The last line gives undefined.</p>}
    </>
  );
}
