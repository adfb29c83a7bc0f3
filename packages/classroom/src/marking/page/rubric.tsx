// The boxes for points, and the comments that are on no line.
import { listed } from "@gridbook/common";
import type { JSX } from "preact";
import type { MarkedItem } from "../../marks/marked";
import { Comments } from "./comments";
import type { StudentProps } from "./props";

export function Rubric({ store, shown }: StudentProps): JSX.Element {
  const { items, staleBy } = shown.saved.marked;
  const wholeWork = { id: shown.id };
  return (
    <section class="card rubric" aria-label="Rubric">
      {staleBy.length > 0 && <ChangedWork store={store} shown={shown} />}
      {items.length === 0 && (
        <p class="caption">This assignment has no rubric. You can still comment.</p>
      )}
      {items.map((item) => (
        <Item key={item.name} store={store} shown={shown} item={item} />
      ))}
      <Comments store={store} shown={shown} place={wholeWork} />
      <div class="controls">
        <button onClick={() => store.startDraft(wholeWork)}>Comment on the whole</button>
      </div>
    </section>
  );
}

function ChangedWork({ store, shown }: StudentProps): JSX.Element {
  const { staleBy } = shown.saved.marked;
  return (
    <div class="hint">
      <p>{`This work has changed since it was marked by ${listed(staleBy)}. Those marks still count.`}</p>
      {staleBy.includes(store.overview.marker) && (
        <div class="controls">
          <button onClick={() => store.confirm(shown.id)}>Mine still hold</button>
        </div>
      )}
    </div>
  );
}

function Item({ store, shown, item }: StudentProps & { item: MarkedItem }): JSX.Element {
  const { name, most, marker } = item;
  const { text, isValid } = store.boxOf(item);
  const isAnothers = marker !== undefined && marker !== store.overview.marker;
  const type = (typed: string): Promise<void> => store.typePoints(shown.id, item, typed);
  return (
    <div class="item controls">
      <label>
        <b>{name}</b>
        <input
          inputMode="decimal"
          autocomplete="off"
          value={text}
          disabled={isAnothers}
          aria-invalid={!isValid}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value.trim())}
        />
        <span class="most">of {most}</span>
      </label>
      {isAnothers ? (
        <small class="caption">by {marker}</small>
      ) : (
        <button
          tabIndex={-1}
          aria-label={`Full points for ${name}`}
          onClick={() => type(`${most}`)}
        >
          Full
        </button>
      )}
      {!isValid && <small role="alert">{`Not marked. Give a number from 0 to ${most}.`}</small>}
    </div>
  );
}
