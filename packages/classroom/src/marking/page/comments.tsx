// The comments at one place, the box to write one in, and the offer to make it for others too.
import { plural } from "@gridbook/common";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Comment } from "../../marks/marked";
import type { Offer, Place } from "../protocol";
import { draft, finishDraft, labelOf, offer, offered, save, session, state } from "./store";

const MAX_SUGGESTED = 6;

export const isAt = (
  a: Omit<Place, "id"> | undefined,
  { file, line }: Omit<Place, "id">,
): boolean => a !== undefined && a.file === file && a.line === line;

export function Comments({ place }: { place: Place }): JSX.Element {
  const isNew = isAt(draft.value, place) && !draft.value!.key;
  return (
    <>
      {state
        .value!.marked.comments.filter((comment) => isAt(comment, place))
        .map((comment) =>
          draft.value?.key === comment.key ? <Editor /> : <Said {...{ comment, place }} />,
        )}
      {isNew && <Editor />}
      {isAt(offered.value, place) && <Offers key={offered.value!.text} />}
    </>
  );
}

function Said({ comment, place }: { comment: Comment; place: Place }): JSX.Element {
  const { key, text, marker, item, formerPlace } = comment;
  const isOwn = marker === session.value!.marker;
  const edit = async (): Promise<void> => {
    if (await finishDraft()) draft.value = { ...place, key, text, from: text };
  };
  return (
    <div class="said">
      {(item ?? formerPlace) && <small class="caption">{item ?? `On ${formerPlace}`}</small>}
      <p>{text}</p>
      <div class="controls">
        <small class="caption">{isOwn ? "You" : marker}</small>
        <button onClick={edit}>Edit</button>
        {place.line && <button onClick={() => offer(place, text)}>Same for others…</button>}
        {isOwn && <button onClick={() => save({ kind: "remove", key })}>Remove</button>}
      </div>
    </div>
  );
}

function Editor(): JSX.Element {
  const { text, from, key } = draft.value!;
  const { bank, marked } = state.value!;
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement;
    box.current!.focus();
    return (): void =>
      (opener.isConnected
        ? opener
        : document.querySelector<HTMLElement>('.line[tabindex="0"]')
      )?.focus({ preventScroll: true });
  }, []);

  const words = text.toLowerCase().split(/\s+/);
  const earlier = bank.filter(
    ([each]) => !from && words.every((word) => each.toLowerCase().includes(word)),
  );
  const uses = bank.find(([each]) => each === from)?.[1] ?? 1;
  const isOwn = marked.comments.find((each) => each.key === key)?.marker === session.value!.marker;
  const write = (next: string): void => void (draft.value = { ...draft.value!, text: next });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") draft.value = undefined;
    if (
      event.target !== box.current ||
      event.key !== "Enter" ||
      event.shiftKey ||
      event.isComposing
    )
      return;
    event.preventDefault();
    void finishDraft();
  }

  return (
    <div class="said editor" onKeyDown={onKeyDown}>
      <textarea
        ref={box}
        aria-label="Comment"
        rows={2}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      {earlier.length > 0 && (
        <div class="earlier" role="group" aria-label="Earlier comments">
          {earlier.slice(0, MAX_SUGGESTED).map(([each, count]) => (
            <button onClick={() => (write(each), finishDraft())}>
              {each} <small class="caption">× {count}</small>
            </button>
          ))}
        </div>
      )}
      <div class="controls">
        <button class="primary" onClick={() => finishDraft()}>
          {uses > 1 ? `Save in all ${uses} places` : "Save"}
        </button>
        {uses > 1 && isOwn && <button onClick={() => finishDraft(true)}>Only here</button>}
        <button onClick={() => (draft.value = undefined)}>Cancel</button>
        <small class="caption">Enter saves. Shift+Enter starts a line.</small>
      </div>
    </div>
  );
}

function Offers(): JSX.Element {
  const { offers, text } = offered.value!;
  if (offers.length === 0)
    return (
      <p class="offer caption">
        Nobody who lacks this comment wrote this part alike, or fails here in the same way.
      </p>
    );
  return (
    <>
      {offers.map((each) => (
        <Group key={each.why} {...each} text={text} />
      ))}
    </>
  );
}

function Group({ why, members, text }: Offer & { text: string }): JSX.Element {
  const [left, setLeft] = useState<string[]>([]);
  const [isAdded, setIsAdded] = useState(false);
  const places = members.filter(({ id }) => !left.includes(id));
  const add = async (): Promise<void> => {
    setIsAdded(true);
    setIsAdded(await save({ kind: "comment", text, places }));
  };
  if (isAdded)
    return <p class="offer" role="status">{`Added for ${plural(places.length, "other")}.`}</p>;
  return (
    <div class="offer">
      <details open={members.length <= 8}>
        <summary>{`${plural(members.length, "other")} ${members.length === 1 ? why.replace(/^fail/, "fails") : why}`}</summary>
        {members.map(({ id, line, code }) => (
          <label>
            <input
              type="checkbox"
              checked={!left.includes(id)}
              onChange={() =>
                setLeft(left.includes(id) ? left.filter((each) => each !== id) : [...left, id])
              }
            />
            <span>{`${labelOf(id)}, line ${line}`}</span> <code>{code}</code>
          </label>
        ))}
      </details>
      <div class="controls">
        <button
          onClick={add}
          disabled={places.length === 0}
        >{`Add this comment for ${plural(places.length, "other")}`}</button>
      </div>
    </div>
  );
}
