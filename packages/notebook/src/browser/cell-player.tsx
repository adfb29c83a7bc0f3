// The player, in the cell whose check or scratch code it replays.
import { textOf } from "@gridbook/common";
import { Player } from "@gridbook/widgets/player";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CellProps } from "./cell-props";
import { textOfFile } from "./cells";
import { cellElement } from "./elements";
import type { OpenReplay } from "./stepping";

export function CellPlayer(props: CellProps & { open: OpenReplay }): JSX.Element {
  const { cell, notebook, stepper, open } = props;
  const { check, scratch = "", source, entersHelpers, replay, at } = open;
  const isOutOfDate = !notebook.store.isCurrent(cell, open);
  const hasHelpers = entersHelpers || replay.steppedOver.length > 0;
  const file = textOfFile(source, replay.steps[at].at.file);
  useLayoutEffect(() => void cellElement(cell.about.name)?.scrollIntoView({ block: "start" }), []);

  function close(): void {
    stepper.close();
    focusOnOpener(open);
  }

  return (
    <div class="beside-code ruled">
      <Player
        replay={replay}
        lines={`${file}\n${scratch}`.split("\n")}
        at={at}
        onMove={(to) => (stepper.open.value = { ...open, at: to })}
        onClose={close}
        isUnsure={check?.suspect?.isSure === false}
        notice={
          isOutOfDate && (
            <p class="hint" role="status">
              You have edited the code, so these steps are out of date. Run it again.
            </p>
          )
        }
      >
        <Ending open={open} />
        {check && hasHelpers && !isOutOfDate && (
          <div class="controls">
            <label>
              <input
                type="checkbox"
                checked={entersHelpers}
                onChange={() => stepper.stepThrough(cell, check.id, !entersHelpers)}
              />
              Step into helpers that pass{!entersHelpers && `: ${replay.steppedOver.join(", ")}`}
            </label>
          </div>
        )}
      </Player>
    </div>
  );
}

/** A wrong result is worth having in mind all along. An error belongs to the step that it ended. */
function Ending({ open: { check, replay, at } }: { open: OpenReplay }): JSX.Element | null {
  const { kind, call = "" } = check?.failure ?? {};
  const isLastStep = at === replay.steps.length - 1;
  const isShown = kind === "cells" || kind === "value" || (kind === "error" && isLastStep);
  if (!isShown) return null;

  // The "It" of a message is the failure's call, which may not be the one that is replayed.
  const message = textOf(check?.message);
  const needsCall = call !== replay.call && !message.includes(call);
  return (
    <p class="caption">
      <strong>In the end:</strong>{" "}
      {needsCall && (
        <>
          <code>{call}</code>.{" "}
        </>
      )}
      {message}
    </p>
  );
}

/** A player that closes would take the focus with it. */
function focusOnOpener({ cell, check }: OpenReplay): void {
  const element = cellElement(cell.about.name);
  const button = element?.querySelector<HTMLElement>(
    `[data-steps="${CSS.escape(check?.id ?? "")}"]`,
  );
  // The check may have no button any more.
  const opener = button ?? element?.querySelector<HTMLElement>(".cm-content");
  if (!opener) return;
  opener.closest("details")?.setAttribute("open", "");
  opener.focus({ preventScroll: true });
  // Only once the player has gone is it known where the button is.
  requestAnimationFrame(() => opener.scrollIntoView({ block: "center" }));
}
