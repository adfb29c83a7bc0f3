// The student's files. Every line is a button that opens a comment, and all share one tab stop.
import { printable, type Words } from "@gridbook/common";
import { Prose } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { linesOf, MAX_LINES } from "../../pages/listing";
import { remarksByLine } from "../../pages/remarks";
import type { CommentPlace } from "../protocol";
import { Comments } from "./comments";
import type { StudentProps } from "./props";
import { isAt } from "./store";

/** How many lines each key moves the focus. */
const STEPS = new Map([
  ["ArrowDown", 1],
  ["j", 1],
  ["ArrowUp", -1],
  ["k", -1],
  ["PageDown", 20],
  ["PageUp", -20],
]);

export function Code({ store, shown }: StudentProps): JSX.Element {
  const { id, work, saved } = shown;
  const names = Object.keys(work.files);
  const [tabStop, setTabStop] = useState<CommentPlace>({ id, file: names[0], line: 1 });
  const remarks = useMemo(() => names.map((name) => remarksByLine(work.report, name)), [work]);

  // A file may have thousands of lines, so only those with something under them get `Comments`.
  const commented: Omit<CommentPlace, "id">[] = [
    ...saved.marked.comments,
    ...store.removed.value.map(({ comment }) => comment),
  ];
  if (store.draft.value) commented.push(store.draft.value.place);

  function renderLine(text: string, place: CommentPlace, remarksHere: Words[] = []): JSX.Element {
    return (
      <>
        <button
          class={remarksHere.length > 0 ? "line noted" : "line"}
          data-line={place.line}
          tabIndex={isAt(tabStop, place) ? 0 : -1}
          onFocus={() => setTabStop(place)}
          onClick={() => store.startDraft(place)}
        >
          {printable(text.replaceAll("\t", "    ")) || " "}
        </button>
        {remarksHere.map((words) => (
          <p>
            <Prose words={words} />
          </p>
        ))}
        {commented.some((each) => isAt(each, place)) && (
          <Comments store={store} shown={shown} place={place} />
        )}
      </>
    );
  }

  return (
    <section aria-label="Code" onKeyDown={moveFocus}>
      {names.map((file, fileIndex) => (
        <>
          <h2>{file}</h2>
          <div class="code">
            {linesOf(work.files[file])
              .slice(0, MAX_LINES)
              .map((text, index) => {
                const line = index + 1;
                return renderLine(text, { id, file, line }, remarks[fileIndex].get(line));
              })}
          </div>
        </>
      ))}
    </section>
  );
}

function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const lines = [...event.currentTarget.querySelectorAll<HTMLElement>(".line")];
  const current = lines.indexOf(event.target as HTMLElement);
  const step = STEPS.get(event.key);
  if (current < 0 || !step) return;
  event.preventDefault();
  const next = Math.max(0, Math.min(current + step, lines.length - 1));
  lines[next].focus();
}
