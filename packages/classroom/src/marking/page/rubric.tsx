import { listed } from "@gridbook/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Marked } from "../../marks/marked";
import { Comments } from "./comments";
import { draft, finishDraft, save, session, shown, state } from "./store";

export async function commentOnWhole(): Promise<void> {
  if (await finishDraft()) draft.value = { id: shown.value!.id, text: "" };
}

export function Rubric(): JSX.Element {
  const { items, staleBy } = state.value!.marked;
  return (
    <section class="card rubric" aria-label="Rubric">
      {staleBy.length > 0 && (
        <div class="hint">
          <p>{`This work has changed since it was marked by ${listed(staleBy)}. Those marks still count.`}</p>
          {staleBy.includes(session.value!.marker) && (
            <div class="controls">
              <button onClick={() => save({ kind: "confirm" })}>Mine still hold</button>
            </div>
          )}
        </div>
      )}
      {items.length === 0 && (
        <p class="caption">This assignment has no rubric. You can still comment.</p>
      )}
      {items.map((item) => (
        <Item key={item.name} {...item} />
      ))}
      <Comments place={{ id: shown.value!.id }} />
      <div class="controls">
        <button onClick={commentOnWhole}>Comment on the whole</button>
      </div>
    </section>
  );
}

function Item({ name, most, points, marker }: Marked["items"][number]): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const isOthers = marker !== undefined && marker !== session.value!.marker;
  const isFit = (text: string): boolean =>
    !text || (/^(\d+[.,]?\d{0,2}|[.,]\d\d?)$/.test(text) && Number(text.replace(",", ".")) <= most);
  function give(text: string): void {
    setTyped(text);
    // Too many points leave the item unmarked, and not at the digits that led up to them.
    void save({
      kind: "points",
      item: name,
      points: isFit(text) ? text.replace(",", ".").replace(/\.$/, "") : "",
    });
  }
  return (
    <div class="item controls">
      <label>
        <b>{name}</b>
        <input
          inputMode="decimal"
          autocomplete="off"
          value={isOthers ? points : (typed ?? points ?? "")}
          disabled={isOthers}
          aria-invalid={!isFit(typed ?? "")}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => give(event.currentTarget.value.trim())}
        />
        <span class="most">of {most}</span>
      </label>
      {isOthers ? (
        <small class="caption">by {marker}</small>
      ) : (
        <button
          tabIndex={-1}
          aria-label={`Full points for ${name}`}
          onClick={() => give(`${most}`)}
        >
          Full
        </button>
      )}
      {!isFit(typed ?? "") && (
        <small role="alert">{`Not marked. Give a number from 0 to ${most}.`}</small>
      )}
    </div>
  );
}
