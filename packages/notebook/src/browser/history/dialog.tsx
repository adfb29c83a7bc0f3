// The History dialog: the earlier versions, and how the chosen one differs from today's work.
import { plural } from "@gridbook/common";
import { Listing } from "@gridbook/widgets";
import { type ArrayChange, diffArrays } from "diff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button";
import { totalOf } from "../cells";
import { showModal } from "../modal";
import type { Notebook } from "../notebook";
import { restore } from "../work/actions";
import { bestOf, BOUND, type Version } from "./bound";
import { timeOf, titleOf, type VersionHistory } from "./versions";

interface Props {
  notebook: Notebook;
  close: () => void;
}

export function showHistory(notebook: Notebook): void {
  showModal("History", "history", (close) => <History notebook={notebook} close={close} />);
}

function History({ notebook, close }: Props): JSX.Element {
  const { history } = notebook;
  const versions = history.versions.value;
  const [chosen, choose] = useState(
    () => versions.find((each) => changedKeysOf(each, history).length > 0) ?? versions.at(0),
  );
  return (
    <>
      {chosen ? (
        <>
          <VersionList notebook={notebook} chosen={chosen} choose={choose} />
          <ChosenVersion notebook={notebook} close={close} version={chosen} />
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

/** In the order of the page. The layout is left out, since it is no text of the student's. */
function keysOf({ work }: Version, history: VersionHistory): string[] {
  return Object.keys({ ...history.currentTexts(), ...work }).filter((key) => key !== "layout");
}

function changedKeysOf(version: Version, history: VersionHistory): string[] {
  const now = history.currentTexts();
  const then = { ...history.defaults, ...version.work };
  return keysOf(version, history).filter((key) => then[key] !== now[key]);
}

interface ListProps {
  notebook: Notebook;
  chosen: Version;
  choose: (version: Version) => void;
}

function VersionList({ notebook: { data, history }, chosen, choose }: ListProps): JSX.Element {
  const versions = history.versions.value;
  const best = bestOf(versions);
  return (
    <ul class="bare" aria-label="Versions">
      {versions.map((version) => (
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
              {version === best && <em> · your best</em>}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

function ChosenVersion({ notebook, close, version }: Props & { version: Version }): JSX.Element {
  const { history } = notebook;
  const [isWhole, setWhole] = useState(false);
  const now = history.currentTexts();
  const changed = changedKeysOf(version, history);
  const shown = isWhole ? keysOf(version, history).filter((key) => key in version.work) : changed;

  function bringBack(keys: string[]): Promise<void> {
    close();
    return restore(notebook, version, keys);
  }

  function renderText(key: string): JSX.Element {
    const then = history.textIn(version, key);
    const canRestoreAlone = changed.length > 1 && changed.includes(key) && key in history.defaults;
    return (
      <div class="comparison">
        <div class="controls">
          <h3 class="wraps">{titleOf(key)}</h3>
          {canRestoreAlone && (
            <Button
              label="Restore only this"
              aria-label={`Restore only ${titleOf(key)}`}
              action={() => bringBack([key])}
            />
          )}
        </div>
        <Comparison then={then} now={isWhole ? then : (now[key] ?? "")} />
      </div>
    );
  }

  return (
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
      {shown.map(renderText)}
    </section>
  );
}

/** An earlier text, with the lines that only it has, and those that only today's has. */
function Comparison({ then, now }: { then: string; now: string }): JSX.Element {
  const changes = diffArrays(then.split("\n"), now.split("\n"));
  const lines = changes.flatMap((change) =>
    change.value.map((text) => ({ text: text || " ", kind: sideOf(change) })),
  );
  return <Listing lines={lines} />;
}

function sideOf({ added, removed }: ArrayChange<string>): string {
  if (added) return "now";
  return removed ? "then" : "";
}
