import { plural } from "@gridbook/common";
import { Listing } from "@gridbook/widgets";
import { diffArrays } from "diff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button";
import { totalOf } from "../cells";
import { showModal } from "../modal";
import { data } from "../store";
import { restore, textIn, timeOf } from "../work/actions";
import type { Entries } from "../work/storage";
import { bestOf, BOUND, type Version } from "./bound";
import { currentWork, DEFAULTS, titleOf, versions } from "./versions";

export function showHistory(): void {
  showModal("History", "history", (close) => <History close={close} />);
}

/** An earlier text, with the lines that only it has, and those that only today's has. */
function Comparison({ then, now }: { then: string; now: string }): JSX.Element {
  const lines = diffArrays(then.split("\n"), now.split("\n")).flatMap(({ value, added, removed }) =>
    value.map((text) => ({ text: text || " ", kind: added ? "now" : removed ? "then" : "" })),
  );
  return <Listing lines={lines} />;
}

function History({ close }: { close: () => void }): JSX.Element {
  const all = versions.value;
  const now = { ...DEFAULTS, ...currentWork() };
  const keysOf = (work: Entries): string[] =>
    Object.keys({ ...now, ...work }).filter((key) => key !== "layout");
  const changedIn = ({ work }: Version): string[] =>
    keysOf(work).filter((key) => (work[key] ?? DEFAULTS[key]) !== now[key]);
  const [chosen, choose] = useState(() => all.find((each) => changedIn(each).length > 0) ?? all[0]);
  const [isWhole, setWhole] = useState(false);
  const then = (key: string): string => textIn(chosen, key);

  function bringBack(keys: string[]): Promise<void> {
    close();
    return restore(chosen, keys);
  }

  const changed = chosen ? changedIn(chosen) : [];
  const shown = isWhole ? keysOf(chosen.work).filter((key) => key in chosen.work) : changed;
  return (
    <>
      {chosen ? (
        <>
          <ul class="bare" aria-label="Versions">
            {all.map((version) => (
              <li key={version.time}>
                <button
                  type="button"
                  aria-current={version.time === chosen.time}
                  onClick={() => choose(version)}
                >
                  <span>{timeOf(version)}</span>
                  <b>{version.score !== undefined && `${version.score}/${totalOf(data.cells)}`}</b>
                  <small class="caption wraps">
                    {version.reason}
                    {version === bestOf(all) && <em> · your best</em>}
                  </small>
                </button>
              </li>
            ))}
          </ul>
          <section class="column" aria-label="The chosen version" tabIndex={0}>
            <div class="controls">
              <p>
                {changed.length > 0
                  ? `It differs from your work now in ${plural(changed.length, "cell")}.`
                  : "This is your work as it is now."}
              </p>
              <label>
                <input type="checkbox" checked={isWhole} onChange={() => setWhole(!isWhole)} />
                Show it whole
              </label>
              {changed.length > 0 && (
                <Button
                  label="Restore"
                  class="primary"
                  action={() => bringBack([...changed, "layout"])}
                />
              )}
            </div>
            {shown.map((key) => (
              <div class="comparison">
                <div class="controls">
                  <h3 class="wraps">{titleOf(key)}</h3>
                  {changed.length > 1 && changed.includes(key) && key in DEFAULTS && (
                    <Button
                      label="Restore only this"
                      aria-label={`Restore only ${titleOf(key)}`}
                      action={() => bringBack([key])}
                    />
                  )}
                </div>
                <Comparison then={then(key)} now={isWhole ? then(key) : (now[key] ?? "")} />
              </div>
            ))}
          </section>
        </>
      ) : (
        <p class="empty">Nothing yet. A version is kept each time you press Run, Reset or Open.</p>
      )}
      <footer class="caption ruled">
        This browser keeps your last {BOUND.runs} Runs, your best, and whatever Reset, Open, Restore
        or Undo replaced. If its storage fills up, old versions make room for your code.
      </footer>
    </>
  );
}
