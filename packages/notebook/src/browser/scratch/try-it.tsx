// A function's scratch cell, where the student can call it with no grade at stake.
import { textOf } from "@gridbook/common";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../button";
import type { CellProps } from "../cell-props";
import { countLines, textOfFile } from "../cells";
import { type MountedEditor, useEditor } from "../editor";
import { Outcome } from "../outcome";
import type { ScratchRunner } from "./scratch-runner";

interface Props extends CellProps {
  scratchRunner: ScratchRunner;
}

/** It has no editor until it is first unfolded. */
export function TryIt(props: Props): JSX.Element {
  const { isOpen } = props.scratchRunner;
  const wasOpen = useRef(false);
  wasOpen.current ||= isOpen.value;
  return (
    <details
      class="try-it"
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>
        Try it{" "}
        <span class="caption">
          Call {props.cell.about.isFile ? "your functions" : props.cell.about.name} yourself. This
          is not graded.
        </span>
      </summary>
      {wasOpen.current && <Panel {...props} />}
    </details>
  );
}

function Panel(props: Props): JSX.Element {
  const { cell, scratchRunner } = props;
  const { parent, view, remark } = useScratchEditor(props);
  const run = scratchRunner.lastRun.value;
  const isRunning = scratchRunner.isRunning.value;
  const focusRequests = scratchRunner.focusRequests.value;
  const isOld = run && !scratchRunner.currentRun();

  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (focusRequests > 0) view.current?.focus();
  }, [focusRequests]);
  useEffect(() => {
    const hasFocus = outcome.current?.closest(".try-it")?.contains(document.activeElement);
    if (run && hasFocus) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [run, focusRequests]);

  return (
    <>
      <div ref={parent} />
      <div class="controls">
        <Button label="Try" of={cell.about.name} action={() => scratchRunner.run()} />
        <Button label="Step through" data-steps="" action={() => scratchRunner.stepThrough()} />
        {cell.scratch.text.value !== cell.scratch.starter && (
          <Button
            label="Back to the example"
            class="quiet"
            action={() => scratchRunner.backToExample()}
          />
        )}
      </div>
      {remark.value && remark.value !== textOf(run?.problem) && (
        <p class="remark caption wraps">{remark.value}</p>
      )}
      <div ref={outcome} class="outcome column" aria-live="polite" aria-busy={isRunning}>
        {isRunning && !run && <p class="caption">Running…</p>}
        {!isRunning && isOld && (
          <p class="caption">You have edited the code since. Try it again.</p>
        )}
        {run && <Outcome {...run} />}
      </div>
    </>
  );
}

function useScratchEditor({
  cell,
  notebook: { store },
  language,
  scratchRunner,
}: Props): MountedEditor {
  const { scratch, about } = cell;
  return useEditor(() => ({
    label: `Scratch code for ${about.name}`,
    saved: scratch,
    store,
    language,
    run: () => scratchRunner.run(),
    // The language service reads scratch code as a block at the end of its file.
    setting: computed(() => {
      const { source } = store.file.value;
      const above = textOfFile(source, about.file);
      const place = { file: about.file, offset: `${above}{\n`.length, line: countLines(above) };
      return { source, scratch: scratch.text.value, ...place };
    }),
    fault: computed(() => scratchRunner.currentRun()?.problem),
  }));
}
