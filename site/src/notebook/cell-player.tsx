import { textOf } from "@gridbook/common";
import { Player } from "@gridbook/widgets/player";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textOfFile } from "./cells";
import { stepping, stepThrough, type Stepping } from "./stepping";
import { isCurrent } from "./store";

/** The player, in the cell whose check or scratch code it replays. */
export function CellPlayer({ open }: { open: Stepping }): JSX.Element {
  const { cell, check, scratch = "", source, entersHelpers, replay, at } = open;
  const isOutOfDate = !isCurrent(cell, open);
  // A wrong result is worth having in mind all along. An error belongs to the step that it ended.
  const isLast = at === replay.steps.length - 1;
  const endings = ["cells", "value", ...(isLast ? ["error"] : [])];
  // The "It" of a message is the failure's call, which may not be the one that is replayed.
  const { call = "" } = check?.failure ?? {};
  const isOfAnother = call !== replay.call && !textOf(check?.message).includes(call);
  const box = useRef<HTMLDivElement>(null);
  const element = (): Element => box.current!.closest("[data-cell]")!;
  useLayoutEffect(() => element().scrollIntoView({ block: "start" }), []);

  /** The player would take the focus with it. */
  function close(): void {
    stepping.value = undefined;
    const selector = `[data-steps="${CSS.escape(check?.id ?? "")}"]`;
    // The check may have no button any more.
    const opener =
      element().querySelector<HTMLElement>(selector) ??
      element().querySelector<HTMLElement>(".cm-content")!;
    opener.closest("details")?.setAttribute("open", "");
    opener.focus({ preventScroll: true });
    // Only once the player has gone is it known where the button is.
    requestAnimationFrame(() => opener.scrollIntoView({ block: "center" }));
  }

  return (
    <div ref={box} class="beside-code ruled">
      <Player
        replay={replay}
        lines={`${textOfFile(source, replay.steps[at].at.file)}\n${scratch}`.split("\n")}
        at={at}
        onMove={(to) => (stepping.value = { ...open, at: to })}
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
        {check && endings.includes(check.failure!.kind) && (
          <p class="caption">
            <strong>In the end:</strong>{" "}
            {isOfAnother && (
              <>
                <code>{call}</code>.{" "}
              </>
            )}
            {textOf(check.message)}
          </p>
        )}
        {check && (entersHelpers || replay.steppedOver.length > 0) && !isOutOfDate && (
          <div class="controls">
            <label>
              <input
                type="checkbox"
                checked={entersHelpers}
                onChange={() => stepThrough(cell, check.id, !entersHelpers)}
              />
              Step into helpers that pass{!entersHelpers && `: ${replay.steppedOver.join(", ")}`}
            </label>
          </div>
        )}
      </Player>
    </div>
  );
}
