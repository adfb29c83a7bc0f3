// What came of a cell's last Run.
import { textOf } from "@gridbook/common";
import { canReplay, type CheckResult } from "@gridbook/feedback/report";
import { Checks, ProblemView, Prose } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import type { CellProps } from "./cell-props";
import type { CellResult } from "./cell-result";
import { cellElement } from "./elements";
import { Rows } from "./rows";
import type { ScratchRunner } from "./scratch/scratch-runner";

interface Props extends CellProps {
  result?: CellResult;
  /** Whether this cell's text has changed since that Run. */
  isEdited: boolean;
  isReplaying: boolean;
  /** The editor's first complaint. */
  remark?: string;
  scratchRunner: ScratchRunner;
}

export function ResultView(props: Props): JSX.Element {
  const { cell, notebook, result, isEdited, isReplaying } = props;
  const { store, runner } = notebook;
  const isAsked = runner.asked.value === cell;
  const isRunning = isAsked && runner.isBusy.value;
  const isOld = result && !isRunning && result.snapshot.source !== store.file.value.source;
  const remark = props.remark === textOf(result?.problem) ? undefined : props.remark;
  // In a whole file, the editor's complaint may be about any other function than the one that failed.
  const joinsFailure =
    !isEdited && !cell.about.isFile && result?.checks?.some(({ failure }) => failure);

  const verdict = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const hasFocus = cellElement(cell.about.name)?.contains(document.activeElement);
    if (isAsked && hasFocus && !isReplaying) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked, isRunning]);

  const firstFailed = result?.checks?.find(({ failure }) => failure);
  const renderChecks = (checks: CheckResult[]): JSX.Element => (
    <Checks
      checks={checks}
      tests={result?.tests}
      seeking={result?.seeking}
      remark={joinsFailure && firstFailed && checks.includes(firstFailed) ? remark : undefined}
      actionsFor={(check) => canReplay(check) && buttonsFor(check, props)}
    />
  );

  return (
    <div class={`results column ${isOld ? "old" : ""}`}>
      <p ref={verdict} class="verdict" aria-live={isAsked ? "polite" : "off"}>
        {isRunning ? "Running…" : textOf(result?.verdict)}
        {isOld && !isEdited && <small> out of date</small>}
      </p>
      {isOld && isEdited && <p class="caption">You have edited the code since. Run it again.</p>}
      {remark && !joinsFailure && <p class="remark caption wraps">{remark}</p>}
      {result?.printed && (
        <figure class="printed">
          <figcaption class="caption">Printed as the file loaded</figcaption>
          <pre class="paper" tabIndex={0}>
            {result.printed}
          </pre>
        </figure>
      )}
      {result?.problem && <ProblemView {...result.problem} />}
      {result?.checks &&
        (result.rows && result.rows.length > 1 ? (
          <Rows rows={result.rows} checks={result.checks} renderChecks={renderChecks} />
        ) : (
          renderChecks(result.checks)
        ))}
      {result?.notes?.map((note) => (
        <p class="caption">
          Note: <Prose words={note.words} />
        </p>
      ))}
    </div>
  );
}

function buttonsFor(
  { id, failure }: CheckResult,
  { cell, stepper, scratchRunner }: Props,
): JSX.Element {
  return (
    <div class="controls">
      <Button label="Step through" data-steps={id} action={() => stepper.stepThrough(cell, id)} />
      {failure?.call && !failure.page && !cell.about.isScript && !cell.about.isText && (
        <Button label="Try this call" action={() => scratchRunner.tryCall(id)} />
      )}
    </div>
  );
}
