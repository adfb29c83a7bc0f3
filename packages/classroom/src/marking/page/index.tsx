// The marking page: a student's code beside the rubric and the checks' results.
import "@gridbook/widgets/widgets.css";
import "../../pages/report.css";
import "./page.css";
import { effect } from "@preact/signals";
import { render, type JSX } from "preact";
import { Results } from "../../pages/results";
import { Code } from "./code";
import { commentOnWhole, Rubric } from "./rubric";
import {
  draft,
  hidesNames,
  labelOf,
  mine,
  move,
  open,
  session,
  shown,
  start,
  state,
  trouble,
  unsaved,
} from "./store";

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

const KEYS: Record<string, [does: string, action: () => unknown]> = {
  n: ["next unmarked", () => move(1, true)],
  "]": ["next", () => move(1)],
  "[": ["previous", () => move(-1)],
  r: ["rubric", () => focusOn(".item input:enabled")],
  c: ["code", () => focusOn('.line[tabindex="0"]')],
  w: ["comment on the whole", commentOnWhole],
  h: ["hide names", () => (hidesNames.value = !hidesNames.value)],
};

// A box for points takes no letters, so these work there too.
addEventListener("keydown", (event) => {
  const isTyping = (event.target as HTMLElement).closest(".editor, select");
  const isChord = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  if (isTyping || isChord || !shown.value || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key][1]();
});
addEventListener("beforeunload", (event) => {
  if (unsaved.value > 0 || draft.value?.text) event.preventDefault();
});

function Bar(): JSX.Element {
  const { title, marker, share } = session.value!;
  const done = new Set(state.value?.done);
  const count = mine.value.filter(({ id }) => done.has(id)).length;
  return (
    <header>
      <div class="controls">
        <h1>{title}</h1>
        <button onClick={() => move(-1)}>Previous</button>
        <select
          aria-label="Student"
          value={shown.value?.id}
          onChange={(event) => open(event.currentTarget.value)}
        >
          {mine.value.map(({ id }) => (
            <option key={id} value={id}>{`${labelOf(id)}${done.has(id) ? " ✓" : ""}`}</option>
          ))}
        </select>
        <button onClick={() => move(1)}>Next</button>
        <button
          class="primary"
          disabled={count === mine.value.length}
          onClick={() => move(1, true)}
        >
          Next unmarked
        </button>
        <label>
          <input type="checkbox" checked={hidesNames.value} onChange={() => KEYS.h[1]()} />
          Hide names
        </label>
        <span class="caption progress">
          {`${count} of ${mine.value.length} marked${share ? ` in share ${share}` : ""} · ${marker} · `}
          <span role="status">
            {trouble.value ? "Not saved" : unsaved.value > 0 ? "Saving…" : "Saved"}
          </span>
        </span>
      </div>
      <p class="caption keys">
        {Object.entries({ ...KEYS, "↑↓": ["line"], Enter: ["comment on it"] }).map(
          ([key, [does]]) => (
            <span>
              <kbd>{key}</kbd> {does}
            </span>
          ),
        )}
      </p>
      {trouble.value && (
        <p class="says wrong" role="alert">
          {trouble.value}
        </p>
      )}
    </header>
  );
}

function Page(): JSX.Element {
  if (!session.value) return <p>{trouble.value}</p>;
  const [work, faults] = [shown.value, state.value?.faults ?? []];
  return (
    <>
      <Bar />
      {faults.length > 0 && (
        <details class="hint">
          <summary>{`grade-class will stop at the marks until these are mended (${faults.length})`}</summary>
          {faults.map((fault) => (
            <p>{fault}</p>
          ))}
        </details>
      )}
      {mine.value.length === 0 && <p>Nobody is in this share.</p>}
      {work && (
        <main key={work.id} data-student={hidesNames.value ? undefined : work.id}>
          <Code />
          <div class="side">
            <Rubric />
            <h2>{`The checks gave ${work.report.score} of ${work.report.maxScore}`}</h2>
            <Results report={work.report} />
          </div>
        </main>
      )}
    </>
  );
}

render(<Page />, document.body);
effect(() => {
  if (shown.value) scrollTo(0, 0);
});
void start();
