// The student's files. Every line is a button that opens a comment, and all share one tab stop.
import { listed, printable, type Words } from "@gridbook/common";
import { Prose } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isImage } from "../../pages/images";
import { linesOf, MAX_LINES } from "../../pages/listing";
import { type Remarks, remarksByLine } from "../../pages/remarks";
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

/** With more attachments than this, each starts folded. */
const MAX_UNFOLDED = 5;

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

  function renderLine(
    contents: string | JSX.Element,
    place: CommentPlace,
    remarksHere: Words[] = [],
  ): JSX.Element {
    return (
      <>
        <button
          class={remarksHere.length > 0 ? "line noted" : "line"}
          data-line={place.line}
          tabIndex={isAt(tabStop, place) ? 0 : -1}
          onFocus={() => setTabStop(place)}
          onClick={() => store.startDraft(place)}
        >
          {contents}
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

  function renderFile(file: string, text: string, remarksInFile?: Remarks): JSX.Element {
    if (isImage(file, text)) {
      const image = <img src={text} alt={file} />;
      return <div class="code picture-file">{renderLine(image, { id, file, line: 1 })}</div>;
    }
    const lines = linesOf(text);
    return (
      <div class="code">
        {lines.slice(0, MAX_LINES).map((each, index) => {
          const line = index + 1;
          const shownText = printable(each.replaceAll("\t", "    ")) || " ";
          return renderLine(shownText, { id, file, line }, remarksInFile?.get(line));
        })}
        {lines.length > MAX_LINES && <p>The rest is left out.</p>}
      </div>
    );
  }

  const attachments = Object.entries(work.attachments);
  const isUnfolded = (file: string): boolean =>
    attachments.length <= MAX_UNFOLDED || commented.some((each) => each.file === file);
  return (
    <section aria-label="Code" onKeyDown={moveFocus}>
      {names.map((file, index) => (
        <>
          <h2>{file}</h2>
          {renderFile(file, work.files[file], remarks[index])}
        </>
      ))}
      {attachments.map(([file, text]) => (
        <details class="attachment" open={isUnfolded(file)}>
          <summary>
            <h2>{printable(file)}</h2> <span class="caption">also handed in</span>
          </summary>
          {renderFile(file, text)}
        </details>
      ))}
      {work.unshown.length > 0 && (
        <p class="hint">
          Also handed in, and only in the download: {printable(listed(work.unshown))}.
        </p>
      )}
    </section>
  );
}

function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const lines = [...event.currentTarget.querySelectorAll<HTMLElement>(".line")].filter(
    (line) => !line.closest("details:not([open])"),
  );
  const current = lines.indexOf(event.target as HTMLElement);
  const step = STEPS.get(event.key);
  if (current < 0 || !step) return;
  event.preventDefault();
  const next = Math.max(0, Math.min(current + step, lines.length - 1));
  lines[next].focus();
}
