// The box in which a comment is written or edited.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudentProps } from "./props";
import type { Draft } from "./store";

const MAX_SUGGESTED = 6;

interface Props extends StudentProps {
  draft: Draft;
}

export function CommentEditor({ store, shown, draft }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useBorrowedFocus(box);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") store.cancelDraft();
    // An input method uses Enter to accept the characters that it has composed.
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter || event.target !== box.current) return;
    event.preventDefault();
    void store.finishDraft();
  }

  return (
    <div class="said editor" onKeyDown={onKeyDown}>
      <textarea
        ref={box}
        aria-label="Comment"
        rows={2}
        value={draft.text}
        onInput={(event) => store.typeDraft(event.currentTarget.value)}
      />
      {!draft.editing && <Suggestions store={store} shown={shown} draft={draft} />}
      <Buttons store={store} shown={shown} draft={draft} />
    </div>
  );
}

/** Takes the focus, and gives it back when the box closes, so that the keys go on working. */
function useBorrowedFocus(box: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    box.current?.focus();
    return () => {
      const currentLine = document.querySelector<HTMLElement>('.line[tabindex="0"]');
      const target = opener.isConnected ? opener : currentLine;
      target?.focus({ preventScroll: true });
    };
  }, []);
}

/** The earlier comments that have every word typed so far. */
function Suggestions({ store, shown, draft }: Props): JSX.Element | null {
  const words = draft.text.toLowerCase().split(/\s+/);
  const matching = shown.saved.usedComments.filter(({ text }) =>
    words.every((word) => text.toLowerCase().includes(word)),
  );
  if (matching.length === 0) return null;

  function choose(text: string): void {
    store.typeDraft(text);
    void store.finishDraft();
  }

  return (
    <div class="earlier" role="group" aria-label="Earlier comments">
      {matching.slice(0, MAX_SUGGESTED).map(({ text, count }) => (
        <button onClick={() => choose(text)}>
          {text} <small class="caption">× {count}</small>
        </button>
      ))}
    </div>
  );
}

function Buttons({ store, shown, draft }: Props): JSX.Element {
  const { editing } = draft;
  const uses = shown.saved.usedComments.find(({ text }) => text === editing?.text)?.count ?? 1;
  const isOwn = editing?.marker === store.overview.marker;
  const isEmptied = editing !== undefined && !draft.text.trim();
  const saveLabel = uses > 1 ? `Save in all ${uses} places` : "Save";
  return (
    <div class="controls">
      <button class="primary" onClick={() => store.finishDraft()}>
        {isEmptied ? "Remove it here" : saveLabel}
      </button>
      {uses > 1 && isOwn && !isEmptied && (
        <button onClick={() => store.finishDraft(true)}>Only here</button>
      )}
      <button onClick={() => store.cancelDraft()}>Cancel</button>
      <small class="caption">Enter saves. Shift+Enter starts a line.</small>
    </div>
  );
}
